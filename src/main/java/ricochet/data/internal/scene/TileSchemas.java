package ricochet.data.internal.scene;

import static ricochet.data.internal.text.Wording.quote;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import ricochet.actor.Actor;
import ricochet.actor.RunningLevel;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.collision.Tileset;
import ricochet.data.internal.text.JsonWriter;
import ricochet.data.internal.text.KnownKeys;
import ricochet.data.internal.text.Node;
import ricochet.ecs.Entity;
import ricochet.ecs.internal.EcsAccess;
import ricochet.geometry.Vec2;
import ricochet.render.TileDrawable;
import ricochet.render.internal.RenderAccess;
import ricochet.render.internal.TileLooks;
import ricochet.render.internal.raster.Colors;

/** How scenes write tiles. A layer's size, legend and rows depend on each other, so they nest. */
final class TileSchemas {
  private static final String MEANINGS =
      "\"solid\", \"oneWay\", \"empty\", {\"slope\": [0, 1]} or {\"spawn\": \"Coin\"}";

  /** What a save writes for a spawn action. Only the code that made the layer can supply that. */
  private static final String SPAWNS_BY_CODE = "spawn";

  private TileSchemas() {}

  static Schema<TileLayer> layer() {
    return new Schema<>(TileLayer.class)
        .extend(BuiltInSchemas.filtering(TileLayer.class))
        .linked("tiles", (layer, links) -> write(layer), TileSchemas::read);
  }

  static Schema<TileDrawable> drawable() {
    return new Schema<>(TileDrawable.class)
        .value(
            "fills",
            tiles ->
                Maps.transformValues(RenderAccess.GET.looks(tiles).fills(), DrawableSchemas::color),
            (tiles, node) ->
                node.entries()
                    .values()
                    .forEach(n -> tiles.fill(symbol(n), DrawableSchemas.color(n))))
        .value(
            "sheet",
            tiles -> {
              TileLooks looks = RenderAccess.GET.looks(tiles);
              return looks.file() == null
                  ? References.LEFT_OUT
                  : List.of(looks.file(), looks.frameWidth(), looks.frameHeight());
            },
            (tiles, node) -> {
              List<Node> sheet = node.tuple("file", "frameWidth", "frameHeight");
              tiles.sheet(sheet.get(0).name(), sheet.get(1).integer(), sheet.get(2).integer());
            })
        .value("frames", tiles -> RenderAccess.GET.looks(tiles).frames(), TileSchemas::frames)
        .value("tile", TilesetValues::writeLone, TilesetValues::readLone)
        .value(
            "tint",
            tiles -> DrawableSchemas.color(tiles.tint()),
            (tiles, node) -> tiles.tint(DrawableSchemas.color(node)))
        .unless(tiles -> tiles.tint() == Colors.WHITE)
        .flag("pixelArt", TileDrawable::isPixelArt, TileDrawable::setPixelArt)
        .extend(DrawableSchemas.drawable(TileDrawable.class));
  }

  private static void frames(TileDrawable tiles, Node frames) {
    for (Node frame : frames.entries().values()) {
      RenderAccess.GET.setFrame(tiles, symbol(frame), frame.integer());
    }
  }

  private static char symbol(Node entry) {
    if (entry.key().length() != 1) {
      throw entry.fault(quote(entry.key()) + " is no tile's symbol. Use one character.");
    }
    return entry.key().charAt(0);
  }

  private static Object write(TileLayer layer) {
    double width = layer.tileWidth();
    double height = layer.tileHeight();
    Object size = width == height ? width : List.of(width, height);
    Tileset tileset = layer.tileset();
    if (tileset != null) {
      return ImmutableMap.of(
          "size", size, "tileset", TilesetValues.write(tileset), "ids", TilesetValues.ids(layer));
    }
    return ImmutableMap.of(
        "size", size, "legend", write(layer.legend()), "rows", new JsonWriter.Lines(layer.lines()));
  }

  private static Map<String, Object> write(TileLegend legend) {
    Map<String, Object> written = new LinkedHashMap<>();
    for (char symbol : legend.symbols().toCharArray()) {
      written.put(
          String.valueOf(symbol),
          switch (legend.kind(symbol)) {
            case SOLID -> "solid";
            case ONE_WAY -> "oneWay";
            case EMPTY -> "empty";
            case SPAWN -> SPAWNS_BY_CODE;
            case SLOPE ->
                Map.of(
                    "slope",
                    List.of(
                        (double) legend.leftHeight(symbol), (double) legend.rightHeight(symbol)));
          });
    }
    return written;
  }

