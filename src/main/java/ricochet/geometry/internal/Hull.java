package ricochet.geometry.internal;

/**
 * Scratch space for one convex shape: a core (a point, a segment or a polygon) grown by a radius.
 *
 * <p>Vertices run clockwise on the screen. Face i joins vertex i to the next one, and its outward
 * unit normal (nx, ny) has the tangent (-ny, nx). A segment has two faces and a point has none.
 */
final class Hull {
  /** Lengths below this, in pixels, are rounding. */
  static final double TINY = 1e-9;

  /** Unit vectors whose dot product is below this are at right angles. */
  static final double SQUARE = 1e-11;

  static final double NEVER = Double.POSITIVE_INFINITY;

  private double[] data = new double[4 * 16];
  int count;
  double radius;

  /** The face that {@link #distance} or {@link #enter} found, or -1 for a corner. */
  int face;

  /** The outward normal there. */
  double normalX;

  double normalY;

  /** Where the line given to {@link #enter} leaves a hull that has no rounding. */
  double exit;

  /** The bounds, after {@link #measure}. */
  double minX;

  double minY;
  double maxX;
  double maxY;

  void clear(int capacity, double newRadius) {
    if (data.length < 4 * capacity) {
      data = new double[8 * capacity];
    }
    count = 0;
    radius = newRadius;
  }

  void add(double x, double y, double nx, double ny) {
    int at = 4 * count++;
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = nx;
    data[at + 3] = ny;
  }

  double x(int i) {
    return data[4 * i];
  }

  double y(int i) {
    return data[4 * i + 1];
  }

  double nx(int i) {
    return data[4 * i + 2];
  }

  double ny(int i) {
    return data[4 * i + 3];
  }

  int faces() {
    return count == 1 ? 0 : count;
  }

  int next(int i) {
    return i + 1 == count ? 0 : i + 1;
  }

  int previous(int i) {
    return (i == 0 ? count : i) - 1;
  }

  /** Returns how far a point lies outside the line of the core's face i. */
  double above(int i, double px, double py) {
    return (px - x(i)) * nx(i) + (py - y(i)) * ny(i);
  }

  /** Returns how far a point lies along face i from its start. */
  double along(int i, double px, double py) {
    return (py - y(i)) * nx(i) - (px - x(i)) * ny(i);
  }

  double length(int i) {
    return along(i, x(next(i)), y(next(i)));
  }

  /** Returns the vertex farthest along a direction. */
  int support(double dx, double dy) {
    int best = 0;
    for (int i = 1; i < count; i++) {
      if ((x(i) - x(best)) * dx + (y(i) - y(best)) * dy > 0) {
        best = i;
      }
    }
    return best;
  }

  /** Returns how far the hull, with its rounding, reaches along a unit direction. */
  double reach(double dx, double dy) {
    int i = support(dx, dy);
    return x(i) * dx + y(i) * dy + radius;
  }

  /** Returns its extent along a unit direction. */
  double breadth(double dx, double dy) {
    return reach(dx, dy) + reach(-dx, -dy);
  }

  boolean isLevelBox() {
    for (int i = 0; i < count; i++) {
      if (nx(i) != 0 && ny(i) != 0) {
        return false;
      }
    }
    return radius == 0;
  }

  void measure() {
    minX = -reach(-1, 0);
    minY = -reach(0, -1);
    maxX = reach(1, 0);
    maxY = reach(0, 1);
  }

  /**
   * Of two equally short ways out, tells whether the first wins: the more vertical does, then the
   * one that leads up, then the one that leads left.
   */
  static boolean preferred(double x, double y, double otherX, double otherY) {
    double steeper = Math.abs(y) - Math.abs(otherY);
    if (Math.abs(steeper) > TINY) {
      return steeper > 0;
    }
    return Math.abs(y - otherY) > TINY ? y < otherY : x < otherX - TINY;
  }

  /**
   * Returns the distance of a point from the surface, negative inside, and finds the face and
   * normal there. Beyond {@code enough} it may return a lower bound and find nothing.
   */
  double distance(double px, double py, double enough) {
    double highest = -NEVER;
    int best = -1;
    for (int i = 0, faces = faces(); i < faces; i++) {
      double above = above(i, px, py);
      if (above - radius > enough) {
        return above - radius;
      }
      if (above > highest + TINY
          || (above > highest - TINY && preferred(nx(i), ny(i), nx(best), ny(best)))) {
        highest = above;
        best = i;
      }
    }
    if (highest < -TINY && best >= 0) {
      found(best);
      return highest - radius;
    }
    return distanceOutside(px, py, best, highest) - radius;
  }

