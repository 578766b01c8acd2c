package ricochet.render.internal.surface;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a small turned image into a whole upright box. Its rows are too short for a loop each, so
 * every pass runs over all of the box. The image is cut into <i>cells</i>, 2 to the power {@code
 * detail} along a texel, and a pixel takes the colour at the middle of the cell that it falls in.
 */
final class TurnedSampler {
  /** The most cells along an axis that a box may span. */
  private static final int WIDEST = 1 << 14;

  /** Each holds its index, since the JIT does not vectorise arithmetic on a loop's counter. */
  private static final int[] COUNTING = IntStream.range(0, Surface.PATCH).toArray();

  private final Sampler sampler;
  private final int[] vs = new int[Surface.PATCH];

  TurnedSampler(Sampler sampler) {
    this.sampler = sampler;
  }

  /** Returns the colours of all cells in reading order, after one that is clear. */
  Stamp tabulate(int detail) {
    int across = sampler.width << detail;
    int down = sampler.height << detail;
    int[] colors = new int[1 + across * down];
    for (int v = 0; v < down; v++) {
      for (int u = 0; u < across; u++) {
        colors[1 + v * across + u] = sampler.cell(u, v, detail);
      }
    }
    return new Stamp(colors, across, down);
  }

  /**
   * Fills a box whose first pixel is at (x, y) from the image's corner, or returns false if the
   * image is shrunk too far. The pixels are the same with a table as without.
   */
  boolean box(
      double x, double y, int columns, int rows, int detail, @Nullable Stamp table, int[] out) {
    double spanU = Math.abs(sampler.uPerX) * columns + Math.abs(sampler.uPerY) * rows;
    double spanV = Math.abs(sampler.vPerX) * columns + Math.abs(sampler.vPerY) * rows;
    double span = (spanU + spanV + sampler.width + sampler.height) * (1 << detail);
    if (!(span < WIDEST)) {
      return false;
    }
    int bits = 29 - Math.getExponent(span); // All that an int can spare for the fraction.
    int count = columns * rows;
    int endU = sampler.width << (detail + bits);
    int endV = sampler.height << (detail + bits);
    // The image is made a hair larger than rounding can err, so that turned tiles leave no holes.
    int hair = columns + rows;
    double oneU = (endU - 2.0 * hair) / sampler.width;
    double oneV = (endV - 2.0 * hair) / sampler.height;
    walk(hair, sampler.uPerX * oneU, sampler.uPerY * oneU, x, y, columns, count, out);
    walk(hair, sampler.vPerX * oneV, sampler.vPerY * oneV, x, y, columns, count, vs);
    toCells(out, vs, count, endU - 1, endV - 1, bits, table == null ? WIDEST : table.width);
    if (table != null) {
      lookUp(table.pixels, out, count);
    } else {
      for (int i = 0; i < count; i++) {
        int cell = out[i] - 1;
        out[i] = cell < 0 ? 0 : sampler.cell(cell % WIDEST, cell / WIDEST, detail);
      }
    }
    return true;
  }

  /** Gives each pixel one of its coordinates in the image. */
  private static void walk(
      int atCorner,
      double perX,
      double perY,
      double x,
      double y,
      int columns,
      int count,
      int[] out) {
    int first = atCorner + (int) Math.rint(perX * x + perY * y);
    int step = (int) Math.rint(perX);
    int wrap = (int) Math.rint(perY) - columns * step;
    // Multiplying by this and shifting divides any index of a patch by the columns.
    int shift = 47 - Integer.numberOfLeadingZeros(columns);
    int inverse = ((1 << shift) - 1) / columns + 1;
    int[] indexes = COUNTING;
    for (int i = 0; i < count; i++) {
      out[i] = first + indexes[i] * step + ((indexes[i] * inverse) >> shift) * wrap;
    }
  }

  /** Replaces each u by the number of its cell, from 1; 0 is outside the image. */
  private static void toCells(
      int[] us, int[] vs, int count, int lastU, int lastV, int bits, int pitch) {
    for (int i = 0; i < count; i++) {
      int u = us[i];
      int v = vs[i];
      int outside = (u | v | (lastU - u) | (lastV - v)) >> 31;
      us[i] = (((v >> bits) * pitch + (u >> bits)) | outside) + 1;
    }
  }

  private static void lookUp(int[] colors, int[] cells, int count) {
    for (int i = 0; i < count; i++) {
      cells[i] = colors[cells[i]];
    }
  }
}
