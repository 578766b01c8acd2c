package ricochet.geometry.internal;

import static ricochet.geometry.internal.Hull.TINY;

/**
 * Tells the outer faces of a pair of pieces from inner ones, by probing for another piece there.
 */
final class InnerEdges {
  /** How near to its end a face is probed. At the very end, inner and outer faces are one point. */
  private static final double INSET = 0.01;

  private final PiecePairs pairs;
  private final PiecePairs others = new PiecePairs();
  private final double clearance;

  /**
   * Judges the current pair of {@code pairs}. A shape needs no clearance, since it overlaps the
   * piece behind an inner face. A point only touches that piece, and is probed a little off the
   * face.
   */
  InnerEdges(PiecePairs pairs, double clearance) {
    this.pairs = pairs;
    this.clearance = clearance;
  }

  /** Tells whether a face is outer where it passes (x, y). */
  boolean isOuter(int face, double x, double y) {
    if (!pairs.isCompound()) {
      return true;
    }
    // Another piece can end just here, so it is enough for the face to be open on one side.
    double along = pairs.moves.along(face, x, y);
    return isOpen(face, along - INSET) || isOpen(face, along + INSET);
  }

  private boolean isOpen(int face, double wanted) {
    Hull hull = pairs.moves;
    double length = hull.length(face);
    double inset = Math.min(INSET, length / 2);
    double along = Math.max(inset, Math.min(length - inset, wanted));
    double out = hull.radius + clearance;
    double probeX = hull.x(face) + hull.nx(face) * out - hull.ny(face) * along;
    double probeY = hull.y(face) + hull.ny(face) * out + hull.nx(face) * along;
    others.between(pairs);
    others.near(probeX, probeY, NarrowPhase.HAIR);
    while (others.next()) {
      if (others.moves.distance(probeX, probeY, clearance) < clearance - 10 * TINY) {
        return false;
      }
    }
    return true;
  }

  /**
   * Returns the outer face that a move along (dx, dy) strikes at (x, y): this one, or else a
   * neighbour that passes within {@code tolerance}. Returns -1 if there is none.
   */
  int struck(int face, double x, double y, double dx, double dy, double tolerance) {
    if (isOuter(face, x, y)) {
      return face;
    }
    Hull hull = pairs.moves;
    for (int side = 0; side < 2; side++) {
      int other = side == 0 ? hull.next(face) : hull.previous(face);
      if (hull.nx(other) * dx + hull.ny(other) * dy < -Hull.SQUARE
          && hull.above(other, x, y) - hull.radius >= -tolerance
          && isOuter(other, x, y)) {
        return other;
      }
    }
    return -1;
  }
}
