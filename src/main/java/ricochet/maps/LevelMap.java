package ricochet.maps;

import static ricochet.data.internal.text.Wording.quote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import ricochet.collision.TileLayer;
import ricochet.data.internal.tiled.Properties;
import ricochet.data.internal.tiled.Tilesets;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.geometry.Bounds;
import ricochet.internal.util.Check;
import ricochet.internal.util.Names;

/**
 * A map from the Tiled editor that has been loaded into a level, by {@code game.loadMap}. It finds
 * the map's layers, objects and properties. A layer goes by its name, or by "group/name".
 */
public final class LevelMap {
  /** One that is not a tile layer has no {@code tiles}. */
  record Layer(
      String name, String path, int drawLayer, MapProperties properties, List<TileLayer> tiles) {}

  // The builder fills these.
  final List<Layer> layers = new ArrayList<>();
  final List<MapObject> objects = new ArrayList<>();
  final Map<Integer, MapObject> objectsById = new HashMap<>();
  final List<Entity> entities = new ArrayList<>();
  final Set<String> warnings = new LinkedHashSet<>();

  private final Bounds bounds;
  private final int background;
  private final Properties properties;
  private final Map<Integer, Tilesets.Info> tiles;

  LevelMap(Bounds bounds, int background, Properties own, Map<Integer, Tilesets.Info> tiles) {
    this.bounds = bounds;
    this.background = background;
    properties = own;
    this.tiles = tiles;
  }

  /**
   * Returns the map that was last loaded into a world. Its actors can ask from {@code beginPlay}.
   */
  public static LevelMap of(World world) {
    try {
      return Check.given(world, "The world").service(LevelMap.class);
    } catch (IllegalStateException e) {
      throw new IllegalStateException("This level has no map. Call game.loadMap first.", e);
    }
  }

  /** Returns the area of its grid in the world. An infinite map's is that of its painted blocks. */
  public Bounds bounds() {
    return bounds;
  }

  /** Returns its background colour, for the sketch's {@code background}; 0 if it has none. */
  public int background() {
    return background;
  }

  /** Returns the map's own properties. */
  public MapProperties properties() {
    return wrap(properties);
  }

  /** Returns the names of its layers from the bottom up, each after those of its groups. */
  public List<String> layerNames() {
    return layers.stream().map(Layer::path).toList();
  }

  /** Returns a layer's own properties. */
  public MapProperties layerProperties(String layer) {
    return find(layer).properties;
  }

  /** Returns the drawing layer on which a layer is. They are 10 apart, and the actors' is 0. */
  public int drawLayer(String layer) {
    return find(layer).drawLayer;
  }

  /**
   * Returns a tile layer, whose ids are the map's. Tiles with a channel of their own are in further
   * layers on its entity.
   */
  public TileLayer layer(String name) {
    List<TileLayer> found = find(name).tiles;
    if (found.isEmpty()) {
      throw new IllegalArgumentException(quote(name) + " is not a tile layer. Name one that is.");
    }
    return found.get(0);
  }

  /** Returns the class that its tileset gives a tile, or an empty text. */
  public String tileType(int id) {
    Tilesets.Info tile = tiles.get(id);
    return tile == null ? "" : tile.type();
  }

  /** Returns the properties that its tileset gives a tile. */
  public MapProperties tileProperties(int id) {
    Tilesets.Info tile = tiles.get(id);
    return wrap(tile == null ? Properties.NONE : tile.properties());
  }

  /** Returns all of its objects, actors too, in the file's order. */
  public List<MapObject> objects() {
    return List.copyOf(objects);
  }

  /** Returns the objects of a class, which matches in any case, in the file's order. */
  public List<MapObject> objectsOf(String type) {
    return objects.stream().filter(matching(MapObject::type, type)).toList();
  }

  /** Returns the objects of a name, which matches in any case, in the file's order. */
  public List<MapObject> objectsNamed(String name) {
    return objects.stream().filter(matching(MapObject::name, name)).toList();
  }

  /** Returns the first object of a name. Fails if there is none. */
  public MapObject object(String name) {
    return objectsNamed(name).stream()
        .findFirst()
        .orElseThrow(() -> missing("object", name, objects.stream().map(MapObject::name).toList()));
  }

  /** Returns the object that an entity was made from. Fails if it was made from none. */
  public MapObject objectOf(Entity entity) {
    return objects.stream()
        .filter(object -> object.entity().equals(entity))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(entity + " is no object of this map."));
  }

  /** Returns what looked like a slip, such as a misspelt class. Loading has printed them too. */
  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  MapProperties wrap(Properties values) {
    return new MapProperties(values, objectsById);
  }

  private Layer find(String name) {
    return layers.stream()
        .filter(matching(Layer::path, name))
        .findFirst()
        .or(() -> layers.stream().filter(matching(Layer::name, name)).findFirst())
        .orElseThrow(() -> missing("layer", name, layerNames()));
  }

  private static <T> Predicate<T> matching(Function<T, String> key, String wanted) {
    Check.given(wanted, "The name");
    return item -> key.apply(item).equalsIgnoreCase(wanted);
  }

  private static IllegalArgumentException missing(String what, String name, List<String> known) {
    return new IllegalArgumentException(
        "The map has no %s named %s.%s"
            .formatted(
                what,
                quote(name),
                Names.suggest(name, known.stream().filter(k -> !k.isEmpty()).toList())));
  }
}
