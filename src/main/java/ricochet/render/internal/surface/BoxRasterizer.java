package ricochet.render.internal.surface;

/** Draws upright rectangles. A pixel's coverage is the product of its column's and its row's. */
public final class BoxRasterizer {
  /** Positions here are in 256ths of a pixel. */
  private static final int ONE = 256;

  /** In pixels. JAVA2D draws no line thinner. */
  private static final double THINNEST = 0.125;

  private final Surface surface;

  public BoxRasterizer(Surface surface) {
    this.surface = surface;
  }

  /** Fills a rectangle. */
  public void fill(double left, double top, double right, double bottom, int color) {
    int x0 = fixed(left);
    int y0 = fixed(top);
    int x1 = fixed(right);
    int y1 = fixed(bottom);
    int pixel = Pixels.premultiply(color);
    for (int y = y0 >> 8, nextY; y * ONE < y1; y = nextY) {
      nextY = runEnd(y, y0, y1);
      int row = Pixels.scale(pixel, coverage(y, y0, y1));
      for (int x = x0 >> 8, nextX; x * ONE < x1; x = nextX) {
        nextX = runEnd(x, x0, x1);
        surface.fill(x, y, nextX, nextY, Pixels.scale(row, coverage(x, x0, x1)));
      }
    }
  }

  /** Outlines a rectangle. As in JAVA2D, each side moves to a pixel's middle, to be crisp. */
  public void stroke(
      double left, double top, double right, double bottom, int color, double weight) {
    double half = Math.max(weight, THINNEST) / 2;
    int outX0 = fixed(middle(left) - half);
    int outY0 = fixed(middle(top) - half);
    int outX1 = fixed(middle(right) + half);
    int outY1 = fixed(middle(bottom) + half);
    int inX0 = fixed(middle(left) + half);
    int inY0 = fixed(middle(top) + half);
    int inX1 = fixed(middle(right) - half);
    int inY1 = fixed(middle(bottom) - half);
    int pixel = Pixels.premultiply(color);
    for (int y = outY0 >> 8, nextY; y * ONE < outY1; y = nextY) {
      nextY = Math.min(runEnd(y, outY0, outY1), runEnd(y, inY0, inY1));
      int outer = coverage(y, outY0, outY1);
      int inner = coverage(y, inY0, inY1);
      for (int x = outX0 >> 8, nextX; x * ONE < outX1; x = nextX) {
        nextX = Math.min(runEnd(x, outX0, outX1), runEnd(x, inX0, inX1));
        int ring = outer * coverage(x, outX0, outX1) - inner * coverage(x, inX0, inX1);
        surface.fill(x, y, nextX, nextY, Pixels.scale(pixel, ring >> 8));
      }
    }
  }

  private static double middle(double coordinate) {
    return Math.floor(coordinate + 0.001) + 0.5;
  }

  /** What lies far off the surface comes nearer, so that nothing overflows. */
  private static int fixed(double coordinate) {
    int far = 2 * Surface.PATCH * ONE;
    return Math.max(-far, Math.min(far, (int) Math.floor(coordinate * ONE + 0.5)));
  }

  /** Returns how much of a pixel an interval covers. */
  private static int coverage(int pixel, int from, int to) {
    return Math.max(0, Math.min(to, (pixel + 1) * ONE) - Math.max(from, pixel * ONE));
  }

  /** Returns the next pixel that an interval may cover differently. */
  private static int runEnd(int pixel, int from, int to) {
    if (pixel * ONE >= to) {
      return Integer.MAX_VALUE;
    }
    return Math.max(pixel + 1, (pixel * ONE < from ? from : to) >> 8);
  }
}
