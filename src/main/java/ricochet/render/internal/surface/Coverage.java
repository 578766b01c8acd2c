package ricochet.render.internal.surface;

import java.util.Arrays;

/**
 * The exact share of each pixel of a patch that a polygon's body and its outline enclose. A cell
 * holds the change from the pixel before it, so an edge touches only the cells that it crosses, and
 * a running sum gives the coverage, with the sign of the winding. The two share each cell, so that
 * one sum serves both.
 */
final class Coverage {
  /** The low bits of a cell are the body's. The outline gets more, since it can cross itself. */
  private static final int BODY_BITS = 13;

  // What a path is part of.
  static final int BODY = 1;
  static final int OUTLINE = 1 << BODY_BITS;

  /** A whole pixel, in a coordinate. */
  private static final int WHOLE = 1 << 16;

  /** A cell drops so many of a height's bits, and counts in 1,024ths. */
  private static final int DROPPED = 6;

  /** They are all 0 between polygons. */
  private final int[] cells = new int[Surface.PATCH + 2];

  private int part;
  private int width;
  private float startX;
  private float startY;
  private float penX;
  private float penY;
  private boolean open;

  /**
   * Starts {@link #BODY} or {@link #OUTLINE}. Points must lie in the patch, before its last column.
   */
  void begin(int width, int part) {
    this.part = part;
    this.width = width;
  }

  /** Continues the path to a point, or starts one there. */
  void lineTo(float x, float y) {
    if (!open) {
      open = true;
      startX = x;
      startY = y;
    } else if (y > penY) {
      edge(penX, penY, x, y, part);
    } else if (y < penY) {
      edge(x, y, penX, penY, -part);
    }
    penX = x;
    penY = y;
  }

  void close() {
    lineTo(startX, startY);
    open = false;
  }

  /** Turns the paths into pixels of an outline over a body, and forgets them. */
  void shade(int[] patch, int count, int fill, int stroke) {
    int[] outlines = cells;
    int sum = 0;
    for (int i = 0; i < count; i++) {
      sum += outlines[i];
      patch[i] = sum;
    }
    toShares(patch, outlines, count, 0);
    toShares(patch, patch, count, 32 - BODY_BITS);
    Pixels.shadeAll(patch, outlines, count, fill, stroke);
    Arrays.fill(cells, 0, count, 0);
  }

  /** Turns the windings of one part, which a shift brings to the top, into shares out of 256. */
  private static void toShares(int[] sums, int[] shares, int count, int shift) {
    int back = Math.max(shift, BODY_BITS) + 2;
    int half = 1 << (back - 1);
    for (int i = 0; i < count; i++) {
      int excess = Math.abs(((sums[i] << shift) + half) >> back) - 256;
      shares[i] = (excess & (excess >> 31)) + 256;
    }
  }

  /** Works in whole numbers, so that each row of a closed path sums to exactly 0. */
  private void edge(float topX, float topY, float bottomX, float bottomY, int sign) {
    int y = (int) (topY * WHOLE) & -(1 << DROPPED);
    int end = (int) (bottomY * WHOLE) & -(1 << DROPPED);
    int x = (int) (topX * WHOLE);
    int endX = (int) (bottomX * WHOLE);
    if (y == end) {
      return;
    }
    long perRow = (long) (endX - x) * WHOLE / (end - y);
    long perColumn = (long) (end - y) * WHOLE / Math.max(1, Math.abs(endX - x));
    for (int rowStart = (y >> 16) * width; y < end; rowStart += width) {
      int nextY = Math.min(end, (y | (WHOLE - 1)) + 1);
      int nextX = endX - (int) (((end - nextY) * perRow) >> 16);
      cross(rowStart, Math.min(x, nextX), Math.max(x, nextX), nextY - y, perColumn, sign);
      x = nextX;
      y = nextY;
    }
  }

  /** Adds the part of an edge that lies in one row. One or two cells take it with no branch. */
  private void cross(int rowStart, int left, int right, int height, long perColumn, int sign) {
    int cell = rowStart + (left >> 16);
    int border = Math.min(right, (left | (WHOLE - 1)) + 1);
    int beyond = right - border;
    int rest = Math.min(height, (int) ((beyond * perColumn) >> 16));
    int first = (height >> DROPPED) - (rest >> DROPPED);
    int carried = passed(first, (left & (WHOLE - 1)) + ((border - left) >> 1));
    cells[cell++] += sign * (first - carried);
    for (; beyond > WHOLE; beyond -= WHOLE) {
      int after = Math.max(0, rest - (int) perColumn);
      int piece = (rest >> DROPPED) - (after >> DROPPED);
      cells[cell++] += sign * (carried + piece - (piece >> 1));
      carried = piece >> 1;
      rest = after;
    }
    int last = passed(rest >> DROPPED, beyond >> 1);
    cells[cell] += sign * (carried + (rest >> DROPPED) - last);
    cells[cell + 1] += sign * last;
  }

  /** Returns what a piece of an edge, whose middle is so far across a cell, leaves to the next. */
  private static int passed(int height, int across) {
    return (height * across) >> 16;
  }
}
