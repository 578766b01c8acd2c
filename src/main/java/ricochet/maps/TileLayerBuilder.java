package ricochet.maps;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ricochet.collision.TileLayer;
import ricochet.collision.Tileset;
import ricochet.collision.internal.CollisionAccess;
import ricochet.collision.internal.TileTable;
import ricochet.collision.internal.TileTable.Body;
import ricochet.data.internal.tiled.TiledMap;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;

/** Makes the colliders of a map's tile layers: for each, one for every channel that it holds. */
final class TileLayerBuilder {
  /** What a layer adds to what its tiles say. */
  private record Filling(boolean whole, boolean oneWay) {}

  private final TiledMap map;
  private final CollisionRules rules;
  private final Map<Integer, CollisionRule> tileRules = new HashMap<>();
  private final Map<Filling, Tileset> tilesets = new HashMap<>();

  TileLayerBuilder(TiledMap map, CollisionRules rules) {
    this.map = map;
    this.rules = rules;
    map.tilesets()
        .infos()
        .forEach((id, tile) -> tileRules.put(id, rules.of(tile.properties(), tile.type())));
  }

  /** The first has the layer's own channel. */
  List<TileLayer> build(TiledMap.Layer layer, int[] ids) {
    CollisionRule rule = rules.of(layer);
    // Colliders would not be where a layer with parallax is seen, so it has to ask for them.
    boolean collides = rule.collides(layer.style().parallax().equals(Vec2.of(1, 1)));
    List<Integer> colliding = collides ? collidingTiles(ids) : List.of();
    boolean whole = rule.solid() != null ? collides : rule.collides(false) && colliding.isEmpty();
    Tileset tileset = tilesets.computeIfAbsent(new Filling(whole, rule.isOneWay()), this::tileset);
    String own = rules.channel(rule);
    Map<Integer, String> channelOf = new HashMap<>();
    Set<String> channels = new LinkedHashSet<>(List.of(own));
    for (int id : colliding) {
      channelOf.put(id, rules.channel(ruleOf(id).over(rule)));
      channels.add(channelOf.get(id));
    }
    map.limits().tiles.take((channels.size() - 1L) * ids.length, layer.at());
    TileTable table = CollisionAccess.GET.table(tileset);
    boolean canCollide = whole || table.bodies().values().stream().anyMatch(Body::collides);
    List<TileLayer> built = new ArrayList<>();
    for (String channel : channels) {
      int[] held =
          channels.size() == 1
              ? ids
              : Arrays.stream(ids)
                  .map(
                      id ->
                          channelOf.getOrDefault(id & TileTable.ID_BITS, own).equals(channel)
                              ? id
                              : 0)
                  .toArray();
      Vec2 size = map.tileSize();
      TileLayer tiles =
          new TileLayer().loadIds(size.exactX(), size.exactY(), tileset, map.columns(), held);
      tiles.channel(channel).setEnabled(collides && canCollide);
      built.add(tiles);
    }
    return built;
  }

  /** Returns the ids in use that collide by their own shapes or properties, in order. */
  private List<Integer> collidingTiles(int[] ids) {
    Set<Integer> used = new HashSet<>();
    for (int i = 0; i < ids.length; i++) {
      if ((i == 0 || ids[i] != ids[i - 1]) && tileRules.containsKey(ids[i] & TileTable.ID_BITS)) {
        used.add(ids[i] & TileTable.ID_BITS);
      }
    }
    return used.stream().filter(id -> ownBody(id).collides()).sorted().toList();
  }

  private Tileset tileset(Filling filling) {
    Body others = filling.whole ? new Body(true, List.of(), filling.oneWay) : Body.NONE;
    Map<Integer, Body> bodies = new HashMap<>();
    tileRules.forEach(
        (id, rule) -> {
          Body body = ownBody(id);
          if (body.collides()) {
            boolean oneWay = rule.oneWay() == null ? filling.oneWay : rule.isOneWay();
            bodies.put(id, oneWay ? body.asOneWay() : body);
          } else if (filling.whole && rule.solid() != null) {
            bodies.put(id, Body.NONE);
          }
        });
    return CollisionAccess.GET.tileset(map.pictures().withBodies(bodies, others));
  }

  private Body ownBody(int id) {
    List<Shape> shapes = map.tilesets().shapes(id);
    return ruleOf(id).collides(!shapes.isEmpty())
        ? new Body(shapes.isEmpty(), shapes, false)
        : Body.NONE;
  }

  private CollisionRule ruleOf(int id) {
    return tileRules.getOrDefault(id, CollisionRule.SILENT);
  }
}
