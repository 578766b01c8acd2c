package ricochet.geometry;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.internal.util.Check;

/** The space between two shapes, a and b. If they meet it is 0, and both points lie in both. */
public final class Gap {
  private final double distance;
  private final Vec2 pointA;
  private final Vec2 pointB;

  private Gap(double distance, Vec2 pointA, Vec2 pointB) {
    this.distance = distance + 0.0;
    this.pointA = pointA;
    this.pointB = pointB;
  }

  /** Returns a gap. Refuses a negative distance. */
  public static Gap of(double distance, Vec2 pointA, Vec2 pointB) {
    return new Gap(
        Check.notNegative(distance, "The distance"),
        Check.given(pointA, "The point on a"),
        Check.given(pointB, "The point on b"));
  }

  /** Returns the shortest distance between the two, in pixels. */
  public float distance() {
    return (float) distance;
  }

  /** Returns the point of a that is nearest to b, in world coordinates. */
  public Vec2 pointA() {
    return pointA;
  }

  /** Returns the point of b that is nearest to a, in world coordinates. */
  public Vec2 pointB() {
    return pointB;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Gap that
        && distance == that.distance
        && pointA.equals(that.pointA)
        && pointB.equals(that.pointB);
  }

  @Override
  public int hashCode() {
    return Objects.hash(distance, pointA, pointB);
  }

  @Override
  public String toString() {
    return "Gap[" + distance() + " from " + pointA + " to " + pointB + "]";
  }
}
