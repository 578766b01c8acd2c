package ricochet.data.internal.tiled;

import com.google.common.collect.ImmutableSortedMap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import ricochet.collision.internal.TileTable;
import ricochet.collision.internal.TileTable.Frame;
import ricochet.collision.internal.TileTable.Sheet;
import ricochet.data.internal.text.Node;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;

/** All the tilesets of a map, under the map's own ids. */
public final class Tilesets {
  /** The flag that turns a hexagonal tile. Other maps may have it left over. */
  private static final int HEXAGONAL_TURN = 0x10000000;

  /** In reading order, after the default. */
  private static final String[] ALIGNMENTS =
      "unspecified topleft top topright left center right bottomleft bottom bottomright"
          .split(" ", -1);

  /** What a tileset says of one tile. Its shapes lie around the centre of its picture. */
  public record Info(Node at, String type, Properties properties, List<Shape> shapes) {}

  /** A tile object's picture: its size, and its centre from the object's anchor. */
  record Placement(Vec2 size, Vec2 center) {}

  /** Tiles that share a sheet: all of an image's, or one of a collection. */
  private record Run(Sheet sheet, long count, Element tileset) {}

  private final MapFiles files;
  private final Vec2 cell;
  private final NavigableMap<Integer, Run> runs = new TreeMap<>();
  private final NavigableMap<Integer, Info> infos = new TreeMap<>();
  private final NavigableMap<Integer, List<Frame>> animations = new TreeMap<>();
  private final Map<Path, Integer> firstIds = new HashMap<>();

  Tilesets(MapFiles files, Vec2 cell, List<Element> listed) {
    this.files = files;
    this.cell = cell;
    for (Element entry : listed.stream().sorted(Comparator.comparing(Tilesets::firstId)).toList()) {
      add(entry, firstId(entry));
    }
  }

  static int orthogonal(int id) {
    return id & ~HEXAGONAL_TURN;
  }

  /** Says whether there is a tile with this id, which has no flips. */
  boolean has(int id) {
    Map.Entry<Integer, Run> run = runs.floorEntry(id);
    return run != null && id - run.getKey() < run.getValue().count;
  }

  /** Returns the tiles that have a class, properties or shapes, by id. */
  public Map<Integer, Info> infos() {
    return Collections.unmodifiableMap(infos);
  }

  /** Returns the shapes of a tile that exists, unflipped. */
  public List<Shape> shapes(int id) {
    return info(id).shapes;
  }

  Info info(int id) {
    Info info = infos.get(id & TileTable.ID_BITS);
    return info != null ? info : new Info(run(id).tileset.node(), "", Properties.NONE, List.of());
  }

  /** Takes in a template's tileset, and returns what to add to the template's ids. */
  int adopt(Element entry) {
    Integer first = firstIds.get(MapFiles.resolve(entry.require("source")));
    if (first == null) {
      first = runs.isEmpty() ? 1 : (int) (runs.lastKey() + runs.lastEntry().getValue().count);
      add(entry, first);
    }
    return first - firstId(entry);
  }

  /** Places a tile object of a size; one of no size takes its image's. */
  Placement place(int id, Vec2 given) {
    Run run = run(id);
    Vec2 image = Vec2.of(run.sheet.width(), run.sheet.height());
    double width = given.exactX() == 0 ? image.exactX() : given.exactX();
    double height = given.exactY() == 0 ? image.exactY() : given.exactY();
    int alignment = List.of(ALIGNMENTS).indexOf(run.tileset.choice("objectalignment", ALIGNMENTS));
    int place = alignment == 0 ? 6 : alignment - 1;
    int rowOfPlace = place / 3;
    Vec2 size = fit(run.tileset, image, Vec2.of(width, height));
    Vec2 center = Vec2.of((1 - place % 3) * width / 2, (1 - rowOfPlace) * height / 2);
    return new Placement(size, center.plus(offset(run.tileset, image, size)));
  }

  TileTable pictures(String renderOrder) {
    Map<Integer, Sheet> sheets = new TreeMap<>();
    runs.forEach((id, run) -> sheets.put(id, run.sheet));
    return new TileTable(
        ImmutableSortedMap.copyOf(sheets),
        ImmutableSortedMap.of(),
        ImmutableSortedMap.copyOf(animations),
        TileTable.Body.NONE,
        renderOrder.startsWith("left"),
        renderOrder.endsWith("up"));
  }

  private Run run(int id) {
    return Objects.requireNonNull(runs.floorEntry(id & TileTable.ID_BITS)).getValue();
  }

  private static int firstId(Element entry) {
    return (int) entry.require("firstgid").whole(1, HEXAGONAL_TURN - 1);
  }

  private void add(Element entry, int first) {
    Node source = entry.get("source");
    Element tileset = source == null ? entry : files.open(source, "tileset");
    if (source != null) {
      firstIds.putIfAbsent(MapFiles.resolve(source), first);
    }
    // A tileset may have grown since the map was saved. Its last tiles then have no ids.
    List.of(runs, infos, animations).forEach(byId -> byId.tailMap(first).clear());
    if (tileset.get("image") != null) {
      addSheet(tileset, first);
    }
    Map<Integer, Element> tiles = tiles(tileset, first);
    tiles.forEach((id, tile) -> addOwnImage(tileset, id, tile));
    for (Map.Entry<Integer, Element> tile : tiles.entrySet()) {
      if (has(tile.getKey())) { // Tiled keeps the notes of tiles that a smaller image has lost.
        addInfo(first, tile.getKey(), tile.getValue());
      }
    }
  }

