package ricochet.render.internal.surface;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Draws smooth circles. A pixel's coverage follows from its distance to the centre. Small circles
 * that recur are stamped.
 */
public final class CircleRasterizer {
  /** Beyond it, floats would blur the edge. */
  private static final double LARGEST_RADIUS = 2000;

  /** A smaller circle is shaded sooner than its stamp is found. */
  private static final double SMALLEST_STAMPED_RADIUS = 2.5;

  private static final double LARGEST_STAMPED_RADIUS = 24;

  /** A stamped circle moves in steps of one over 2 to this power, in pixels. */
  private static final int STEP_BITS = 4;

  private static final int STEPS = 1 << STEP_BITS;
  private static final long MOST_BYTES = 8 << 20;

  /** The soft edge of a disc: coverage falls from all to none over one pixel. */
  static final class Edge {
    /** The distance from the centre at which coverage ends. */
    float end;

    /** The coverage inside, out of 256. It is less only for a disc smaller than a pixel. */
    float most;

    /** A soft edge adds pi / 12 to the area, so the radius shrinks to make up for it. */
    void set(double radius) {
      double squared = radius > 0 ? radius * radius : 0;
      end = (float) (Math.sqrt((squared > 1.0 / 3 ? squared : 1.0 / 3) - 1.0 / 12) + 0.5);
      most = squared > 1.0 / 3 ? 256 : (float) (768 * squared);
    }

    int coverage(float distance) {
      return Math.min(Math.max((int) ((end - distance) * most), 0), (int) most);
    }
  }

  private final Surface surface;
  private final StampCache stamps = new StampCache(MOST_BYTES, STEPS * STEPS);
  private final Edge body = new Edge();
  private final Edge outer = new Edge();
  private final Edge inner = new Edge();
  private int fill;
  private int stroke;

  public CircleRasterizer(Surface surface) {
    this.surface = surface;
  }

  /** Call this at the start of a frame. */
  public void begin() {
    stamps.nextFrame();
  }

  /** Draws a circle, or returns false if Processing must. No outline has a weight of 0. */
  public boolean draw(double x, double y, double radius, int fill, int stroke, double weight) {
    double reach = radius + weight / 2;
    if (reach > LARGEST_RADIUS) {
      return false;
    }
    if (x + reach < surface.left - 1
        || x - reach > surface.right + 1
        || y + reach < surface.top - 1
        || y - reach > surface.bottom + 1) {
      return true;
    }
    // From here on a pixel's centre has whole coordinates.
    if (reach >= SMALLEST_STAMPED_RADIUS && reach <= LARGEST_STAMPED_RADIUS) {
      drawStamped(x - 0.5, y - 0.5, (float) radius, fill, stroke, (float) weight);
    } else {
      shape(radius, fill, stroke, weight);
      drawShaded((float) (x - 0.5), (float) (y - 0.5));
    }
    return true;
  }

  private void drawStamped(double x, double y, float radius, int fill, int stroke, float weight) {
    int stepsX = (int) Math.floor(x * STEPS + 0.5);
    int stepsY = (int) Math.floor(y * STEPS + 0.5);
    // No coverage lies farther from the centre than this many steps.
    int reach = (int) ((radius + weight / 2 + 0.5) * STEPS);
    int left = (stepsX - reach + STEPS - 1) >> STEP_BITS;
    int top = (stepsY - reach + STEPS - 1) >> STEP_BITS;
    int width = ((stepsX + reach) >> STEP_BITS) - left + 1;
    int height = ((stepsY + reach) >> STEP_BITS) - top + 1;
    int phase = (stepsY & (STEPS - 1)) * STEPS + (stepsX & (STEPS - 1));
    @Nullable Stamp[] kept =
        stamps.find(Float.floatToRawIntBits(radius), Float.floatToRawIntBits(weight), fill, stroke);
    Stamp stamp = kept == null ? null : kept[phase];
    if (stamp != null) {
      surface.stamp(stamp, left, top, width, height, Surface.NO_TINT);
      return;
    }
    shape(radius, fill, stroke, weight);
    shade((float) stepsX / STEPS - left, (float) stepsY / STEPS - top, width, height);
    if (kept != null && stamps.reserve(width * height)) {
      kept[phase] = new Stamp(Arrays.copyOf(surface.patch, width * height), width, height);
    }
    surface.lay(surface.patch, left, top, width, height);
  }

  private void drawShaded(float x, float y) {
    int left = Math.max(surface.left, (int) Math.ceil(x - outer.end));
    int width = Math.min(surface.right, (int) Math.floor(x + outer.end) + 1) - left;
    int end = Math.min(surface.bottom, (int) Math.floor(y + outer.end) + 1);
    int top = Math.max(surface.top, (int) Math.ceil(y - outer.end));
    for (int height; top < end && width > 0; top += height) {
      height = (end - top) * width <= Surface.PATCH ? end - top : Surface.PATCH / width;
      shade(x - left, y - top, width, height);
      surface.lay(surface.patch, left, top, width, height);
    }
  }

  private void shape(double radius, int fill, int stroke, double weight) {
    body.set(radius);
    outer.set(radius + weight / 2);
    inner.set(radius - weight / 2);
    this.fill = Pixels.premultiply(fill);
    this.stroke = weight > 0 ? Pixels.premultiply(stroke) : 0;
  }

  /** Fills the surface's patch with rows of a circle whose centre is at (x, y) in it. */
  private void shade(float x, float y, int width, int height) {
    int[] patch = surface.patch;
    // Nearer to the centre than the root of this there is only fill.
    float plain = inner.end > 1 ? (inner.end - 1) * (inner.end - 1) : -1;
    float clear = outer.end * outer.end;
    for (int row = 0; row < height; row++) {
      float dySquared = (row - y) * (row - y);
      for (int column = 0; column < width; column++) {
        float squared = (column - x) * (column - x) + dySquared;
        patch[row * width + column] =
            squared <= plain ? fill : squared >= clear ? 0 : edge((float) Math.sqrt(squared));
      }
    }
  }

  private int edge(float distance) {
    int pixel = Pixels.scale(fill, body.coverage(distance));
    if (stroke == 0) {
      return pixel;
    }
    int ring = Math.max(0, outer.coverage(distance) - inner.coverage(distance));
    return Pixels.over(pixel, Pixels.scale(stroke, ring));
  }
}
