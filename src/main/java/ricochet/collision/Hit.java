package ricochet.collision;

import org.jspecify.annotations.Nullable;
import ricochet.geometry.Manifold;

/** A blocking pair intersects. It comes in every step until a handler parts them. */
public final class Hit extends ManifoldEvent {
  Hit(ColliderComponent a, ColliderComponent b, Manifold how, double time, @Nullable Tile tile) {
    super(a, b, how, time, tile);
  }
}
