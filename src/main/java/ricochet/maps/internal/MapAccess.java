package ricochet.maps.internal;

import ricochet.data.SceneTypes;
import ricochet.data.internal.tiled.TiledMap;
import ricochet.ecs.World;
import ricochet.internal.util.Friends;
import ricochet.maps.LevelMap;
import ricochet.maps.MapOptions;

/** The steps of loading a map, which only the engine takes. */
public interface MapAccess {
  MapAccess GET = Friends.load(MapAccess.class);

  /** Makes a map's entities and checks them against a world, which it leaves as it is. */
  LevelMap build(TiledMap map, World world, SceneTypes types, MapOptions options);

  /** Puts what was built into the world, with its bounds. All are placed before any begins play. */
  void place(LevelMap map, World world);

  /** Destroys what is left of a map's entities. */
  void remove(LevelMap map);
}
