package ricochet.data.internal.scene;

import static ricochet.data.internal.text.Wording.quote;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.primitives.UnsignedInts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ricochet.collision.TileLayer;
import ricochet.collision.Tileset;
import ricochet.collision.internal.CollisionAccess;
import ricochet.collision.internal.TileTable;
import ricochet.collision.internal.TileTable.Body;
import ricochet.collision.internal.TileTable.Frame;
import ricochet.collision.internal.TileTable.Sheet;
import ricochet.data.internal.text.JsonWriter;
import ricochet.data.internal.text.KnownKeys;
import ricochet.data.internal.text.Node;
import ricochet.geometry.Vec2;
import ricochet.render.TileDrawable;
import ricochet.render.internal.LoneTile;
import ricochet.render.internal.RenderAccess;

/** Tilesets and rows of ids as a scene writes them. An id is unsigned, with its flips added. */
final class TilesetValues {
  private static final Splitter IDS =
      Splitter.on(CharMatcher.whitespace().or(CharMatcher.is(','))).omitEmptyStrings();

  private TilesetValues() {}

  static int count(String row) {
    return Iterables.size(IDS.split(row));
  }

  static JsonWriter.Lines ids(TileLayer layer) {
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < layer.rows(); row++) {
      StringJoiner line = new StringJoiner(" ");
      for (int column = 0; column < layer.columns(); column++) {
        line.add(Integer.toUnsignedString(layer.id(column, row) | layer.flips(column, row)));
      }
      rows.add(line.toString());
    }
    return new JsonWriter.Lines(rows);
  }

  static void readIds(TileLayer layer, Vec2 size, KnownKeys tiles) {
    Tileset own = layer.tileset();
    Tileset tileset =
        own != null && tiles.get("tileset") == null ? own : read(tiles.require("tileset"));
    List<Node> rows = tiles.require("ids").items();
    int columns = rows.isEmpty() ? 0 : count(rows.get(0).text());
    for (Node row : rows) {
      if (count(row.text()) != columns) {
        throw row.fault("This row needs " + columns + " ids, as the first has. 0 is no tile.");
      }
    }
    int[] ids = new int[columns * rows.size()];
    int at = 0;
    for (Node row : rows) {
      for (String id : IDS.split(row.text())) {
        try {
          ids[at++] = UnsignedInts.parseUnsignedInt(id);
        } catch (NumberFormatException e) {
          throw row.fault(quote(id) + " is no tile's id. Write a whole number, or 0 for no tile.");
        }
      }
    }
    layer.loadIds(size.exactX(), size.exactY(), tileset, columns, ids);
  }

  static Object writeLone(TileDrawable drawable) {
    LoneTile lone = RenderAccess.GET.looks(drawable).lone();
    if (lone == null) {
      return References.LEFT_OUT;
    }
    return ImmutableMap.of(
        "id", Integer.toUnsignedLong(lone.id()),
        "size", List.of(lone.width(), lone.height()),
        "repeatX", lone.repeatsX(),
        "repeatY", lone.repeatsY(),
        "tileset", write(CollisionAccess.GET.tileset(lone.table())));
  }

  static void readLone(TileDrawable drawable, Node node) {
    KnownKeys lone =
        new KnownKeys(node, "A tile", List.of("id", "size", "repeatX", "repeatY", "tileset"));
    Vec2 size = GeometryValues.pair(lone.require("size"));
    int id = (int) lone.require("id").whole(1, 0xFFFFFFFFL);
    drawable
        .tile(read(lone.require("tileset")), id, size.exactX(), size.exactY())
        .repeat(lone.flag("repeatX", false), lone.flag("repeatY", false));
  }

  static Object write(Tileset tileset) {
    TileTable table = CollisionAccess.GET.table(tileset);
    Map<String, Object> written = new LinkedHashMap<>();
    written.put("sheets", Maps.transformValues(table.sheets(), TilesetValues::write));
    written.put("bodies", Maps.transformValues(table.bodies(), TilesetValues::write));
    written.put("otherBodies", write(table.otherwise()));
    written.put(
        "animations",
        Maps.transformValues(
            table.animations(),
            frames -> frames.stream().map(f -> List.<Number>of(f.id(), f.seconds())).toList()));
    written.put("leftward", table.leftward());
    written.put("upward", table.upward());
    return withoutDefaults(written);
  }

  private static Object write(Sheet sheet) {
    Map<String, Object> written = new LinkedHashMap<>();
    written.put("file", sheet.file());
    written.put("first", List.of(sheet.left(), sheet.top(), sheet.width(), sheet.height()));
    written.put("spacing", sheet.spacing());
    written.put("colorKey", sheet.colorKey() == 0 ? 0 : DrawableSchemas.color(sheet.colorKey()));
    written.put("size", GeometryValues.write(sheet.size()));
    written.put("offset", GeometryValues.write(sheet.offset()));
    return withoutDefaults(written);
  }

  private static Object write(Body body) {
    Map<String, Object> written = new LinkedHashMap<>();
    written.put("solid", body.full());
    written.put("shapes", body.shapes().stream().map(GeometryValues::write).toList());
    written.put("oneWay", body.oneWay());
    return withoutDefaults(written);
  }

  private static Object withoutDefaults(Map<String, Object> written) {
    written.values().removeAll(List.of(false, 0, List.of(), Map.of(), List.of(0.0, 0.0)));
    return written;
  }

  private static Tileset read(Node node) {
    KnownKeys keys =
        new KnownKeys(
            node,
            "A tileset",
            List.of("sheets", "bodies", "otherBodies", "animations", "leftward", "upward"));
    Node others = keys.get("otherBodies");
    return CollisionAccess.GET.tileset(
        new TileTable(
            byId(keys.get("sheets"), TilesetValues::sheet),
            byId(keys.get("bodies"), TilesetValues::body),
            byId(keys.get("animations"), TilesetValues::frames),
            others == null ? Body.NONE : body(others),
            keys.flag("leftward", false),
            keys.flag("upward", false)));
  }

  private static <V> ImmutableSortedMap<Integer, V> byId(
      @Nullable Node map, Function<Node, V> reader) {
    Map<Integer, V> read = new TreeMap<>();
    for (Node entry : map == null ? List.<Node>of() : map.entries().values()) {
      int id = (int) entry.ownKey().whole(1, TileTable.ID_BITS);
      entry.answerFor(() -> read.put(id, reader.apply(entry)));
    }
    return ImmutableSortedMap.copyOf(read);
  }

  private static Sheet sheet(Node node) {
    KnownKeys keys =
        new KnownKeys(
            node, "A sheet", List.of("file", "first", "spacing", "colorKey", "size", "offset"));
    List<Node> first = keys.require("first").tuple("left", "top", "width", "height");
    int width = first.get(2).integer();
    int height = first.get(3).integer();
    return new Sheet(
        keys.require("file").name(),
        first.get(0).integer(),
        first.get(1).integer(),
        width,
        height,
        or(keys.get("spacing"), Node::integer, 0),
        or(keys.get("colorKey"), key -> DrawableSchemas.color(key), 0),
        or(keys.get("size"), GeometryValues::pair, Vec2.of(width, height)),
        or(keys.get("offset"), GeometryValues::vector, Vec2.ZERO));
  }

  private static Body body(Node node) {
    KnownKeys keys = new KnownKeys(node, "A tile's body", List.of("solid", "shapes", "oneWay"));
    List<Node> shapes = or(keys.get("shapes"), Node::items, List.of());
    return new Body(
        keys.flag("solid", false),
        shapes.stream().map(GeometryValues::shape).toList(),
        keys.flag("oneWay", false));
  }

  private static List<Frame> frames(Node list) {
    return list.items().stream()
        .map(frame -> frame.tuple("id", "seconds"))
        .map(frame -> new Frame(frame.get(0).integer(), frame.get(1).number()))
        .toList();
  }

  private static <T> T or(@Nullable Node node, Function<Node, T> reader, T otherwise) {
    return node == null ? otherwise : reader.apply(node);
  }
}