  /** Old JSON has objects by id, for the tiles and for their properties. */
  private Map<Integer, Element> tiles(Element tileset, int first) {
    Map<Integer, Element> tiles = new TreeMap<>();
    long last = HEXAGONAL_TURN - 1L - first;
    Node listed = tileset.get("tiles");
    boolean old = listed != null && listed.isMap();
    for (Node tile :
        old ? tileset.child("tiles").node().entries().values() : tileset.nodes("tiles")) {
      Node id = old ? tile.ownKey() : new Element(tile).require("id");
      tiles.put(first + (int) id.whole(0, last), new Element(tile));
    }
    for (Node own : tileset.child("tileproperties").node().entries().values()) {
      Element tile = new Element(new Node(own.file(), own.line(), "", Map.of("properties", own)));
      tiles.merge(first + (int) own.ownKey().whole(0, last), tile, Element::over);
    }
    files.limits.values.take(tiles.size(), tileset.node());
    return tiles;
  }

  private void addSheet(Element tileset, int first) {
    MapFiles.Image image = files.image(tileset.require("image"));
    int width = tileset.positive("tilewidth");
    int height = tileset.positive("tileheight");
    int margin = tileset.count("margin", 0);
    long spacing = tileset.count("spacing", 0);
    long columns = Math.max(0, (image.width() - margin + spacing) / (width + spacing));
    long rows = Math.max(0, (image.height() - margin + spacing) / (height + spacing));
    if (first + columns * rows > HEXAGONAL_TURN) {
      throw tileset.node().fault("This tileset's ids run over 268,435,455. Lower its firstgid.");
    }
    Sheet plain = Sheet.of(image.name(), width, height, margin, (int) spacing);
    runs.put(first, new Run(drawn(tileset, tileset, plain), columns * rows, tileset));
  }

  private void addOwnImage(Element tileset, int id, Element tile) {
    Node source = tile.get("image");
    if (source == null || tileset.get("image") != null) {
      return;
    }
    MapFiles.Image image = files.image(source);
    int left = tile.count("x", 0);
    int top = tile.count("y", 0);
    int width = tile.count("width", image.width());
    int height = tile.count("height", image.height());
    if (Math.min(width, height) == 0
        || width > image.width() - left
        || height > image.height() - top) {
      throw tile.node()
          .fault(
              "This tile's rectangle is not within its image of %s by %s. Correct it in Tiled."
                  .formatted(image.width(), image.height()));
    }
    Sheet plain =
        new Sheet(image.name(), left, top, width, height, 0, 0, Vec2.of(width, height), Vec2.ZERO);
    runs.put(id, new Run(drawn(tileset, tile, plain), 1, tileset));
  }

  /** Adds how the tiles are drawn in a layer: colour key, size and offset. */
  private Sheet drawn(Element tileset, Element imageOwner, Sheet plain) {
    boolean toGrid = tileset.choice("tilerendersize", "tile", "grid").equals("grid");
    Vec2 box = toGrid ? cell : plain.size();
    Vec2 size = fit(tileset, plain.size(), box);
    Vec2 slack = box.minus(size).times(0.5);
    return new Sheet(
        plain.file(),
        plain.left(),
        plain.top(),
        plain.width(),
        plain.height(),
        plain.spacing(),
        imageOwner.color("transparentcolor", 0),
        size,
        offset(tileset, plain.size(), size).plus(Vec2.of(slack.exactX(), -slack.exactY())));
  }

  private static Vec2 fit(Element tileset, Vec2 image, Vec2 box) {
    return tileset.choice("fillmode", "stretch", "preserve-aspect-fit").equals("stretch")
        ? box
        : image.times(Math.min(box.exactX() / image.exactX(), box.exactY() / image.exactY()));
  }

  private static Vec2 offset(Element tileset, Vec2 image, Vec2 size) {
    return rescaled(tileset.child("tileoffset").vector("x", "y", 0), image, size);
  }

  /** Takes a point of a picture of one size to the same picture at another. */
  public static Vec2 rescaled(Vec2 point, Vec2 from, Vec2 to) {
    return Vec2.of(
        point.exactX() * to.exactX() / from.exactX(), point.exactY() * to.exactY() / from.exactY());
  }

  private void addInfo(int first, int id, Element tile) {
    Sheet sheet = run(id).sheet;
    Vec2 image = Vec2.of(sheet.width(), sheet.height());
    Properties properties = Properties.read(tile.get("properties"), files);
    List<Shape> shapes = new ArrayList<>();
    for (Element drawn : tile.child("objectgroup").list("objects")) {
      TiledObject object = new ObjectReader(files, null).read(drawn, image.times(-0.5));
      properties = properties.over(object.properties());
      for (Shape shape : object.shapes()) {
        drawn
            .node()
            .answerFor(
                () ->
                    shapes.add(
                        TiledObject.mapped(
                            shape, point -> rescaled(object.place(point), image, sheet.size()))));
      }
    }
    List<Frame> frames = tile.list("animation").stream().map(f -> frame(f, first)).toList();
    files.limits.values.take(
        frames.size() + shapes.size() + properties.values().size(), tile.node());
    if (!frames.isEmpty()) {
      animations.put(id, frames);
    }
    infos.put(id, new Info(tile.node(), tile.type(), properties, shapes));
  }

  private Frame frame(Element frame, int first) {
    int id = first + (int) frame.require("tileid").whole(0, HEXAGONAL_TURN);
    if (!has(id)) {
      throw frame.node().fault("This frame shows a tile that the tileset lacks. Remove the frame.");
    }
    return new Frame(id, frame.count("duration", 0) / 1000.0);
  }
}
