package ricochet.collision;

import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entity;
import ricochet.geometry.Manifold;

/** A blocking pair intersects. It comes in every step until a handler parts them. */
public final class Hit extends ManifoldEvent {
  Hit(
      Entity a,
      ColliderComponent colliderA,
      Entity b,
      ColliderComponent colliderB,
      Manifold how,
      double time,
      @Nullable Tile tile) {
    super(a, colliderA, b, colliderB, how, time, tile);
  }
}
