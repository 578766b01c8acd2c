package ricochet.maps;

import static ricochet.data.internal.text.Wording.quote;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.collision.TileLayer;
import ricochet.collision.internal.CollisionAccess;
import ricochet.collision.internal.CollisionWorld;
import ricochet.collision.internal.TileTable;
import ricochet.data.SceneTypes;
import ricochet.data.internal.scene.ActorFactory;
import ricochet.data.internal.text.KnownKeys;
import ricochet.data.internal.text.Node;
import ricochet.data.internal.tiled.Element;
import ricochet.data.internal.tiled.TiledMap;
import ricochet.data.internal.tiled.TiledMap.Layer;
import ricochet.data.internal.tiled.TiledObject;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Names;
import ricochet.render.Drawable;
import ricochet.render.TileDrawable;
import ricochet.spatial.Transform;

/** Turns a map that was read into entities that are in no world yet, so a fault changes nothing. */
final class MapBuilder {
  /** Leaves a game room for its own drawables between two of the map's layers. */
  private static final int LAYER_SPACING = 10;

  private final TiledMap map;
  private final CollisionWorld collisions;
  private final ActorFactory actors;
  private final CollisionRules rules;
  private final TileLayerBuilder tileLayers;
  private final ObjectBuilder objectBuilder;
  private final LevelMap built;
  private final IdentityHashMap<Layer, List<MapObject>> objects = new IdentityHashMap<>();
  private final Set<String> warned = new HashSet<>();

  MapBuilder(TiledMap map, World world, SceneTypes types, MapOptions options) {
    this.map = map;
    collisions = CollisionWorld.of(world);
    actors = new ActorFactory(types);
    rules = new CollisionRules(map, options);
    tileLayers = new TileLayerBuilder(map, rules);
    objectBuilder = new ObjectBuilder(map, rules);
    built = new LevelMap(map.bounds(), map.background(), map.properties(), map.tilesets().infos());
  }

  LevelMap build() {
    List<Layer> layers = map.layers();
    layers.forEach(this::makeObjects);
    int ground = groundLayer();
    for (int i = 0; i < layers.size(); i++) {
      Layer layer = layers.get(i);
      Node chosen = inherited(layer, "drawLayer");
      int depth = chosen == null ? (i - ground) * LAYER_SPACING : chosen.integer();
      layer.at().answerFor(() -> addLayer(layer, depth));
    }
    ActorFields fields = new ActorFields(actors, built.objectsById, this::warn);
    for (MapObject object : built.objects) {
      if (object.actor != null) {
        fields.fill(object.actor, object);
      }
    }
    rules.unusedOptions().forEach(problem -> built.warnings.add(map.at().file() + ": " + problem));
    return built;
  }

  private void makeObjects(Layer layer) {
    if (layer.content() instanceof TiledMap.Objects content) {
      List<MapObject> made = new ArrayList<>();
      for (TiledObject source : content.objects()) {
        MapObject object =
            new MapObject(source, layer.name(), actorFor(source), built.wrap(source.properties()));
        made.add(object);
        built.objects.add(object);
        built.objectsById.put(source.id(), object);
      }
      if (content.topDown()) { // Within a drawing layer, later entities lie on top.
        made.sort(Comparator.comparingDouble(object -> object.source.sortY()));
      }
      objects.put(layer, made);
    }
  }

  private @Nullable Actor actorFor(TiledObject object) {
    String type = object.type();
    if (KnownKeys.match(type, actors.names()) != null) {
      return actors.make(type);
    }
    if (Names.isNear(type, actors.names())) {
      warn(
          object.at(),
          "The class %s is not in the SceneTypes, so it makes no actor.%s"
              .formatted(quote(type), Names.suggest(type, actors.names())));
    }
    return null;
  }

  /** Returns the index of the first layer with actors, or else with objects, or else of none. */
  private int groundLayer() {
    int ground = map.layers().size();
    for (int i = 0; i < map.layers().size(); i++) {
      List<MapObject> held = objects.get(map.layers().get(i));
      if (held != null && held.stream().anyMatch(object -> object.actor != null)) {
        return i;
      }
      ground = held == null ? ground : Math.min(ground, i);
    }
    return ground;
  }

