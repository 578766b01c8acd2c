package ricochet.render.internal.surface;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Draws dots of a few pixels by the ten thousand. Each size and place within a pixel has a mask,
 * which serves every colour, so dots that fade and shrink cost no more.
 */
public final class DotRasterizer {
  /** Radii and positions are rounded to one over 2 to this power, in pixels. */
  private static final int BITS = 3;

  private static final int STEPS = 1 << BITS;
  private static final int LARGEST_RADIUS = 6;

  /** No mask reaches this many pixels from the one that holds the centre. */
  private static final int MARGIN = LARGEST_RADIUS + 2;

  private final Surface surface;

  /** By radius, then y, then x. An entry is an offset in the surface, over 9 bits of coverage. */
  private final int[] @Nullable [] masks = new int[(LARGEST_RADIUS * STEPS + 1) * STEPS * STEPS][];

  private int stride;

  public DotRasterizer(Surface surface) {
    this.surface = surface;
  }

  /** Draws a dot, or returns false if it is too large or not well inside the clip. */
  public boolean draw(double x, double y, double radius, int color) {
    if (!(radius <= LARGEST_RADIUS
        && x >= surface.left + MARGIN
        && x < surface.right - MARGIN
        && y >= surface.top + MARGIN
        && y < surface.bottom - MARGIN)) {
      return false;
    }
    if (stride != surface.stride) {
      stride = surface.stride;
      Arrays.fill(masks, null);
    }
    int stepsX = (int) (x * STEPS);
    int stepsY = (int) (y * STEPS);
    int size = (int) (radius * STEPS + 0.5);
    int index = (size * STEPS + (stepsY & (STEPS - 1))) * STEPS + (stepsX & (STEPS - 1));
    int[] mask = masks[index];
    if (mask == null) {
      mask = mask(stepsX & (STEPS - 1), stepsY & (STEPS - 1), (double) size / STEPS);
      masks[index] = mask;
    }
    int[] target = surface.pixels;
    int centre = (stepsY >> BITS) * stride + (stepsX >> BITS);
    int pixel = Pixels.premultiply(color);
    for (int entry : mask) {
      int at = centre + (entry >> 9);
      target[at] = Pixels.overGround(target[at], Pixels.scale(pixel, entry & 0x1FF));
    }
    return true;
  }

  private int[] mask(int stepsX, int stepsY, double radius) {
    CircleRasterizer.Edge edge = new CircleRasterizer.Edge();
    edge.set(radius);
    int[] entries = new int[4 * MARGIN * MARGIN];
    int count = 0;
    for (int row = 1 - MARGIN; row < MARGIN; row++) {
      for (int column = 1 - MARGIN; column < MARGIN; column++) {
        double dx = column + 0.5 - (stepsX + 0.5) / STEPS;
        double dy = row + 0.5 - (stepsY + 0.5) / STEPS;
        int coverage = edge.coverage((float) Math.sqrt(dx * dx + dy * dy));
        if (coverage > 0) {
          entries[count++] = (row * stride + column) << 9 | coverage;
        }
      }
    }
    return Arrays.copyOf(entries, count);
  }
}
