package ricochet.spatial.internal;

import java.util.List;
import java.util.function.Function;
import ricochet.ecs.Entity;
import ricochet.geometry.Bounds;
import ricochet.geometry.Vec2;

/** What collision and drawing need of one world's screen wrap. */
public interface Wraps {
  /** Says whether an entity lies across the edges, by its own setting or its topmost parent's. */
  boolean isSeamless(Entity entity);

  /**
   * Returns the shifts, in pixels, at which an entity is drawn again; none unless it is seamless.
   * Its art is taken to end within {@code reach} of its position or its colliders.
   */
  List<Vec2> drawnCopies(Entity entity, double reach);

  /** Names the way to get the world boxes of an entity's colliders. */
  void measureWith(Function<Entity, List<Bounds>> boxes);
}
