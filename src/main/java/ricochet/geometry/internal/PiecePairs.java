package ricochet.geometry.internal;

import static ricochet.geometry.internal.NarrowPhase.SLOP;

/**
 * Visits each pair of convex pieces, one of a and one of b, that may meet. It leaves out one-way
 * pieces that the other side did not start above. All coordinates are relative to a's origin, which
 * keeps them exact far from the world's.
 */
final class PiecePairs {
  /** When the other side must have been above a one-way piece. */
  enum OneWayRule {
    ABOVE_AT_STEP_START,
    ABOVE_NOW,
    /** As above for a level box. Any other piece of b is visited as a {@link #slope}. */
    ABOVE_NOW_OR_SLOPE,
    ALWAYS_SOLID
  }

  /** A margin that leaves out what is only touched, such as the floor under a walker. */
  static final double DEEP = -SLOP / 2;

  final Hull hullA = new Hull();
  final Hull hullB = new Hull();

  /** The moves of a that make the two pieces meet. */
  final Hull moves = new Hull();

  /** The y of the normal from a to b if one piece is one-way, else 0. */
  int oneWay;

  /** Whether b's piece is one-way but is left for the caller to judge by its surface. */
  boolean slope;

  /** How far the other side's bottom is below the one-way piece's top. */
  double overhang;

  int pieceA;
  int pieceB;

  private final ConvexPieces ofA = new ConvexPieces();
  private final ConvexPieces ofB = new ConvexPieces();
  private Placed a = new Placed();
  private Placed b = a;
  private OneWayRule above = OneWayRule.ABOVE_NOW;
  private double offsetX;
  private double offsetY;
  private double shiftX;
  private double shiftY;
  private double marginX;
  private double marginY;
  private double dx;
  private double dy;

  void between(Placed first, Placed second, OneWayRule rule) {
    a = first;
    b = second;
    above = rule;
    offsetX = b.x - a.x;
    offsetY = b.y - a.y;
  }

  void between(PiecePairs other) {
    between(other.a, other.b, other.above);
  }

  boolean isCompound() {
    return a.isCompound() || b.isCompound();
  }

  /** Starts on the pairs that are within {@code reach} of each other once a is moved by (x, y). */
  void near(double x, double y, double reach) {
    marginX = reach;
    marginY = reach;
    start(x, y, 0, 0, 0);
  }

  /** Starts on the pairs that may meet while a moves along a unit direction. */
  void ahead(double directionX, double directionY, double distance) {
    marginX = 2 * SLOP;
    marginY = 2 * SLOP;
    start(0, 0, directionX, directionY, distance);
  }

  /** Does the same, less those that a move along an axis only slides past and cannot enter. */
  void inTheWay(double directionX, double directionY, double distance) {
    marginX = directionX == 0 ? DEEP : 2 * SLOP;
    marginY = directionY == 0 ? DEEP : 2 * SLOP;
    start(0, 0, directionX, directionY, distance);
  }

  private void start(double x, double y, double directionX, double directionY, double distance) {
    shiftX = x - offsetX;
    shiftY = y - offsetY;
    dx = directionX;
    dy = directionY;
    if (!a.isCompound()) {
      ofA.stop();
      ofA.limit = distance;
      loadA(0);
      startB(a.left, a.top, a.right, a.bottom);
      return;
    }
    ofA.box(
        b.left - shiftX - marginX,
        b.top - shiftY - marginY,
        b.right - shiftX + marginX,
        b.bottom - shiftY + marginY);
    ofA.start(a, -dx, -dy, distance);
    ofB.stop();
  }

  /** Gives up the pairs that cannot meet within this distance. */
  void limit(double distance) {
    ofA.limit = Math.min(ofA.limit, distance);
    ofB.limit = ofA.limit;
  }

  boolean next() {
    while (true) {
      while (ofB.next()) {
        if (loadB(ofB.index)) {
          return true;
        }
      }
      if (!ofA.next()) {
        return false;
      }
      loadA(ofA.index);
      hullA.measure();
      startB(hullA.minX, hullA.minY, hullA.maxX, hullA.maxY);
    }
  }

  /** Starts on the pieces of b that a piece of a with these bounds may meet. */
  private void startB(double left, double top, double right, double bottom) {
    ofB.box(
        left + shiftX - marginX,
        top + shiftY - marginY,
        right + shiftX + marginX,
        bottom + shiftY + marginY);
    ofB.start(b, dx, dy, ofA.limit);
  }

  /** Loads one pair, outside a visit. */
  void load(int ofFirst, int ofSecond) {
    loadA(ofFirst);
    loadB(ofSecond);
  }

  /** Returns the tile in the current pair, or -1. */
  int tile() {
    return a.grid != null ? a.grid.cellOf(pieceA) : b.grid != null ? b.grid.cellOf(pieceB) : -1;
  }

  private void loadA(int piece) {
    pieceA = piece;
    a.load(piece, 0, 0, hullA);
  }

  private boolean loadB(int piece) {
    pieceB = piece;
    b.load(piece, offsetX, offsetY, hullB);
    oneWay = 0;
    boolean oneWayB = isOneWay(b, pieceB, a);
    slope = oneWayB && above == OneWayRule.ABOVE_NOW_OR_SLOPE && !hullB.isLevelBox();
    if (oneWayB && !slope) {
      oneWay = 1;
      overhang = bottom(a, hullA, 0) - top(b, hullB, offsetY);
    }
    if (isOneWay(a, pieceA, b)) {
      double other = bottom(b, hullB, offsetY) - top(a, hullA, 0);
      // Of two one-way pieces, each would have to have begun above the other.
      overhang = oneWay == 0 ? other : Hull.NEVER;
      oneWay = -1;
    }
    if (oneWay != 0) {
      double fallen = above == OneWayRule.ABOVE_AT_STEP_START ? oneWay * (a.trailY - b.trailY) : 0;
      if (overhang - fallen > SLOP) {
        return false;
      }
    }
    Minkowski.difference(hullA, hullB, moves);
    return true;
  }

  private boolean isOneWay(Placed side, int piece, Placed other) {
    return (side.oneWay || (side.grid != null && side.grid.at(piece).oneWay()))
        && above != OneWayRule.ALWAYS_SOLID
        && !other.seesOneWayAsSolid;
  }

  /** A shape is above or below as a whole; a grid, tile by tile. */
  private static double top(Placed side, Hull piece, double y) {
    return side.grid != null ? -piece.reach(0, -1) : y + side.top;
  }

  private static double bottom(Placed side, Hull piece, double y) {
    return side.grid != null ? piece.reach(0, 1) : y + side.bottom;
  }
}
