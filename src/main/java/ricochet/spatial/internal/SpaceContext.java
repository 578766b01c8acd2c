package ricochet.spatial.internal;

import ricochet.ecs.World;
import ricochet.geometry.Bounds;
import ricochet.spatial.Camera;

/** One world's bounds, camera and built-in movement, as the engine's layers see them. */
public interface SpaceContext {
  static SpaceContext of(World world) {
    return world.service(SpaceContext.class);
  }

  Camera camera();

  Wraps wraps();

  /** Returns the level's bounds: the screen, unless they were set. Things may lie outside them. */
  Bounds bounds();

  void setBounds(Bounds bounds);

  /** Tells the camera, and bounds that were never set, the screen's new size in pixels. */
  void resize(double screenWidth, double screenHeight);

  /** Stops built-in movement, but not wrap, for entities that have a part of this class. */
  void leaveMovementTo(Class<?> type);

  /** Names the one listener that hears of transforms that have a key. */
  void listen(MoveListener listener);
}
