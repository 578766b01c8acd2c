package ricochet.render.internal.surface;

/** Draws smooth polygons, convex or not, with mitred outlines. */
public final class PolygonRasterizer {
  /** JAVA2D's limit: a corner that would stick out by more half widths than this is cut off. */
  private static final float MITRE_LIMIT = 10;

  /** In pixels. JAVA2D draws no line thinner. */
  private static final double THINNEST = 0.125;

  private final Surface surface;
  private final Coverage coverage = new Coverage();

  // By corner: where it is in the patch, and the direction and length of the side that leaves it.
  private float[] xs = {};
  private float[] ys = {};
  private float[] alongX = {};
  private float[] alongY = {};
  private float[] lengths = {};
  private int corners;

  public PolygonRasterizer(Surface surface) {
    this.surface = surface;
  }

  /**
   * Draws a polygon, or returns false if it is larger than a patch: JAVA2D is good at those.
   *
   * @param xy x and y of each corner in turn, to be multiplied by {@code scale}
   * @param weight of the outline; 0 for none
   */
  public boolean draw(double[] xy, int count, double scale, int fill, int stroke, double weight) {
    double minX = xy[0];
    double maxX = minX;
    double minY = xy[1];
    double maxY = minY;
    for (int i = 2; i < count; i += 2) {
      minX = xy[i] < minX ? xy[i] : minX;
      maxX = xy[i] > maxX ? xy[i] : maxX;
      minY = xy[i + 1] < minY ? xy[i + 1] : minY;
      maxY = xy[i + 1] > maxY ? xy[i + 1] : maxY;
    }
    float half = weight > 0 ? (float) Math.max(weight, THINNEST) / 2 : 0;
    takeCorners(xy, count, minX, minY, scale);
    double margin = 0.01 + (half > 0 ? half * longestMitre() : 0);
    double left = Math.floor(minX * scale - margin);
    double top = Math.floor(minY * scale - margin);
    double width = Math.ceil(maxX * scale + margin) - left + 1;
    double height = Math.ceil(maxY * scale + margin) - top;
    if (!(width * height <= Surface.PATCH && Math.abs(left) + Math.abs(top) < 1e9)) {
      return false;
    }
    for (int i = 0; i < corners; i++) {
      xs[i] += (float) (minX * scale - left);
      ys[i] += (float) (minY * scale - top);
    }
    if (corners > 1) {
      trace((int) width, fill >>> 24 != 0, half);
      coverage.shade(
          surface.patch,
          (int) (width * height),
          Pixels.premultiply(fill),
          Pixels.premultiply(stroke));
      surface.lay(surface.patch, (int) left, (int) top, (int) width, (int) height);
    }
    return true;
  }

  /** Leaves out a corner that is where the next one is, since its side has no direction. */
  private void takeCorners(double[] xy, int count, double fromX, double fromY, double scale) {
    if (xs.length < count / 2) {
      xs = new float[count];
      ys = new float[count];
      alongX = new float[count];
      alongY = new float[count];
      lengths = new float[count];
    }
    corners = 0;
    for (int i = 0; i < count; i += 2) {
      int next = i + 2 == count ? 0 : i + 2;
      double dx = (xy[next] - xy[i]) * scale;
      double dy = (xy[next + 1] - xy[i + 1]) * scale;
      double length = Math.sqrt(dx * dx + dy * dy);
      if (length > 1e-6) {
        xs[corners] = (float) ((xy[i] - fromX) * scale);
        ys[corners] = (float) ((xy[i + 1] - fromY) * scale);
        alongX[corners] = (float) (dx / length);
        alongY[corners] = (float) (dy / length);
        lengths[corners++] = (float) length;
      }
    }
  }

  /** Returns how far the outline can be from a corner, in half widths. */
  private double longestMitre() {
    float least = 2;
    for (int before = corners - 1, i = 0; i < corners; before = i++) {
      float straightness = straightness(before, i);
      least = straightness < least && isMitred(straightness) ? straightness : least;
    }
    return 1.001 * Math.sqrt(2 / least);
  }

  /** Returns 1 plus the cosine of the turn between two sides: 2 for none, 0 for a turn back. */
  private float straightness(int before, int after) {
    return 1 + alongX[before] * alongX[after] + alongY[before] * alongY[after];
  }

  private static boolean isMitred(float straightness) {
    return straightness >= 2 / (MITRE_LIMIT * MITRE_LIMIT);
  }

  private void trace(int width, boolean filled, float half) {
    if (filled) {
      coverage.begin(width, Coverage.BODY);
      for (int i = 0; i < corners; i++) {
        coverage.lineTo(xs[i], ys[i]);
      }
      coverage.close();
    }
    if (half > 0) {
      // One side of the line forwards and the other backwards, so that only the line is enclosed.
      coverage.begin(width, Coverage.OUTLINE);
      for (int before = corners - 1, i = 0; i < corners; before = i++) {
        join(i, before, i, half);
      }
      coverage.close();
      for (int i = corners - 1; i >= 0; i--) {
        join(i, i, i == 0 ? corners - 1 : i - 1, -half);
      }
      coverage.close();
    }
  }

  /** Takes the outline round a corner, from beside one side to beside the next. */
  private void join(int corner, int from, int to, float offset) {
    float x = xs[corner];
    float y = ys[corner];
    float straightness = straightness(from, to);
    float turn = alongX[from] * alongY[to] - alongY[from] * alongX[to];
    boolean inside = turn < 0;
    // On the inside the two lines meet this far along the sides, if those are so long.
    float needed = 2 * Math.abs(offset * turn);
    boolean meet = needed <= straightness * lengths[from] && needed <= straightness * lengths[to];
    if (isMitred(straightness) && (meet || !inside)) {
      float reach = offset / straightness;
      coverage.lineTo(
          x + (alongY[from] + alongY[to]) * reach, y - (alongX[from] + alongX[to]) * reach);
      return;
    }
    coverage.lineTo(x + alongY[from] * offset, y - alongX[from] * offset);
    if (inside) {
      coverage.lineTo(x, y);
    }
    coverage.lineTo(x + alongY[to] * offset, y - alongX[to] * offset);
  }
}