  private void addLayer(Layer layer, int depth) {
    List<TileLayer> tiles = List.of();
    TileDrawable look =
        new TileDrawable().tint(layer.style().tint()).setPixelArt(flag(layer, "pixelArt", true));
    rules.of(layer);
    if (layer.content() instanceof TiledMap.Tiles content) {
      tiles = tileLayers.build(layer, content.ids());
      Entity entity = entityOf(layer, map.corner());
      tiles.forEach(entity::add);
      add(entity.add(styled(look, layer, depth)));
    } else if (layer.content() instanceof TiledMap.Picture picture) {
      Vec2 size = picture.sheet().size();
      TileTable table = TileTable.EMPTY.withSheet(1, picture.sheet());
      look.tile(CollisionAccess.GET.tileset(table), 1, size.exactX(), size.exactY())
          .repeat(picture.repeatsX(), picture.repeatsY());
      add(entityOf(layer, size.times(0.5)).add(styled(look, layer, depth)));
    }
    for (MapObject object : objects.getOrDefault(layer, List.of())) {
      object.source.at().answerFor(() -> addObject(object, layer, depth));
    }
    built.layers.add(
        new LevelMap.Layer(
            layer.name(), layer.path(), depth, built.wrap(layer.properties()), tiles));
  }

  private void addObject(MapObject object, Layer layer, int depth) {
    objectBuilder.place(object);
    objectBuilder.addColliders(object, layer);
    boolean sorted = flag(layer, "ySort", false);
    for (Drawable<?> own : object.entity().all(Drawable.class)) {
      own.layer(own.layer() + depth).setSortedByY(sorted || own.isSortedByY());
    }
    Drawable<?> picture =
        objectBuilder.picture(object, layer.style().tint(), flag(layer, "pixelArt", true));
    if (picture != null) {
      styled(picture, layer, depth).opacity(layer.style().opacity() * object.source.opacity());
      picture.setEnabled(picture.isEnabled() && object.source.visible());
      if (sorted) {
        picture.setSortedByY(true).sortOffset(object.source.size().exactY() / 2);
      }
      object.entity().add(picture);
    }
    add(object.entity());
  }

  private static Entity entityOf(Layer layer, Vec2 position) {
    Vec2 at = position.plus(layer.style().offset());
    Entity entity = new Entity().add(new Transform(at.exactX(), at.exactY()));
    if (!layer.name().isBlank()) {
      entity.setName(layer.name());
    }
    return entity;
  }

  private Drawable<?> styled(Drawable<?> drawable, Layer layer, int depth) {
    TiledMap.Style style = layer.style();
    drawable.layer(depth).opacity(style.opacity()).setEnabled(style.visible());
    if (!style.parallax().equals(drawable.parallax())) {
      drawable
          .parallax(style.parallax().exactX(), style.parallax().exactY())
          .parallaxOrigin(map.parallaxOrigin().exactX(), map.parallaxOrigin().exactY());
    }
    return drawable;
  }

  private void add(Entity entity) {
    entity.all(ColliderComponent.class).forEach(collisions::checkNames);
    built.entities.add(entity);
  }

  private boolean flag(Layer layer, String name, boolean otherwise) {
    Node value = inherited(layer, name);
    return value == null ? otherwise : Element.flag(value);
  }

  /** Returns a property of a layer, or else of its groups, or else of the map. */
  private @Nullable Node inherited(@Nullable Layer layer, String name) {
    if (layer == null) {
      return map.properties().get(name);
    }
    Node own = layer.properties().get(name);
    return own != null ? own : inherited(layer.group(), name);
  }

  /** The same slip on many objects is told once, at the first. */
  private void warn(Node at, String problem) {
    if (warned.add(problem)) {
      built.warnings.add(String.valueOf(at.fault(problem).getMessage()));
    }
  }
}