  private static void read(TileLayer layer, Node node, References.In links) {
    boolean byId = KnownKeys.match("ids", node.entries().keySet()) != null;
    List<String> keys =
        byId ? List.of("size", "tileset", "ids") : List.of("size", "legend", "rows");
    KnownKeys tiles = new KnownKeys(node, "\"tiles\"", keys);
    Node size = layer.rows() == 0 ? tiles.require("size") : tiles.get("size");
    Vec2 tile =
        size == null ? Vec2.of(layer.tileWidth(), layer.tileHeight()) : GeometryValues.pair(size);
    if (byId) {
      TilesetValues.readIds(layer, tile, tiles);
      return;
    }
    Node symbols = tiles.get("legend");
    TileLegend read = symbols == null ? layer.legend() : legend(layer, symbols, links);
    boolean byCode =
        symbols != null && symbols.entries().values().stream().anyMatch(TileSchemas::spawnsByCode);
    TileLegend legend = byCode && write(read).equals(write(layer.legend())) ? layer.legend() : read;
    layer.load(
        tile.exactX(), tile.exactY(), legend, rows(layer, tiles.require("rows"), legend, links));
  }

  private static String[] rows(TileLayer layer, Node rows, TileLegend legend, References.In links) {
    CharMatcher spawns =
        CharMatcher.anyOf(
            CharMatcher.forPredicate(symbol -> legend.kind(symbol) == TileLegend.Kind.SPAWN)
                .retainFrom(legend.symbols()));
    CharMatcher known = CharMatcher.anyOf(legend.symbols() + " .");
    long spawned = 0;
    for (Node row : rows.items()) {
      int unknown = known.negate().indexIn(row.text());
      if (unknown >= 0) {
        throw row.fault(
            "The tile %s, number %s of this row, is not in the legend. Add it there, or use a space."
                .formatted(quote(row.text().substring(unknown, unknown + 1)), unknown + 1));
      }
      spawned += spawns.countIn(row.text());
    }
    // A layer in a world is being put back after beginPlay, and has spawned already.
    Entity holder = EcsAccess.GET.entityOf(layer);
    boolean again = holder != null && EcsAccess.GET.worldOf(holder) != null;
    if (!again) {
      links.countSpawns(rows, spawned);
    }
    return rows.items().stream()
        .map(row -> again ? spawns.replaceFrom(row.text(), ' ') : row.text())
        .toArray(String[]::new);
  }

  private static TileLegend legend(TileLayer layer, Node symbols, References.In links) {
    TileLegend legend = new TileLegend();
    for (Node entry : symbols.entries().values()) {
      legend = with(legend, layer, entry, links);
    }
    return legend;
  }

  private static TileLegend with(
      TileLegend legend, TileLayer layer, Node entry, References.In links) {
    char symbol = symbol(entry);
    if (spawnsByCode(entry)) {
      return legend.spawn(symbol, at -> {});
    }
    if (entry.isMap() && entry.entries().size() == 1) {
      KnownKeys meaning = new KnownKeys(entry, "A tile", List.of("slope", "spawn"));
      Node slope = meaning.get("slope");
      if (slope != null) {
        double[] heights = GeometryValues.numbers(slope, "leftHeight", "rightHeight");
        return legend.slope(symbol, heights[0], heights[1]);
      }
      Supplier<Actor> factory = links.actors(meaning.require("spawn"));
      return legend.spawn(
          symbol, at -> RunningLevel.of(layer.entity().world()).spawn(factory.get(), at));
    }
    return switch (entry.isText() ? entry.text().strip().toLowerCase(Locale.ROOT) : "") {
      case "solid" -> legend.solid(symbol);
      case "oneway" -> legend.oneWay(symbol);
      case "empty" -> legend.empty(symbol);
      default -> throw entry.mustBe(MEANINGS);
    };
  }

  private static boolean spawnsByCode(Node meaning) {
    return SPAWNS_BY_CODE.equals(meaning.value());
  }
}
