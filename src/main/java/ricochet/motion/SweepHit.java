package ricochet.motion;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.geometry.internal.ContactResult;

/** What stopped a sweep. It is reused, and means something only after a sweep that hit. */
final class SweepHit {
  @Nullable ColliderComponent collider;

  /** The unit normal out of the collider. */
  double nx;

  double ny;

  /** The point of contact. */
  double px;

  double py;

  /** The part of the move made before the touch, 0 to 1. */
  double time;

  double depth;
  int piece;

  void set(ColliderComponent other, ContactResult touch) {
    collider = other;
    nx = 0.0 - touch.nx;
    ny = 0.0 - touch.ny;
    px = touch.px;
    py = touch.py;
    time = touch.time;
    depth = touch.depth;
    piece = touch.piece;
  }

  ColliderComponent collider() {
    return Objects.requireNonNull(collider);
  }
}
