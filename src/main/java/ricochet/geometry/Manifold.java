package ricochet.geometry;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.internal.util.Check;

/**
 * How two shapes, a and b, intersect. Moving b by {@code normal * depth}, or a by the opposite, is
 * the shortest move that separates them.
 */
public final class Manifold {
  private final Vec2 normal;
  private final double depth;
  private final Vec2 point;

  private Manifold(Vec2 normal, double depth, Vec2 point) {
    this.normal = normal;
    this.depth = depth + 0.0;
    this.point = point;
  }

  /** Returns a manifold. The normal is brought to length 1; zero is refused. */
  public static Manifold of(Vec2 normal, double depth, Vec2 point) {
    if (Check.given(normal, "The normal").equals(Vec2.ZERO)) {
      throw new IllegalArgumentException(
          "The normal is (0, 0), but must be a direction, such as Vec2.of(0, -1).");
    }
    double squared = normal.exactX() * normal.exactX() + normal.exactY() * normal.exactY();
    return new Manifold(
        Math.abs(squared - 1) < 1e-12 ? normal : normal.normalized(),
        Check.notNegative(depth, "The depth"),
        Check.given(point, "The point"));
  }

  /** Returns the unit direction from a to b. */
  public Vec2 normal() {
    return normal;
  }

  /** Returns how far they intersect along the normal, in pixels. */
  public float depth() {
    return (float) depth;
  }

  /** Returns a point inside both, in world coordinates. */
  public Vec2 point() {
    return point;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Manifold that
        && normal.equals(that.normal)
        && depth == that.depth
        && point.equals(that.point);
  }

  @Override
  public int hashCode() {
    return Objects.hash(normal, depth, point);
  }

  @Override
  public String toString() {
    return "Manifold[normal " + normal + ", depth " + depth() + ", point " + point + "]";
  }
}
