package ricochet.geometry.internal;

import static ricochet.geometry.internal.Hull.TINY;

/** Finds a point that the current pair of pieces share, relative to a's origin. */
final class ContactPoint {
  /** The most faces that are clipped against unasked; others only if the point is outside them. */
  private static final int FIRST_CUTS = 8;

  private final PiecePairs pairs;
  private double[] xy = new double[64];
  private double[] spare = new double[64];
  private int size;
  private double low;
  private double high;

  ContactPoint(PiecePairs pairs) {
    this.pairs = pairs;
  }

  /** Finds a point in the middle of the overlap of two pieces that meet. */
  void inside(ContactResult out) {
    Hull a = pairs.hullA;
    Hull b = pairs.hullB;
    Hull moves = pairs.moves;
    double depth = moves.radius > 0 ? -moves.distance(0, 0, Hull.NEVER) : Hull.NEVER;
    if (depth <= moves.radius + TINY) {
      double nx = -moves.normalX;
      double ny = -moves.normalY;
      facing(nx, ny, 0, 0, out);
      sink(a, -nx * depth / 2, -ny * depth / 2, out);
      sink(b, nx * depth / 2, ny * depth / 2, out);
    } else if (a.count == 2 && b.count == 2) {
      double from = b.above(0, a.x(0), a.y(0));
      double part = from / (from - b.above(0, a.x(1), a.y(1)));
      out.px = a.x(0) + (a.x(1) - a.x(0)) * part;
      out.py = a.y(0) + (a.y(1) - a.y(0)) * part;
    } else if (b.count < 3 || (a.count > 2 && a.count < b.count)) {
      clip(b, a, out);
    } else {
      clip(a, b, out);
    }
  }

  /** Moves a point on a polygon's surface into it by (x, y), unless it is too thin there. */
  private static void sink(Hull hull, double x, double y, ContactResult out) {
    if (hull.radius == 0 && hull.distance(out.px + x, out.py + y, 0) < 0) {
      out.px += x;
      out.py += y;
    }
  }

  /**
   * Finds the point between two cores that face each other along a normal from a to b, once a has
   * moved by (x, y). Where faces lie together it is the middle of what they share.
   */
  void facing(double nx, double ny, double x, double y, ContactResult out) {
    Hull a = pairs.hullA;
    Hull b = pairs.hullB;
    double levelA = front(a, nx, ny) + x * nx + y * ny;
    double lowA = low + y * nx - x * ny;
    double highA = high + y * nx - x * ny;
    double apart = -front(b, -nx, -ny) - levelA;
    double across = (Math.max(lowA, -high) + Math.min(highA, -low)) / 2;
    double level = levelA + middle(apart, a.radius, b.radius);
    out.px = nx * level - ny * across;
    out.py = ny * level + nx * across;
  }

  /** Returns how far from the first of two cores the middle of their rounding's overlap is. */
  static double middle(double apart, double firstRadius, double secondRadius) {
    return (Math.max(0, apart - secondRadius) + Math.min(apart, firstRadius)) / 2;
  }

  /** Returns how far a core reaches along a normal, and notes the span of its front across it. */
  private double front(Hull hull, double nx, double ny) {
    double level = hull.reach(nx, ny) - hull.radius;
    low = Hull.NEVER;
    high = -Hull.NEVER;
    for (int i = 0; i < hull.count; i++) {
      if (hull.x(i) * nx + hull.y(i) * ny >= level - NarrowPhase.HAIR) {
        double across = hull.y(i) * nx - hull.x(i) * ny;
        low = Math.min(low, across);
        high = Math.max(high, across);
      }
    }
    return level;
  }

  /** Cuts one core down by the faces of a polygon until the mean of its vertices is inside. */
  private void clip(Hull subject, Hull polygon, ContactResult out) {
    size = 0;
    reserve(2 * subject.count);
    for (int i = 0; i < subject.count; i++) {
      xy[size++] = subject.x(i);
      xy[size++] = subject.y(i);
    }
    int stride = (polygon.count + FIRST_CUTS - 1) / FIRST_CUTS;
    for (int face = 0; face < polygon.count; face += stride) {
      cut(polygon, face);
    }
    mean(out);
    for (int tries = stride > 1 ? polygon.count : 0; tries > 0; tries--) {
      int worst = 0;
      for (int face = 1; face < polygon.count; face++) {
        if (polygon.above(face, out.px, out.py) > polygon.above(worst, out.px, out.py)) {
          worst = face;
        }
      }
      if (polygon.above(worst, out.px, out.py) <= 2 * TINY) {
        return;
      }
      cut(polygon, worst);
      mean(out);
    }
  }

  private void reserve(int values) {
    if (xy.length < values) {
      xy = new double[2 * values];
    }
  }

  /** Keeps what lies behind a face. If rounding would leave nothing, it keeps everything. */
  private void cut(Hull polygon, int face) {
    if (spare.length < 2 * size) {
      spare = new double[4 * size];
    }
    int kept = 0;
    double lastX = xy[size - 2];
    double lastY = xy[size - 1];
    double last = polygon.above(face, lastX, lastY) - TINY;
    for (int i = 0; i < size; i += 2) {
      double here = polygon.above(face, xy[i], xy[i + 1]) - TINY;
      if ((last > 0) != (here > 0)) {
        double part = last / (last - here);
        spare[kept++] = lastX + (xy[i] - lastX) * part;
        spare[kept++] = lastY + (xy[i + 1] - lastY) * part;
      }
      lastX = xy[i];
      lastY = xy[i + 1];
      last = here;
      if (here <= 0) {
        spare[kept++] = lastX;
        spare[kept++] = lastY;
      }
    }
    if (kept > 0) {
      double[] old = xy;
      xy = spare;
      spare = old;
      size = kept;
    }
  }

  private void mean(ContactResult out) {
    double x = 0;
    double y = 0;
    for (int i = 0; i < size; i += 2) {
      x += xy[i];
      y += xy[i + 1];
    }
    out.px = 2 * x / size;
    out.py = 2 * y / size;
  }
}
