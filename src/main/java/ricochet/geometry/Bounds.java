package ricochet.geometry;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.internal.util.Check;

/** An immutable upright rectangle, in pixels. */
public final class Bounds {
  private final double left;
  private final double top;
  private final double width;
  private final double height;

  private Bounds(double left, double top, double width, double height) {
    this.left = left + 0.0;
    this.top = top + 0.0;
    this.width = width + 0.0;
    this.height = height + 0.0;
  }

  /** Returns the bounds with this top-left corner and size. Refuses a negative size. */
  public static Bounds of(double left, double top, double width, double height) {
    return new Bounds(
        Check.finite(left, "The left edge"),
        Check.finite(top, "The top edge"),
        Check.notNegative(width, "The width"),
        Check.notNegative(height, "The height"));
  }

  /** Returns the least x. */
  public float left() {
    return (float) left;
  }

  /** Returns the least y. */
  public float top() {
    return (float) top;
  }

  /** Returns the greatest x. */
  public float right() {
    return (float) (left + width);
  }

  /** Returns the greatest y. */
  public float bottom() {
    return (float) (top + height);
  }

  /** Returns the size along x. */
  public float width() {
    return (float) width;
  }

  /** Returns the size along y. */
  public float height() {
    return (float) height;
  }

  /** Returns the middle. */
  public Vec2 center() {
    return Vec2.of(left + width / 2, top + height / 2);
  }

  /** Tells whether a point is inside. The left and top edges are; the right and bottom are not. */
  public boolean contains(double x, double y) {
    return x >= left && x < left + width && y >= top && y < top + height;
  }

  /** Tells whether a point is inside, as {@link #contains(double, double)} does. */
  public boolean contains(Vec2 point) {
    return contains(point.exactX(), point.exactY());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Bounds that
        && left == that.left
        && top == that.top
        && width == that.width
        && height == that.height;
  }

  @Override
  public int hashCode() {
    return Objects.hash(left, top, width, height);
  }

  @Override
  public String toString() {
    return "Bounds[" + left() + ", " + top() + " to " + right() + ", " + bottom() + "]";
  }
}
