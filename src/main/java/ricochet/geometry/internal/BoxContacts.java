package ricochet.geometry.internal;

import static ricochet.geometry.internal.Hull.TINY;
import static ricochet.geometry.internal.NarrowPhase.SLOP;

/** Short cuts for a box against a box or a circle. Each begins its answer if there is contact. */
final class BoxContacts {
  private BoxContacts() {}

  static boolean boxes(Placed a, Placed b, ContactResult out) {
    double x = b.x - a.x;
    double y = b.y - a.y;
    double cos = Math.abs(a.cos * b.cos + a.sin * b.sin);
    double sin = Math.abs(a.cos * b.sin - a.sin * b.cos);
    out.depth = Hull.NEVER;
    return axis(a.cos, a.sin, x, y, a.sizeX + cos * b.sizeX + sin * b.sizeY, out)
        && axis(-a.sin, a.cos, x, y, a.sizeY + sin * b.sizeX + cos * b.sizeY, out)
        && axis(b.cos, b.sin, x, y, b.sizeX + cos * a.sizeX + sin * a.sizeY, out)
        && axis(-b.sin, b.cos, x, y, b.sizeY + sin * a.sizeX + cos * a.sizeY, out);
  }

  /** Tests a box and a circle, either of which may be a. */
  static boolean boxAndCircle(Placed a, Placed b, ContactResult out) {
    Placed box = a.kind == Placed.Kind.BOX ? a : b;
    double radius = a.radius + b.radius;
    double x = b.x - a.x;
    double y = b.y - a.y;
    double u = box.cos * x + box.sin * y;
    double v = box.cos * y - box.sin * x;
    double pastU = Math.abs(u) - box.sizeX;
    double pastV = Math.abs(v) - box.sizeY;
    if (pastU <= TINY || pastV <= TINY) {
      out.depth = Hull.NEVER;
      return axis(box.cos, box.sin, x, y, box.sizeX + radius, out)
          && axis(-box.sin, box.cos, x, y, box.sizeY + radius, out);
    }
    double distance = Math.sqrt(pastU * pastU + pastV * pastV);
    if (radius - distance <= SLOP) {
      return false;
    }
    double nu = Math.copySign(pastU, u) / distance;
    double nv = Math.copySign(pastV, v) / distance;
    out.begin(box.turnedX(nu, nv), box.turnedY(nu, nv), radius - distance);
    return true;
  }

  /**
   * Tells whether two shapes overlap along a unit axis, when their centres are (x, y) apart and
   * their half sizes along it add up to {@code span}. Keeps the axis if it is the best way out yet.
   */
  private static boolean axis(
      double nx, double ny, double x, double y, double span, ContactResult out) {
    double apart = x * nx + y * ny;
    double depth = span - Math.abs(apart);
    if (depth <= SLOP) {
      return false;
    }
    if (depth < out.depth + TINY) {
      boolean flip = Math.abs(apart) < TINY ? Hull.preferred(nx, ny, -nx, -ny) : apart < 0;
      double sign = flip ? -1 : 1;
      if (depth < out.depth - TINY || Hull.preferred(-sign * nx, -sign * ny, -out.nx, -out.ny)) {
        out.begin(sign * nx, sign * ny, depth);
      }
    }
    return true;
  }
}
