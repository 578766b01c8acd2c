package ricochet.geometry.internal;

/** Builds the set of moves that make one convex shape meet another. */
final class Minkowski {
  private Minkowski() {}

  /**
   * Makes {@code out} the hull b - a. Its faces are those of b and the reversed ones of a, merged
   * in order of direction, with parallel faces joined into one.
   */
  static void difference(Hull a, Hull b, Hull out) {
    out.clear(a.count + b.count, a.radius + b.radius);
    int leftA = a.faces();
    int leftB = b.faces();
    if (leftA + leftB == 0) {
      out.add(b.x(0) - a.x(0), b.y(0) - a.y(0), 0, 0);
      return;
    }
    int i = firstFace(a, -1);
    int j = firstFace(b, 1);
    while (leftA + leftB > 0) {
      int order = leftA == 0 ? 1 : leftB == 0 ? -1 : compare(-a.nx(i), -a.ny(i), b.nx(j), b.ny(j));
      out.add(
          b.x(j) - a.x(i),
          b.y(j) - a.y(i),
          order < 0 ? -a.nx(i) : b.nx(j),
          order < 0 ? -a.ny(i) : b.ny(j));
      if (order <= 0) {
        i = a.next(i);
        leftA--;
      }
      if (order >= 0) {
        j = b.next(j);
        leftB--;
      }
    }
  }

  /** Returns the face whose normal, times {@code sign}, comes first round the circle. */
  private static int firstFace(Hull hull, int sign) {
    int last = hull.count - 1;
    boolean before = inFirstHalf(sign * hull.nx(last), sign * hull.ny(last));
    for (int i = 0; i <= last; i++) {
      boolean here = inFirstHalf(sign * hull.nx(i), sign * hull.ny(i));
      if (here && !before) {
        return i;
      }
      before = here;
    }
    return 0;
  }

  /** The circle starts at an odd angle, so that rounding does not part common parallel faces. */
  private static boolean inFirstHalf(double nx, double ny) {
    double side = ny + 0.371 * nx;
    return side > 0 || (side == 0 && nx > 0);
  }

  private static int compare(double ax, double ay, double bx, double by) {
    boolean first = inFirstHalf(ax, ay);
    if (first != inFirstHalf(bx, by)) {
      return first ? -1 : 1;
    }
    double turn = ax * by - ay * bx;
    if (Math.abs(turn) < Hull.SQUARE && ax * bx + ay * by > 0) {
      return 0;
    }
    return turn > 0 ? -1 : 1;
  }
}
