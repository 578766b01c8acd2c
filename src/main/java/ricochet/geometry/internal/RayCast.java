package ricochet.geometry.internal;

import static ricochet.geometry.internal.Hull.NEVER;
import static ricochet.geometry.internal.Hull.SQUARE;
import static ricochet.geometry.internal.Hull.TINY;
import static ricochet.geometry.internal.NarrowPhase.HAIR;
import static ricochet.geometry.internal.NarrowPhase.SLOP;

/** Tests points and rays. The point is side a of the pairs, so their moves are b's own pieces. */
final class RayCast {
  private final PiecePairs pairs;
  private final InnerEdges innerEdges;
  private final Placed point = new Placed();
  private double dx;
  private double dy;

  /** Whether the ray starts within the slop under an outer face. */
  private boolean onSurface;

  RayCast(PiecePairs pairs) {
    this.pairs = pairs;
    innerEdges = new InnerEdges(pairs, HAIR);
  }

  static boolean circle(
      double cx,
      double cy,
      double radius,
      double ox,
      double oy,
      double dx,
      double dy,
      double max,
      ContactResult out) {
    double x = cx - ox;
    double y = cy - oy;
    if (Math.abs(x * dy - y * dx) > radius + TINY || radius == 0) {
      return false;
    }
    double squared = x * x + y * y;
    double distance = 0;
    if (radius > SLOP && squared < (radius - SLOP) * (radius - SLOP)) {
      out.begin(-dx, -dy, 0);
    } else {
      distance = x * dx + y * dy > TINY ? Hull.enterCircle(x, y, radius, dx, dy) : NEVER;
      if (!inRange(distance, max)) {
        return false;
      }
      double nx = dx * distance - x;
      double ny = dy * distance - y;
      double length = Math.sqrt(nx * nx + ny * ny);
      out.begin(length > 0 ? nx / length : -dx, length > 0 ? ny / length : -dy, 0);
    }
    out.along(ox, oy, dx, dy, Math.min(distance, max));
    return true;
  }

  private static boolean inRange(double distance, double max) {
    return distance < NEVER && distance <= max + TINY;
  }

  boolean contains(Placed target, double x, double y, ContactResult out) {
    point.moveTo(x, y);
    pairs.between(point, target, PiecePairs.OneWayRule.ALWAYS_SOLID);
    pairs.near(0, 0, HAIR);
    while (pairs.next()) {
      if (ownsOrigin(pairs.moves)) {
        out.piece = pairs.tile();
        return true;
      }
    }
    return false;
  }

  /** A face that looks up or straight left owns its points, so a shared border has one owner. */
  private static boolean ownsOrigin(Hull hull) {
    if (hull.radius > 0) {
      return hull.distance(0, 0, TINY) <= TINY;
    }
    for (int i = 0; i < hull.count; i++) {
      boolean owned = Math.abs(hull.ny(i)) > SQUARE ? hull.ny(i) < 0 : hull.nx(i) < 0;
      if (hull.above(i, 0, 0) > (owned ? TINY : -TINY)) {
        return false;
      }
    }
    return true;
  }

  boolean ray(
      Placed target,
      double ox,
      double oy,
      double directionX,
      double directionY,
      double max,
      ContactResult out) {
    dx = directionX;
    dy = directionY;
    point.moveTo(ox, oy);
    pairs.between(point, target, PiecePairs.OneWayRule.ABOVE_NOW);
    double distance = hitsAtOnce(out) ? 0 : firstHit(max, out);
    if (distance == NEVER) {
      return false;
    }
    out.along(ox, oy, dx, dy, Math.min(distance, max));
    return true;
  }

  /** Tells whether the ray starts inside, or on the surface without leaving it. */
  private boolean hitsAtOnce(ContactResult out) {
    onSurface = false;
    boolean entered = false;
    int tile = -1;
    double steepest = SQUARE;
    out.begin(-dx, -dy, 0);
    pairs.near(0, 0, 2 * HAIR);
    while (pairs.next()) {
      Hull hull = pairs.moves;
      double gap = hull.distance(0, 0, 2 * HAIR);
      if (gap > 2 * HAIR || (pairs.oneWay != 0 && dy <= 0)) {
        continue;
      }
      if (gap < -SLOP || pairs.oneWay != 0) {
        out.begin(pairs.oneWay != 0 ? 0 : -dx, pairs.oneWay != 0 ? -1 : -dy, 0);
        out.piece = pairs.tile();
        return true;
      }
      if (hull.radius > 0) {
        onSurface = true;
        out.begin(hull.normalX, hull.normalY, 0);
        return out.nx * dx + out.ny * dy < (hull.face < 0 ? -SQUARE : SQUARE);
      }
      boolean leaving = false;
      for (int i = 0; i < hull.count; i++) {
        if (hull.above(i, 0, 0) >= -SLOP && innerEdges.isOuter(i, 0, 0)) {
          onSurface = true;
          double outwards = hull.nx(i) * dx + hull.ny(i) * dy;
          leaving |= outwards > SQUARE;
          if (outwards < steepest) {
            steepest = outwards;
            out.begin(hull.nx(i), hull.ny(i), 0);
          }
        }
      }
      if (!leaving && !entered && hull.distance(dx * HAIR, dy * HAIR, TINY) <= TINY) {
        entered = true;
        tile = pairs.tile();
      }
    }
    out.piece = tile;
    return entered && (!onSurface || steepest < SQUARE);
  }

  private double firstHit(double max, ContactResult out) {
    double best = NEVER;
    double bestRank = NEVER;
    pairs.ahead(dx, dy, max);
    while (pairs.next()) {
      Hull hull = pairs.moves;
      double distance = hull.enter(0, 0, dx, dy, 0);
      if (!inRange(distance, max) || distance >= bestRank || isLeftBehind(hull, distance)) {
        continue;
      }
      double nx = hull.normalX;
      double ny = hull.normalY;
      double rank = distance;
      if (pairs.oneWay != 0) {
        if (dy <= 0 || (ny >= -TINY && pairs.overhang + dy * distance > SLOP)) {
          continue;
        }
        nx = 0;
        ny = -1;
      } else if (hull.radius == 0) {
        int face = innerEdges.struck(hull.face, dx * distance, dy * distance, dx, dy, HAIR);
        if (face >= 0) {
          nx = hull.nx(face);
          ny = hull.ny(face);
        } else if (onSurface && hull.enter(0, 0, dx, dy, -SLOP) == NEVER) {
          continue; // It crosses a seam on its way out of the surface that it started under.
        } else {
          rank += SLOP;
        }
      }
      if (rank < bestRank) {
        best = distance;
        bestRank = rank;
        pairs.limit(rank);
        out.begin(nx, ny, 0);
        out.piece = pairs.tile();
      }
    }
    return best;
  }

  /** Tells whether the ray starts in or on this piece, which {@link #hitsAtOnce} has judged. */
  private boolean isLeftBehind(Hull hull, double distance) {
    return hull.radius > 0 ? onSurface : distance < 0 || hull.exit <= HAIR;
  }
}
