package ricochet;

import processing.core.PVector;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Check;

/** Converts between Processing's mutable vectors and the library's immutable ones. */
public final class PVectors {
  private PVectors() {}

  /** Returns a vector's x and y; z is dropped. */
  public static Vec2 toVec2(PVector vector) {
    return Vec2.of(Check.given(vector, "The vector").x, vector.y);
  }

  /** Returns a new {@code PVector}, with z 0. */
  public static PVector toPVector(Vec2 vector) {
    return new PVector(Check.given(vector, "The vector").x(), vector.y());
  }
}
