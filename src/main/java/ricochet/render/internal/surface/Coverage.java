package ricochet.render.internal.surface;

/**
 * The exact share of each pixel of a patch that closed paths enclose. A cell holds the change from
 * the pixel before it, so an edge touches only the cells that it crosses, and a running sum gives
 * the coverage, with the sign of the winding.
 */
final class Coverage {
  /** A whole pixel, in a cell. */
  static final int WHOLE = 1 << 16;

  /** Whoever sums them must leave them at 0. */
  final int[] cells = new int[Surface.PATCH + 2];

  private int width;
  private float startX;
  private float startY;
  private float penX;
  private float penY;
  private boolean open;

  /** Sets the patch's width. No point may lie outside the patch, or in its last column. */
  void begin(int width) {
    this.width = width;
  }

  /** Continues the path to a point, or starts one there. */
  void lineTo(float x, float y) {
    if (!open) {
      open = true;
      startX = x;
      startY = y;
    } else if (y > penY) {
      edge(penX, penY, x, y, 1);
    } else if (y < penY) {
      edge(x, y, penX, penY, -1);
    }
    penX = x;
    penY = y;
  }

  void close() {
    lineTo(startX, startY);
    open = false;
  }

  /** Works in whole numbers, so that each row of a closed path sums to exactly 0. */
  private void edge(float topX, float topY, float bottomX, float bottomY, int sign) {
    int y = (int) (topY * WHOLE);
    int end = (int) (bottomY * WHOLE);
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
    int first = sign * (height - rest);
    int carried = passed(first, (left & (WHOLE - 1)) + ((border - left) >> 1));
    cells[cell++] += first - carried;
    for (; beyond > WHOLE; beyond -= WHOLE) {
      int part = Math.min(rest, (int) perColumn);
      int half = sign * (part >> 1);
      cells[cell++] += carried + sign * part - half;
      carried = half;
      rest -= part;
    }
    int last = passed(sign * rest, beyond >> 1);
    cells[cell] += carried + sign * rest - last;
    cells[cell + 1] += last;
  }

  /** Returns what a piece of an edge, whose middle is so far across a cell, leaves to the next. */
  private static int passed(int height, int across) {
    return (height * (across >> 4)) >> 12;
  }
}
