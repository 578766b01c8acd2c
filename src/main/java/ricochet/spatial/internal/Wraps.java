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
   */
  List<Vec2> drawnCopies(Entity entity);

  /** Adds a way to get the world boxes of an entity's shapes. The first that finds any counts. */
  void measureWith(Function<Entity, List<Bounds>> boxes);
}
