package ricochet.geometry.internal;

import static ricochet.geometry.internal.Hull.NEVER;
import static ricochet.geometry.internal.Hull.TINY;
import static ricochet.geometry.internal.NarrowPhase.HAIR;
import static ricochet.geometry.internal.NarrowPhase.SLOP;

/**
 * Sweeps one collider at another, as a ray through the moves that make their pieces meet.
 *
 * <p>Each pair has two distances: where it first touches, and where it becomes {@link
 * NarrowPhase#SLOP} deep. The second decides whether there is a hit and on which face, so a corner
 * that is only brushed never counts as a wall. The first is the one reported.
 */
final class ShapeCast {
  /** What a sweep found. */
  enum Result {
    MISS,
    HIT,
    STARTS_INSIDE
  }

  /** A hit this near the end of a face is on its corner. */
  private static final double CORNER = 0.01;

  /** The cosine of 50 degrees, less a little. A one-way surface this level is always a top. */
  private static final double GENTLE = 0.642;

  private final PiecePairs pairs;
  private final InnerEdges innerEdges;
  private final ContactPoint contactPoint;
  private double dx;
  private double dy;
  private double length;

  /** The distance that the best hit so far is ordered by. */
  private double bestRank;

  /** How far that hit is from the ends of its face, which settles ties. */
  private double bestRoom;

  ShapeCast(PiecePairs pairs, ContactPoint contactPoint) {
    this.pairs = pairs;
    this.contactPoint = contactPoint;
    innerEdges = new InnerEdges(pairs, 0);
  }

  Result cast(Placed a, double moveX, double moveY, Placed b, ContactResult out) {
    length = Math.sqrt(moveX * moveX + moveY * moveY);
    if (length == NEVER) {
      length = Math.min(StrictMath.hypot(moveX, moveY), Double.MAX_VALUE);
    }
    dx = length > 0 ? moveX / length : 0;
    dy = length > 0 ? moveY / length : 0;
    bestRank = NEVER;
    if (a.kind == Placed.Kind.CIRCLE && b.kind == Placed.Kind.CIRCLE && passesBy(a, b)) {
      return Result.MISS;
    }
    pairs.between(
        a,
        b,
        a.followsOneWaySlopes
            ? PiecePairs.OneWayRule.ABOVE_NOW_OR_SLOPE
            : PiecePairs.OneWayRule.ABOVE_NOW);
    pairs.inTheWay(dx, dy, length);
    while (pairs.next()) {
      double gap = pairs.moves.distance(0, 0, SLOP);
      if (gap < -SLOP) {
        if (pairs.slope) {
          continue;
        }
        return Result.STARTS_INSIDE;
      }
      if (length > 0) {
        sweepPair(gap, out);
      }
    }
    if (bestRank == NEVER) {
      return Result.MISS;
    }
    out.px += a.x;
    out.py += a.y;
    return Result.HIT;
  }

  /** Tells whether two circles plainly stay out of each other, as most neighbours in a crowd do. */
  private boolean passesBy(Placed a, Placed b) {
    double x = b.x - a.x;
    double y = b.y - a.y;
    double along = x * dx + y * dy;
    double nearest = along < 0 ? 0 : along > length ? length : along;
    x -= nearest * dx;
    y -= nearest * dy;
    double deep = a.radius + b.radius - SLOP + 100 * HAIR;
    return x * x + y * y > deep * deep;
  }

  private void sweepPair(double gap, ContactResult out) {
    Hull hull = pairs.moves;
    // Just under the slop, so that rounding cannot leave a move that missed in contact.
    double deep = hull.enter(0, 0, dx, dy, Math.min(HAIR - SLOP, gap - TINY));
    if (deep > length) {
      return;
    }
    int face = hull.face;
    double first = gap <= SLOP ? 0 : Math.min(deep, hull.enter(0, 0, dx, dy, 0));
    if (first > bestRank + TINY) {
      return;
    }
    double x = dx * first;
    double y = dy * first;
    hull.distance(x, y, NEVER);
    face = face >= 0 ? face : hull.face;
    boolean outer = face >= 0;
    if (pairs.oneWay != 0) {
      if (!landsOnTop(y)) {
        return;
      }
    } else if (outer) {
      int struck = innerEdges.struck(face, x, y, dx, dy, SLOP);
      outer = struck >= 0;
      face = outer ? struck : face;
    }
    if (pairs.slope && ((face >= 0 && !outer) || !isTop(face))) {
      return;
    }
    double room = face < 0 ? -NEVER : room(face, x, y);
    // An inner face or a rounded corner gives way to whatever is touched before it is deep.
    double rank = outer ? first : deep;
    if (rank < bestRank - TINY || (rank <= bestRank + TINY && room > bestRoom + TINY)) {
      bestRank = rank;
      bestRoom = room;
      pairs.limit(rank + TINY);
      report(face, first, out);
      boolean corner = !outer || (hull.radius == 0 && room < CORNER);
      out.rank = (corner ? Math.max(first, deep) : first) / length;
    }
  }

  /**
   * A one-way piece stops what falls on it, and not what falls past it and then enters its side.
   */
  private boolean landsOnTop(double fallen) {
    return dy * pairs.oneWay > 0
        && (pairs.overhang + fallen * pairs.oneWay <= SLOP
            || pairs.moves.normalY * pairs.oneWay < -TINY);
  }

  /**
   * Tells whether a one-way slope is met on its upper side. A steep surface counts if it is most of
   * what shows from above, so the length of a plank does and its end does not.
   */
  private boolean isTop(int face) {
    double nx = face >= 0 ? pairs.moves.nx(face) : pairs.moves.normalX;
    double ny = face >= 0 ? pairs.moves.ny(face) : pairs.moves.normalY;
    Hull piece = pairs.hullB;
    return -ny >= GENTLE || piece.breadth(-ny, nx) * -ny > piece.breadth(nx, ny) * Math.abs(nx);
  }

  private double room(int face, double x, double y) {
    double along = pairs.moves.along(face, x, y);
    return Math.min(along, pairs.moves.length(face) - along);
  }

  /** The hull still holds the normal at the place of the first touch. */
  private void report(int face, double distance, ContactResult out) {
    Hull hull = pairs.moves;
    if (pairs.oneWay != 0) {
      out.begin(0, pairs.oneWay, 0);
    } else if (face >= 0) {
      out.begin(-hull.nx(face), -hull.ny(face), 0);
    } else {
      out.begin(-hull.normalX, -hull.normalY, 0);
    }
    out.time = Math.max(0, distance / length);
    out.piece = pairs.tile();
    contactPoint.facing(-hull.normalX, -hull.normalY, dx * distance, dy * distance, out);
  }
}