  /** The nearest point of the core is on the face that the point is highest above, or a vertex. */
  private double distanceOutside(double px, double py, int best, double highest) {
    if (best >= 0) {
      double along = along(best, px, py);
      if (along >= -TINY && along <= length(best) + TINY) {
        found(best);
        return highest;
      }
    }
    double least = NEVER;
    for (int i = 0; i < count; i++) {
      // A face can still be nearest here, if it is all but parallel to the highest.
      double along = count == 1 ? 0 : along(i, px, py);
      boolean onFace = along > 0 && along < length(i) && above(i, px, py) >= -TINY;
      double dx = onFace ? above(i, px, py) * nx(i) : px - x(i);
      double dy = onFace ? above(i, px, py) * ny(i) : py - y(i);
      if (dx * dx + dy * dy < least) {
        least = dx * dx + dy * dy;
        face = onFace ? i : -1;
        normalX = dx;
        normalY = dy;
      }
    }
    double distance = Math.sqrt(least);
    if (face >= 0) {
      found(face);
    } else if (distance > TINY) {
      normalX /= distance;
      normalY /= distance;
    } else if (best >= 0) {
      found(best);
    } else {
      normalX = -1;
      normalY = 0;
    }
    return distance;
  }

  private void found(int i) {
    face = i;
    normalX = nx(i);
    normalY = ny(i);
  }

  /**
   * Returns how far a ray from outside goes before it meets this hull grown by {@code grow}, or
   * {@link #NEVER}, and finds the face and normal there. A tangent counts. With no rounding left,
   * the ray may start inside, and the answer is then negative.
   */
  double enter(double ox, double oy, double dx, double dy, double grow) {
    double round = radius + grow;
    if (round > 0) {
      return enterRound(ox, oy, dx, dy, round);
    }
    if (count < 3) {
      return NEVER;
    }
    double enter = -NEVER;
    exit = NEVER;
    for (int i = 0; i < count; i++) {
      double above = above(i, ox, oy) - round;
      double closing = -(nx(i) * dx + ny(i) * dy);
      if (closing < -SQUARE) {
        exit = Math.min(exit, above / closing);
      } else if (closing <= SQUARE) {
        if (above > (grow == 0 ? TINY : 0)) {
          return NEVER;
        }
      } else if (above / closing > enter) {
        enter = above / closing;
        found(i);
      }
    }
    return exit >= 0 && enter <= exit + TINY ? enter : NEVER;
  }

  private double enterRound(double ox, double oy, double dx, double dy, double round) {
    for (int i = 0, faces = faces(); i < faces; i++) {
      double above = above(i, ox, oy) - round;
      double closing = -(nx(i) * dx + ny(i) * dy);
      if (closing > SQUARE && above >= 0) {
        double distance = above / closing;
        double along = along(i, ox + dx * distance, oy + dy * distance);
        if (along >= -TINY && along <= length(i) + TINY) {
          found(i);
          return distance;
        }
      }
    }
    double first = NEVER;
    for (int i = 0; i < count; i++) {
      double distance = enterCircle(x(i) - ox, y(i) - oy, round, dx, dy);
      if (distance < first) {
        first = distance;
        face = -1;
        normalX = ox + dx * distance - x(i);
        normalY = oy + dy * distance - y(i);
      }
    }
    if (first < NEVER) {
      double length = Math.sqrt(normalX * normalX + normalY * normalY);
      normalX = length > 0 ? normalX / length : -dx;
      normalY = length > 0 ? normalY / length : -dy;
    }
    return first;
  }

  /** Returns how far a ray from (0, 0), outside the circle at (cx, cy), goes before it meets it. */
  static double enterCircle(double cx, double cy, double radius, double dx, double dy) {
    double ahead = cx * dx + cy * dy;
    double aside = Math.abs(cx * dy - cy * dx);
    if (ahead <= 0 || aside > radius + TINY) {
      return NEVER;
    }
    return Math.max(0, ahead - Math.sqrt(Math.max(0, (radius - aside) * (radius + aside))));
  }
}
