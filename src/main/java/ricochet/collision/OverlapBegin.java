package ricochet.collision;

import org.jspecify.annotations.Nullable;
import ricochet.geometry.Manifold;

/** An overlapping pair has started to intersect. Exactly one {@link OverlapEnd} follows. */
public final class OverlapBegin extends ManifoldEvent {
  OverlapBegin(
      ColliderComponent a, ColliderComponent b, Manifold how, double time, @Nullable Tile tile) {
    super(a, b, how, time, tile);
  }
}
