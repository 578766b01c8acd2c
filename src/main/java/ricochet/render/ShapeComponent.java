package ricochet.render;

import ricochet.geometry.Shape;
import ricochet.geometry.internal.GeometryAccess;
import ricochet.internal.util.Check;
import ricochet.render.internal.raster.Canvas;
import ricochet.render.internal.raster.Colors;

/**
 * Draws a shape exactly where a collider of that shape would be. It starts white, with no outline.
 * {@link Drawable} says how colours are given.
 */
public final class ShapeComponent extends Drawable<ShapeComponent> {
  private static final Shape DEFAULT = Shape.circle(10);

  private Shape shape = DEFAULT;
  private int fill = Colors.WHITE;
  private int stroke = Colors.NONE;
  private float strokeWeight = 1;

  /** Creates a circle of radius 10. */
  public ShapeComponent() {}

  /** Creates one that draws this shape. */
  public ShapeComponent(Shape shape) {
    shape(shape);
  }

  /** Returns its shape. */
  public Shape shape() {
    return shape;
  }

  /** Replaces its shape. */
  public ShapeComponent shape(Shape shape) {
    checkThread();
    this.shape = Check.given(shape, "The shape");
    return this;
  }

  /** Returns its inner colour as ARGB; the alpha is 0 if it has none. */
  public int fill() {
    return fill;
  }

  /** Fills it with a colour or a grey. */
  public ShapeComponent fill(int color) {
    return fill(color, 255);
  }

  /** Fills it with a colour or a grey, and an alpha. */
  public ShapeComponent fill(int color, double alpha) {
    checkThread();
    fill = Colors.of(color, alpha);
    return this;
  }

  /** Fills it with a grey that need not be whole. */
  public ShapeComponent fill(double grey) {
    return fill(grey, 255);
  }

  /** Fills it with a grey that need not be whole, and an alpha. */
  public ShapeComponent fill(double grey, double alpha) {
    return fill(grey, grey, grey, alpha);
  }

  /** Fills it with red, green and blue. */
  public ShapeComponent fill(double red, double green, double blue) {
    return fill(red, green, blue, 255);
  }

  /** Fills it with red, green, blue and alpha. */
  public ShapeComponent fill(double red, double green, double blue, double alpha) {
    checkThread();
    fill = Colors.of(red, green, blue, alpha);
    return this;
  }

  /** Leaves its inside undrawn. */
  public ShapeComponent noFill() {
    checkThread();
    fill = Colors.NONE;
    return this;
  }

  /** Returns its outline's colour as ARGB; the alpha is 0 if it has none. */
  public int stroke() {
    return stroke;
  }

  /** Outlines it with a colour or a grey. */
  public ShapeComponent stroke(int color) {
    return stroke(color, 255);
  }

  /** Outlines it with a colour or a grey, and an alpha. */
  public ShapeComponent stroke(int color, double alpha) {
    checkThread();
    stroke = Colors.of(color, alpha);
    return this;
  }

  /** Outlines it with a grey that need not be whole. */
  public ShapeComponent stroke(double grey) {
    return stroke(grey, 255);
  }

  /** Outlines it with a grey that need not be whole, and an alpha. */
  public ShapeComponent stroke(double grey, double alpha) {
    return stroke(grey, grey, grey, alpha);
  }

  /** Outlines it with red, green and blue. */
  public ShapeComponent stroke(double red, double green, double blue) {
    return stroke(red, green, blue, 255);
  }

  /** Outlines it with red, green, blue and alpha. */
  public ShapeComponent stroke(double red, double green, double blue, double alpha) {
    checkThread();
    stroke = Colors.of(red, green, blue, alpha);
    return this;
  }

  /** Removes its outline. */
  public ShapeComponent noStroke() {
    checkThread();
    stroke = Colors.NONE;
    return this;
  }

  /** Returns its outline's width, in pixels. */
  public float strokeWeight() {
    return strokeWeight;
  }

  /** Sets its outline's width in pixels; 1 at first. It grows with scale and zoom. */
  public ShapeComponent strokeWeight(double weight) {
    checkThread();
    strokeWeight = Sizes.notNegative(weight, "The stroke weight");
    return this;
  }

  /** Returns how far it reaches from its entity's position, before scaling. */
  double reach() {
    return offset().length() + GeometryAccess.GET.reach(shape) + strokeWeight / 2;
  }

  @Override
  void render(Canvas canvas) {
    canvas.shape(
        shape, Colors.faded(fill, opacity()), Colors.faded(stroke, opacity()), strokeWeight);
  }
}
