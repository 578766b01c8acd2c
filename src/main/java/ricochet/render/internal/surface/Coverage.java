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
  final int[] cells = new int[Surface.PATCH + 1];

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
      edge(penX, penY, x, y, WHOLE);
    } else if (y < penY) {
      edge(x, y, penX, penY, -WHOLE);
    }
    penX = x;
    penY = y;
  }

  void close() {
    lineTo(startX, startY);
    open = false;
  }

  /** Heights are whole numbers, so that each row of a closed path sums to exactly 0. */
  private void edge(float topX, float topY, float bottomX, float bottomY, int sign) {
    float slope = (bottomX - topX) / (bottomY - topY);
    int y = (int) (topY * WHOLE);
    int end = (int) (bottomY * WHOLE);
    float x = topX;
    for (int row = y >> 16; y < end; row++) {
      int nextY = Math.min(end, (row + 1) << 16);
      float nextX = nextY == end ? bottomX : topX + (row + 1 - topY) * slope;
      int height = sign > 0 ? nextY - y : y - nextY;
      if (slope > 0) {
        cross(row * width, x, nextX, height);
      } else {
        cross(row * width, nextX, x, height);
      }
      x = nextX;
      y = nextY;
    }
  }

  /** Adds the part of an edge that lies in one row. */
  private void cross(int rowStart, float left, float right, int height) {
    int column = (int) left;
    int rest = height;
    float x = left;
    if (right > column + 1) {
      float perColumn = height / (right - left);
      for (; right > column + 1; x = ++column) {
        int part = (int) ((column + 1 - x) * perColumn);
        add(rowStart + column, part, (x - column + 1) * 0.5f);
        rest -= part;
      }
    }
    add(rowStart + column, rest, (x + right) * 0.5f - column);
  }

  /** Adds a piece of an edge whose middle lies a share of the way across a cell. */
  private void add(int cell, int height, float across) {
    int passed = (int) (height * across);
    cells[cell] += height - passed;
    cells[cell + 1] += passed;
  }
}
