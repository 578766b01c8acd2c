package ricochet.data.internal.tiled;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.collision.internal.TileTable;
import ricochet.data.internal.text.Node;
import ricochet.data.internal.tiled.TiledObject.Form;
import ricochet.geometry.Vec2;

/** Reads objects, with what they inherit from templates and tiles. */
final class ObjectReader {
  private static final Splitter POINTS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();

  /** An object's keys after its templates', and what cannot be merged key by key. */
  private record Merged(Element keys, String type, Properties properties, int tile) {}

  private final MapFiles files;

  /** Null for the shapes of a tile, which cannot be tiles themselves. */
  private final @Nullable Tilesets tilesets;

  ObjectReader(MapFiles files, @Nullable Tilesets tilesets) {
    this.files = files;
    this.tilesets = tilesets;
  }

  TiledObject read(Element own, Vec2 offset) {
    files.limits.objects.take(1, own.node());
    Merged merged = merge(own, null, 0);
    Element object = merged.keys;
    Vec2 anchor = own.vector("x", "y", 0);
    Vec2 size = object.vector("width", "height", 0);
    double rotation = Math.toRadians(object.number("rotation", 0));
    Form form = form(object);
    Node outline = object.get(form == Form.POLYGON ? "polygon" : "polyline");
    Vec2 toCenter = outline == null ? size.times(0.5) : Vec2.ZERO;
    String type = merged.type;
    Properties properties = merged.properties;
    if (tilesets != null && merged.tile != 0) {
      Tilesets.Placement placed = tilesets.place(merged.tile, size);
      Tilesets.Info tile = tilesets.info(merged.tile);
      size = placed.size();
      toCenter = placed.center();
      type = type.isEmpty() ? tile.type() : type;
      properties = properties.over(tile.properties());
      files.limits.values.take(tile.shapes().size(), own.node());
    }
    // What is inherited costs memory for each object that inherits it.
    files.limits.values.take(properties.values().size(), own.node());
    return new TiledObject(
        own.node(),
        own.count("id", 0),
        object.text("name", ""),
        type,
        form,
        anchor.plus(offset).plus(TiledObject.turn(toCenter, rotation)),
        rotation,
        Vec2.of(Math.abs(size.exactX()), Math.abs(size.exactY())),
        outline == null ? List.of() : points(outline),
        merged.tile,
        anchor.exactY(),
        object.flag("visible", true),
        object.number("opacity", 1),
        object.get("text") == null ? null : object.child("text"),
        properties);
  }

  /** Takes an object of the map, or of the template {@code home}. */
  private Merged merge(Element object, @Nullable Element home, int depth) {
    Properties properties = Properties.read(object.get("properties"), files);
    Node gid = object.get("gid");
    int tile = gid == null || tilesets == null ? 0 : tile(gid, home, tilesets);
    Node source = object.get("template");
    if (source == null) {
      return new Merged(object, object.type(), properties, tile);
    }
    if (depth == MapLimits.TEMPLATE_DEPTH) {
      throw source.fault(
          "Templates use each other in a loop, or over 8 deep. Detach this object from its template.");
    }
    Element template = files.open(source, "template");
    Merged base = merge(new Element(template.require("object")), template, depth + 1);
    return new Merged(
        object.over(base.keys),
        object.type().isEmpty() ? base.type : object.type(),
        properties.over(base.properties),
        tile == 0 ? base.tile : tile);
  }

  /** A template numbers tiles by its own tileset, which the map may not list. */
  private static int tile(Node gid, @Nullable Element template, Tilesets tilesets) {
    int id = Tilesets.orthogonal((int) gid.whole(0, 0xFFFFFFFFL));
    if ((id & TileTable.ID_BITS) == 0) {
      return 0;
    }
    int shift = template == null ? 0 : tilesets.adopt(new Element(template.require("tileset")));
    int plain = (id & TileTable.ID_BITS) + shift;
    if (!tilesets.has(plain)) {
      throw gid.fault(
          "No tileset has the tile %s. Choose this object's tile again in Tiled."
              .formatted(id & TileTable.ID_BITS));
    }
    return plain | (id & ~TileTable.ID_BITS);
  }

  private static Form form(Element object) {
    if (object.get("polygon") != null || object.get("polyline") != null) {
      return object.get("polygon") != null ? Form.POLYGON : Form.POLYLINE;
    }
    if (object.flag("ellipse", false)) {
      return Form.ELLIPSE;
    }
    return object.flag("capsule", false) ? Form.CAPSULE : Form.RECTANGLE;
  }

  /** JSON has a list of x and y, and XML has "x,y x,y". */
  private List<Vec2> points(Node outline) {
    List<Vec2> points = new ArrayList<>();
    if (outline.isList()) {
      outline.items().forEach(point -> points.add(new Element(point).vector("x", "y", 0)));
    } else {
      for (String point : POINTS.split(outline.text())) {
        List<String> xy = Splitter.on(',').splitToList(point);
        if (xy.size() != 2) {
          throw outline.mustBe("points such as \"0,0 16,8\"");
        }
        points.add(Vec2.of(number(outline, xy.get(0)), number(outline, xy.get(1))));
      }
    }
    files.limits.values.take(points.size(), outline);
    return points;
  }

  private static double number(Node at, String text) {
    return Element.bounded(new Node(at.file(), at.line(), at.key(), text));
  }
}
