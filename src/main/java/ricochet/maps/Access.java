package ricochet.maps;

import ricochet.actor.internal.ActorAccess;
import ricochet.data.SceneTypes;
import ricochet.data.internal.tiled.TiledMap;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.maps.internal.MapAccess;
import ricochet.spatial.internal.SpaceContext;

/** Opens this package to the engine's other layers. */
final class Access implements MapAccess {
  @Override
  public LevelMap build(TiledMap map, World world, SceneTypes types, MapOptions options) {
    return new MapBuilder(map, world, types, options).build();
  }

  @Override
  public void place(LevelMap map, World world) {
    ActorAccess.GET.together(
        world,
        () -> {
          try {
            map.entities.forEach(world::add);
          } catch (RuntimeException e) { // A class that the world refuses, as for a misspelt hook.
            remove(map);
            throw e;
          }
          world.provide(LevelMap.class, map);
          SpaceContext.of(world).setBounds(map.bounds());
          SpaceContext.of(world).camera().setLimits(map.bounds());
        });
  }

  @Override
  public void remove(LevelMap map) {
    map.entities.forEach(Entity::destroy);
  }
}
