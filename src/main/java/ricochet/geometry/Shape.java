package ricochet.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.geometry.internal.Outline;
import ricochet.internal.util.Check;

/**
 * An immutable circle, rectangle, capsule or polygon, in pixels from its owner's position. Any
 * number of colliders and drawables may share one.
 *
 * <p>A shape follows its owner's rotation, scale and mirroring. Under an uneven scale a circle or
 * capsule stays round, and takes the larger scale for its radius. A shape of no area touches
 * nothing. A negative size is refused.
 */
public final class Shape {
  /** The sorts of shape. */
  public enum Kind {
    /** Made by {@link Shape#circle}. */
    CIRCLE,
    /** Made by {@link Shape#rect} or {@link Shape#rectFromCorner}. */
    RECT,
    /** Made by {@link Shape#capsule}. */
    CAPSULE,
    /** Made by {@code polygon} or {@link Shape#regularPolygon}. */
    POLYGON
  }

  private static final int MAX_POINTS = 10_000;

  private final Kind kind;
  final double width;
  final double height;

  /** The corners of a polygon or an off-centre rectangle. The rest need only their size. */
  final @Nullable Outline outline;

  private Shape(Kind kind, double width, double height, @Nullable Outline outline) {
    this.kind = kind;
    this.width = Check.notNegative(width, "The shape's width") + 0.0;
    this.height = Check.notNegative(height, "The shape's height") + 0.0;
    this.outline = outline;
  }

  /** Returns a centred circle. Processing's {@code circle()} takes twice this, the diameter. */
  public static Shape circle(double radius) {
    Check.notNegative(radius, "The circle's radius");
    return new Shape(Kind.CIRCLE, 2 * radius, 2 * radius, null);
  }

  /** Returns a centred rectangle. */
  public static Shape rect(double width, double height) {
    return new Shape(Kind.RECT, width, height, null);
  }

  /** Returns a rectangle whose top-left corner lies at (x, y) from its owner's position. */
  public static Shape rectFromCorner(double x, double y, double width, double height) {
    Shape centred = rect(width, height);
    double right = Check.finite(x, "The corner's x") + width;
    double bottom = Check.finite(y, "The corner's y") + height;
    if (x == -right && y == -bottom) {
      return centred;
    }
    return new Shape(
        Kind.RECT, width, height, new Outline(x, y, right, y, right, bottom, x, bottom));
  }

  /** Returns a centred pill of this overall size, whose two shorter sides are half circles. */
  public static Shape capsule(double width, double height) {
    return new Shape(Kind.CAPSULE, width, height, null);
  }

  /**
   * Returns the polygon through x1, y1, x2, y2 and so on. The points stay where they are given. It
   * may be concave and wind either way, and has 3 to 10,000 points. One that crosses itself is
   * refused.
   */
  public static Shape polygon(double... xy) {
    if (Check.given(xy, "The polygon's points").length % 2 != 0) {
      throw new IllegalArgumentException(
          "A polygon needs an x and a y for each point, but got " + xy.length + " numbers.");
    }
    checkCount(xy.length / 2);
    Outline outline = new Outline(xy);
    return new Shape(Kind.POLYGON, outline.width(), outline.height(), outline);
  }

  /** Returns the polygon through these points, as {@link #polygon(double...)} does. */
  public static Shape polygon(List<Vec2> points) {
    checkCount(Check.given(points, "The polygon's points").size());
    double[] xy = new double[2 * points.size()];
    int at = 0;
    for (Vec2 point : points) {
      xy[at++] = Check.given(point, "A point of the polygon").exactX();
      xy[at++] = point.exactY();
    }
    return polygon(xy);
  }

  /** Returns a centred polygon of equal sides, whose first corner is at (radius, 0). */
  public static Shape regularPolygon(int sides, double radius) {
    checkCount(sides);
    Check.notNegative(radius, "The polygon's radius");
    List<Vec2> points = new ArrayList<>();
    for (int i = 0; i < sides; i++) {
      points.add(Vec2.fromAngle(2 * Math.PI * i / sides).times(radius));
    }
    return polygon(points);
  }

  private static void checkCount(int points) {
    if (points < 3 || points > MAX_POINTS) {
      throw new IllegalArgumentException(
          "A polygon needs 3 to 10,000 points, but got "
              + points
              + (points < 3 ? ". For a line, use a thin rectangle." : ". Split it into several."));
    }
  }

  /** Returns which sort of shape this is. */
  public Kind kind() {
    return kind;
  }

  /** Returns the radius of a circle or of a capsule's ends; 0 for other shapes. */
  public float radius() {
    return (float) exactRadius();
  }

  double exactRadius() {
    return kind == Kind.CIRCLE || kind == Kind.CAPSULE ? Math.min(width, height) / 2 : 0;
  }

  /** Returns the overall size along x. */
  public float width() {
    return (float) width;
  }

  /** Returns the overall size along y. */
  public float height() {
    return (float) height;
  }

  /** Returns the middle of {@link #bounds}. It is (0, 0) for a centred shape. */
  public Vec2 center() {
    return bounds().center();
  }

  /** Returns the smallest upright rectangle around the shape, before any transform. */
  public Bounds bounds() {
    return outline == null
        ? Bounds.of(-width / 2, -height / 2, width, height)
        : Bounds.of(outline.left(), outline.top(), width, height);
  }

  /**
   * Returns a polygon's points as given, or a rectangle's corners clockwise from the top left. A
   * circle or capsule has none. The list cannot be changed.
   */
  public List<Vec2> points() {
    if (outline != null) {
      return outline.points();
    }
    double x = width / 2;
    double y = height / 2;
    return kind == Kind.RECT
        ? List.of(Vec2.of(-x, -y), Vec2.of(x, -y), Vec2.of(x, y), Vec2.of(-x, y))
        : List.of();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Shape that
        && kind == that.kind
        && width == that.width
        && height == that.height
        && Objects.equals(outline, that.outline);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind.name(), width, height, outline);
  }

  @Override
  public String toString() {
    String size = width() + ", " + height() + ")";
    return switch (kind) {
      case CIRCLE -> "circle(" + radius() + ")";
      case CAPSULE -> "capsule(" + size;
      case RECT ->
          outline == null
              ? "rect(" + size
              : "rectFromCorner(" + bounds().left() + ", " + bounds().top() + ", " + size;
      case POLYGON -> {
        List<Vec2> points = points();
        yield points.size() <= 8 ? "polygon" + points : "polygon[" + points.size() + " points]";
      }
    };
  }
}
