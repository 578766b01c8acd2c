package ricochet.geometry;

import org.jspecify.annotations.Nullable;
import ricochet.internal.util.Check;
import ricochet.internal.util.Trig;

/** An immutable point or direction. Its coordinates are always finite; y points down. */
public final class Vec2 {
  /** The vector (0, 0). */
  public static final Vec2 ZERO = new Vec2(0, 0);

  private final double x;
  private final double y;

  private Vec2(double x, double y) {
    // Adding zero turns -0.0 into 0.0, so equal vectors hash and print alike.
    this.x = x + 0.0;
    this.y = y + 0.0;
  }

  /** Returns (x, y). Refuses NaN and infinity. */
  public static Vec2 of(double x, double y) {
    return new Vec2(Check.finite(x, "A vector's x"), Check.finite(y, "A vector's y"));
  }

  /** Returns the unit vector at an angle: 0 points right and a quarter turn points down. */
  public static Vec2 fromAngle(double radians) {
    Check.finite(radians, "The angle");
    return new Vec2(Trig.cos(radians), Trig.sin(radians));
  }

  /** Returns x. */
  public float x() {
    return (float) x;
  }

  /** Returns y. */
  public float y() {
    return (float) y;
  }

  /** Returns x at full precision. */
  public double exactX() {
    return x;
  }

  /** Returns y at full precision. */
  public double exactY() {
    return y;
  }

  /** Returns the sum of the two. */
  public Vec2 plus(Vec2 other) {
    return of(x + other.x, y + other.y);
  }

  /** Returns this less {@code other}: the way from there to here. */
  public Vec2 minus(Vec2 other) {
    return of(x - other.x, y - other.y);
  }

  /** Returns this scaled by {@code factor}. */
  public Vec2 times(double factor) {
    Check.finite(factor, "The factor");
    return of(x * factor, y * factor);
  }

  /** Returns the dot product. */
  public float dot(Vec2 other) {
    return (float) (x * other.x + y * other.y);
  }

  /** Returns the distance from (0, 0). */
  public float length() {
    return (float) Math.sqrt(x * x + y * y);
  }

  /** Returns the distance to {@code other}. */
  public float distanceTo(Vec2 other) {
    return minus(other).length();
  }

  /** Returns this direction at length 1. Zero stays zero. */
  public Vec2 normalized() {
    return withLength(1);
  }

  /** Returns this direction at the given length; a negative one reverses it. Zero stays zero. */
  public Vec2 withLength(double length) {
    Check.finite(length, "The length");
    double larger = Math.max(Math.abs(x), Math.abs(y));
    if (larger == 0) {
      return ZERO;
    }
    // Dividing first keeps the squares from overflowing or vanishing.
    double u = x / larger;
    double v = y / larger;
    double norm = Math.sqrt(u * u + v * v);
    return of(u / norm * length, v / norm * length);
  }

  /** Returns this turned about (0, 0), clockwise on the screen. */
  public Vec2 rotated(double radians) {
    Vec2 turn = fromAngle(radians);
    return of(x * turn.x - y * turn.y, x * turn.y + y * turn.x);
  }

  /** Returns the direction in radians, from -pi to pi. Zero has angle 0. */
  public float angle() {
    return (float) StrictMath.atan2(y, x);
  }

  /** Returns the point that is this at {@code amount} 0 and {@code to} at 1. It is not clamped. */
  public Vec2 lerp(Vec2 to, double amount) {
    Check.finite(amount, "The amount");
    return amount == 1 ? to : of(x + (to.x - x) * amount, y + (to.y - y) * amount);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Vec2 that && x == that.x && y == that.y;
  }

  @Override
  public int hashCode() {
    return 31 * Double.hashCode(x) + Double.hashCode(y);
  }

  @Override
  public String toString() {
    return "(" + x() + ", " + y() + ")";
  }
}
