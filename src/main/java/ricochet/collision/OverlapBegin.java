package ricochet.collision;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entity;
import ricochet.geometry.Manifold;

/** An overlapping pair has started to intersect. Exactly one {@link OverlapEnd} follows. */
public final class OverlapBegin extends ManifoldEvent {
  OverlapBegin(
      Entity a,
      ColliderComponent colliderA,
      Entity b,
      ColliderComponent colliderB,
      Supplier<Manifold> how,
      double time,
      @Nullable Tile tile) {
    super(a, colliderA, b, colliderB, how, time, tile);
  }
}
