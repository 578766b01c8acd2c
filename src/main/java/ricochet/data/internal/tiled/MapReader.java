package ricochet.data.internal.tiled;

import static ricochet.data.internal.text.Wording.quote;

import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ricochet.collision.internal.TileTable;
import ricochet.data.internal.text.Node;
import ricochet.data.internal.tiled.TiledMap.Layer;
import ricochet.data.internal.tiled.TiledMap.Style;
import ricochet.geometry.Bounds;
import ricochet.geometry.Vec2;

/** Reads a map and its layers. */
public final class MapReader {
  private static final Style PLAIN = new Style(Vec2.ZERO, Vec2.of(1, 1), 1, 0xFFFFFFFF, true);

  /** The side of the blocks in which Tiled keeps tiles, whatever the size of a file's chunks. */
  private static final int BLOCK = 16;

  private final MapFiles files;
  private final Element map;
  private final Vec2 tileSize;
  private final Tilesets tilesets;
  private final List<Layer> layers = new ArrayList<>();
  private final Set<Integer> objectIds = new HashSet<>();

  /** The cells that the tile layers cover. An infinite map's declared size says nothing. */
  private @Nullable Rectangle covered;

  /** The blocks that hold tiles, which are what Tiled takes for an infinite map's size. */
  private @Nullable Rectangle painted;

  private int tileLayers;

  private MapReader(Path file, MapFiles files) {
    this.files = files;
    map = files.open(file, "map");
    String orientation = map.require("orientation").text();
    if (!orientation.equals("orthogonal")) {
      throw map.require("orientation")
          .fault(
              "This map is %s, and Ricochet reads only orthogonal maps. In Tiled, set Map Properties > Orientation to Orthogonal."
                  .formatted(quote(orientation)));
    }
    tileSize = Vec2.of(map.positive("tilewidth"), map.positive("tileheight"));
    tilesets = new Tilesets(files, tileSize, map.list("tilesets"));
  }

  /**
   * Reads a map with its tilesets and templates.
   *
   * @throws ricochet.data.BadFileException for any fault in any of them
   */
  public static TiledMap read(Path file, MapFiles files) {
    return new MapReader(file, files).read();
  }

  private TiledMap read() {
    measure(map);
    Rectangle cells = covered != null ? covered : declared(map);
    long area = (long) cells.width * cells.height;
    for (int i = 0; i < tileLayers; i++) {
      files.limits.tiles.take(area, map.node());
    }
    addLayers(map, null, cells);
    Rectangle shown = painted != null && map.flag("infinite", false) ? painted : cells;
    double width = tileSize.exactX();
    double height = tileSize.exactY();
    return new TiledMap(
        map.node(),
        tileSize,
        cells.width,
        Vec2.of(cells.x * width, cells.y * height),
        Bounds.of(shown.x * width, shown.y * height, shown.width * width, shown.height * height),
        map.vector("parallaxoriginx", "parallaxoriginy", 0),
        map.color("backgroundcolor", 0),
        Properties.read(map.get("properties"), files),
        tilesets,
        tilesets.pictures(
            map.choice("renderorder", "right-down", "right-up", "left-down", "left-up")),
        layers,
        files.limits);
  }

  /** Finds the size of the tile layers before any is unpacked. */
  private void measure(Element group) {
    for (Element layer : group.list("layers")) {
      files.limits.layers.take(1, layer.node());
      if (layer.text("type", "").equals("tilelayer")) {
        tileLayers++;
        if (!map.flag("infinite", false)) {
          cover(declared(map));
        }
        chunks(layer).forEach(chunk -> cover(area(chunk, layer)));
      }
      measure(layer);
    }
  }

  private void cover(Rectangle area) {
    covered = covered == null ? area : covered.union(area);
  }

  /** Returns a layer's chunks, or else the layer as its own one chunk. */
  private List<Element> chunks(Element layer) {
    boolean chunked = layer.get("chunks") != null || map.flag("infinite", false);
    return chunked ? layer.list("chunks") : List.of(layer);
  }

  private static Rectangle area(Element chunk, Element layer) {
    Rectangle area = declared(chunk);
    if (layer.get("chunks") != null) {
      int farthest = MapLimits.TILES;
      area.x = (int) chunk.require("x").whole(-farthest, farthest);
      area.y = (int) chunk.require("y").whole(-farthest, farthest);
    }
    return area;
  }

  private static Rectangle declared(Element sized) {
    return new Rectangle(sized.positive("width"), sized.positive("height"));
  }

