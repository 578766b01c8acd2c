package ricochet.render.internal.surface;

import java.util.Arrays;

/**
 * Draws dots of a few pixels by the ten thousand. Each size and place within a pixel has a mask,
 * which serves every colour, so dots that fade and shrink cost no more.
 */
public final class DotRasterizer {
  /** Positions are rounded to one over 2 to this power, in pixels, and widths too. */
  private static final int BITS = 2;

  private static final int STEPS = 1 << BITS;
  private static final int LARGEST_RADIUS = 6;

  /** No mask reaches this many pixels from the one that holds the centre. */
  private static final int REACH = LARGEST_RADIUS + 2;

  /** Less coverage than this, out of 256, is not worth a pixel. */
  private static final int FAINTEST = 12;

  private static final int END = Integer.MIN_VALUE;
  private static final int BATCH = 128;

  private final Surface surface;

  /** Where each mask starts, by width, then y, then x. */
  private final int[] starts = new int[(2 * LARGEST_RADIUS * STEPS + 1) * STEPS * STEPS];

  /**
   * An entry is an offset in the surface, over 9 bits of coverage. A mask has a multiple of four,
   * and then {@link #END}.
   */
  private int[] masks = {};

  private int stride;

  // The dots that wait to be drawn.
  private final int[] centres = new int[BATCH];
  private final int[] firsts = new int[BATCH];
  private final int[] colors = new int[BATCH];
  private int waiting;

  @SuppressWarnings("UnusedVariable") // It keeps the JIT from dropping the reads.
  private int readAhead;

  public DotRasterizer(Surface surface) {
    this.surface = surface;
  }

  /**
   * Takes a dot, to be drawn by {@link #flush} at the latest, or returns false if it is too large
   * or not well inside the clip.
   */
  public boolean add(double x, double y, double radius, int color) {
    double margin = radius + 1.5;
    if (!(radius <= LARGEST_RADIUS
        && x >= surface.left + margin
        && x < surface.right - margin
        && y >= surface.top + margin
        && y < surface.bottom - margin)) {
      return false;
    }
    if (stride != surface.stride) {
      makeMasks();
    }
    int stepsX = (int) (x * STEPS);
    int stepsY = (int) (y * STEPS);
    int width = (int) (radius * 2 * STEPS + 0.5);
    firsts[waiting] =
        starts[(width * STEPS + (stepsY & (STEPS - 1))) * STEPS + (stepsX & (STEPS - 1))];
    centres[waiting] = (stepsY >> BITS) * stride + (stepsX >> BITS);
    colors[waiting] = color;
    if (++waiting == BATCH) {
      flush();
    }
    return true;
  }

  /** Draws the dots that wait. A loop of its own keeps all its values in registers. */
  public void flush() {
    surface.settle();
    int[] target = surface.pixels;
    int[] entries = masks;
    // Reading ahead, with no branch, has the processor fetch many rows at once.
    int sum = 0;
    for (int i = 0; i < waiting; i++) {
      sum += target[centres[i] - stride] + target[centres[i]] + target[centres[i] + stride];
    }
    readAhead = sum;
    for (int i = 0; i < waiting; i++) {
      int centre = centres[i];
      int color = colors[i];
      int alpha = (color >>> 24) + (color >>> 31);
      long ink = spread(color);
      // Four pixels a round: in so short a loop, what costs most is guessing where it ends.
      int next = firsts[i];
      do {
        int a = centre + (entries[next] >> 9);
        int b = centre + (entries[next + 1] >> 9);
        int c = centre + (entries[next + 2] >> 9);
        int d = centre + (entries[next + 3] >> 9);
        int groundA = target[a];
        int groundB = target[b];
        int groundC = target[c];
        int groundD = target[d];
        target[a] = blend(groundA, ink, entries[next], alpha);
        target[b] = blend(groundB, ink, entries[next + 1], alpha);
        target[c] = blend(groundC, ink, entries[next + 2], alpha);
        target[d] = blend(groundD, ink, entries[next + 3], alpha);
        next += 4;
      } while (entries[next] != END);
    }
    waiting = 0;
  }

  private static int blend(int ground, long ink, int entry, int alpha) {
    int share = ((entry & 0x1FF) * alpha) >> 8;
    if (ground >>> 24 != 255) {
      return Pixels.overGround(ground, Pixels.scale(gather(ink), share));
    }
    long below = spread(ground);
    return gather(below + (((ink - below) * share) >> 8));
  }

  /** Gives red, green and blue 16 bits each, so that one multiplication scales all three. */
  private static long spread(int color) {
    return (color & 0xFF00FF) | (long) (color & 0xFF00) << 24;
  }

  private static int gather(long channels) {
    return 0xFF000000 | ((int) channels & 0xFF00FF) | ((int) (channels >> 24) & 0xFF00);
  }

  private void makeMasks() {
    stride = surface.stride;
    CircleRasterizer.Edge edge = new CircleRasterizer.Edge();
    int[] entries = new int[starts.length * 4 * REACH * REACH];
    int count = 0;
    for (int index = 0; index < starts.length; index++) {
      starts[index] = count;
      edge.set((index >> (2 * BITS)) / (2.0 * STEPS));
      double x = ((index & (STEPS - 1)) + 0.5) / STEPS;
      double y = (((index >> BITS) & (STEPS - 1)) + 0.5) / STEPS;
      for (int row = 1 - REACH; row < REACH; row++) {
        for (int column = 1 - REACH; column < REACH; column++) {
          double dx = column + 0.5 - x;
          double dy = row + 0.5 - y;
          int coverage = edge.coverage((float) Math.sqrt(dx * dx + dy * dy));
          if (coverage >= FAINTEST) {
            entries[count++] = (row * stride + column) << 9 | coverage;
          }
        }
      }
      // Fill up with entries that have no coverage. They go first, to be overwritten by real ones.
      int real = count - starts[index];
      int spare = real == 0 ? 4 : -real & 3;
      System.arraycopy(entries, starts[index], entries, starts[index] + spare, real);
      Arrays.fill(entries, starts[index], starts[index] + spare, 0);
      count += spare;
      entries[count++] = END;
    }
    masks = Arrays.copyOf(entries, count);
  }
}