  private void addLayers(Element parent, @Nullable Layer group, Rectangle cells) {
    for (Element element : parent.list("layers")) {
      element.require("type");
      String kind = element.choice("type", "tilelayer", "objectgroup", "imagelayer", "group");
      String name = element.text("name", "");
      Style style = style(element, group == null ? PLAIN : group.style());
      Layer layer =
          new Layer(
              element.node(),
              name,
              group == null ? name : group.path() + "/" + name,
              element.text("class", ""),
              group,
              style,
              Properties.read(element.get("properties"), files),
              switch (kind) {
                case "tilelayer" -> tiles(element, cells);
                case "objectgroup" -> objects(element, style.offset());
                case "imagelayer" -> picture(element);
                default -> null;
              });
      if (name.length() > 1000) {
        throw element.node().fault("This name is over the limit of 1,000 characters. Shorten it.");
      } else if (kind.equals("group")) {
        addLayers(element, layer, cells);
      } else {
        layers.add(layer);
      }
    }
  }

  private static Style style(Element layer, Style outer) {
    // Old image layers have x and y in place of an offset.
    Vec2 old = layer.get("image") == null ? Vec2.ZERO : layer.vector("x", "y", 0);
    Vec2 offset =
        Vec2.of(layer.number("offsetx", old.exactX()), layer.number("offsety", old.exactY()));
    Vec2 parallax = layer.vector("parallaxx", "parallaxy", 1);
    return new Style(
        outer.offset().plus(offset),
        Vec2.of(
            outer.parallax().exactX() * parallax.exactX(),
            outer.parallax().exactY() * parallax.exactY()),
        outer.opacity() * layer.number("opacity", 1),
        multiply(outer.tint(), layer.color("tintcolor", PLAIN.tint())),
        outer.visible() && layer.flag("visible", true));
  }

  private static int multiply(int first, int second) {
    int product = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      int channel = (((first >>> shift) & 255) * ((second >>> shift) & 255) + 127) / 255;
      product |= channel << shift;
    }
    return product;
  }

  private TiledMap.Tiles tiles(Element layer, Rectangle cells) {
    layer.choice("encoding", "csv", "base64");
    String compression = layer.choice("compression", "", "zlib", "gzip", "zstd");
    int[] ids = new int[cells.width * cells.height];
    long unpacked = 0;
    for (Element chunk : chunks(layer)) {
      Rectangle area = area(chunk, layer);
      Node data = chunk.require("data");
      unpacked += (long) area.width * area.height;
      if (unpacked > ids.length) {
        throw data.fault("This layer's chunks overlap. Save the map again from Tiled.");
      }
      if (!(data.value() instanceof TileData tiles)) {
        throw data.mustBe("a list of ids, or base64");
      }
      int start = (area.y - cells.y) * cells.width + area.x - cells.x;
      tiles.unpack(compression, area.width, area.height, ids, start, cells.width);
    }
    int known = 0;
    for (int i = 0; i < ids.length; i++) {
      int id = Tilesets.orthogonal(ids[i]) & TileTable.ID_BITS;
      ids[i] = id == 0 ? 0 : Tilesets.orthogonal(ids[i]);
      if (id != 0 && id != known && !tilesets.has(id)) {
        throw layer
            .node()
            .fault(
                "No tileset has the tile %s, at column %s, row %s of this layer. Erase it in Tiled, or restore its tileset's image."
                    .formatted(id, cells.x + i % cells.width, cells.y + i / cells.width));
      }
      known = id;
      if (id != 0) {
        paint(cells.x + i % cells.width, cells.y + i / cells.width);
      }
    }
    return new TiledMap.Tiles(ids);
  }

  private void paint(int column, int row) {
    if (painted == null || !painted.contains(column, row)) {
      Rectangle block = new Rectangle(column & -BLOCK, row & -BLOCK, BLOCK, BLOCK);
      painted = painted == null ? block : painted.union(block);
    }
  }

  private TiledMap.Objects objects(Element layer, Vec2 offset) {
    ObjectReader reader = new ObjectReader(files, tilesets);
    List<TiledObject> objects = new ArrayList<>();
    for (Element element : layer.list("objects")) {
      TiledObject object = reader.read(element, offset);
      if (object.id() != 0 && !objectIds.add(object.id())) {
        throw object
            .at()
            .fault("Another object has the id " + object.id() + ". Give each its own.");
      }
      objects.add(object);
    }
    return new TiledMap.Objects(
        objects, layer.choice("draworder", "topdown", "index").equals("topdown"));
  }

  private TiledMap.@Nullable Picture picture(Element layer) {
    if (layer.text("image", "").isEmpty()) {
      return null;
    }
    MapFiles.Image image = files.image(layer.require("image"));
    int key = layer.color("transparentcolor", 0);
    Vec2 size = Vec2.of(image.width(), image.height());
    return new TiledMap.Picture(
        new TileTable.Sheet(
            image.name(), 0, 0, image.width(), image.height(), 0, key, size, Vec2.ZERO),
        layer.flag("repeatx", false),
        layer.flag("repeaty", false));
  }
}
