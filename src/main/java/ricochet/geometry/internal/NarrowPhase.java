package ricochet.geometry.internal;

import org.jspecify.annotations.Nullable;
import ricochet.geometry.Gap;
import ricochet.geometry.internal.Placed.Kind;

/**
 * Exact tests on placed shapes. A world has one, which holds all scratch space and never calls out.
 * Only {@link #gap} allocates.
 *
 * <p>Touching is not contact: depth must exceed {@link #SLOP}. An empty shape meets nothing, and
 * two grids never meet. A concave polygon or a grid is one shape with no inner edges. A one-way
 * shape or tile meets only what had its bottom at or above its top, within the slop, when the step
 * began (in a cast or ray, when the move began), and then with a vertical normal.
 */
public final class NarrowPhase {
  /** How deep, in pixels, two shapes may be and still only touch. */
  public static final double SLOP = 0.001;

  /** Far less than the slop, and far more than rounding a million pixels from the origin. */
  static final double HAIR = 1e-7;

  /** With more pairs of pieces than this, a manifold costs far more than a {@link #locate}. */
  private static final int MANY_PAIRS = 24;

  private final PiecePairs pairs = new PiecePairs();
  private final ContactPoint contactPoint = new ContactPoint(pairs);
  private final ShapeCast shapeCast = new ShapeCast(pairs, contactPoint);
  private final RayCast rays = new RayCast(pairs);
  private final ContactResult unused = new ContactResult();

  // Many worlds never need these two, and they are the costly ones to make.
  private @Nullable Penetration penetration;
  private @Nullable ClosestPoints gaps;

  /** Does {@link #touch} for two circles. With one centre, their normal is (1, 0). */
  public static boolean circles(
      double ax, double ay, double ar, double bx, double by, double br, ContactResult out) {
    double x = bx - ax;
    double y = by - ay;
    double squared = x * x + y * y;
    if (squared >= (ar + br) * (ar + br) || ar == 0 || br == 0) {
      return false;
    }
    double distance = Math.sqrt(squared);
    double depth = ar + br - distance;
    if (depth <= SLOP) {
      return false;
    }
    boolean apart = distance > Hull.TINY;
    out.begin(apart ? x / distance : 1, apart ? y / distance : 0, depth);
    double middle = ContactPoint.middle(distance, ar, br);
    out.px = ax + out.nx * middle;
    out.py = ay + out.ny * middle;
    return true;
  }

  /** Does {@link #ray} for a circle. */
  public static boolean rayCircle(
      double cx,
      double cy,
      double r,
      double ox,
      double oy,
      double dx,
      double dy,
      double max,
      ContactResult out) {
    return RayCast.circle(cx, cy, r, ox, oy, dx, dy, max, out);
  }

  /** Tells whether {@link #touch} would find contact, without measuring it. */
  public boolean intersects(Placed a, Placed b) {
    if (!mayMeet(a, b)) {
      return false;
    }
    if (isPlain(a) && isPlain(b)) {
      return convex(a, b, unused);
    }
    pairs.between(a, b, PiecePairs.OneWayRule.ABOVE_AT_STEP_START);
    pairs.near(0, 0, PiecePairs.DEEP);
    while (pairs.next()) {
      if (pairs.moves.distance(0, 0, -SLOP) < -SLOP) {
        return true;
      }
    }
    return false;
  }

  /**
   * Measures contact: the normal from a to b, the depth of the shortest move that separates them,
   * and a point inside both. Of equally short moves the more vertical wins.
   *
   * <p>In an inner corner of a concave shape or a grid, that move leaves both walls at once, so its
   * normal lies between theirs. The point and the tile are those of the deepest piece.
   */
  public boolean touch(Placed a, Placed b, ContactResult out) {
    return touch(a, b, PiecePairs.OneWayRule.ABOVE_AT_STEP_START, out);
  }

  /** Tells whether {@link #touch} may have to search its way out of many pieces. */
  public static boolean isCostly(Placed a, Placed b) {
    return a.piecesAgainst(b) * b.piecesAgainst(a) > MANY_PAIRS;
  }

  /** Does {@link #touch} for a {@linkplain #isCostly costly} pair, less the normal and depth. */
  public boolean locate(Placed a, Placed b, ContactResult out) {
    return mayMeet(a, b) && deepest(a, b, PiecePairs.OneWayRule.ABOVE_AT_STEP_START, out);
  }

  private boolean touch(Placed a, Placed b, PiecePairs.OneWayRule above, ContactResult out) {
    if (!mayMeet(a, b)) {
      return false;
    }
    if (!isPlain(a) || !isPlain(b)) {
      return compound(a, b, above, out);
    }
    if (!convex(a, b, out)) {
      return false;
    }
    if (a.kind != Kind.CIRCLE || b.kind != Kind.CIRCLE) {
      if (hasShortCut(a) && hasShortCut(b)) {
        loadConvex(a, b);
      }
      contactPoint.inside(out);
      out.px += a.x;
      out.py += a.y;
    }
    return true;
  }

  /**
   * Tells whether a point is inside, and sets only {@code out.piece}. Top and left edges are inside
   * and bottom and right ones are not, so a shared border belongs to one tile. A circle's or
   * capsule's whole rim is inside. One-way counts as solid.
   */
  public boolean contains(Placed a, double x, double y, ContactResult out) {
    return !a.isEmpty() && rays.contains(a, x, y, out);
  }

  /**
   * Finds where a ray with a unit direction first meets a shape within {@code max}, which may be
   * infinite. The time is the distance, and the normal points out of the surface.
   *
   * <p>A tangent counts, and so does a hit at exactly {@code max}. From inside, the hit is at
   * distance 0 and its normal faces back. From the surface, or up to the slop under it, a ray that
   * leaves misses that surface and any other hits it at distance 0.
   */
  public boolean ray(
      Placed a, double ox, double oy, double dx, double dy, double max, ContactResult out) {
    if (a.kind == Kind.CIRCLE && !a.oneWay) {
      return rayCircle(a.x, a.y, a.radius, ox, oy, dx, dy, max, out);
    }
    return !a.isEmpty() && rays.ray(a, ox, oy, dx, dy, max, out);
  }

  /**
   * Moves a by (dx, dy) at b, which stands still. It hits exactly when the move would take it more
   * than the slop into b: sliding along, grazing, leaving or just reaching a surface is a miss.
   *
   * <p>The time is that of the first touch, or 0 if they start within the slop of touching. The
   * normal is from a to b, the point is on both at that time, and the depth is 0. If they start in
   * contact, the answer is that of {@link #touch}, so its depth exceeds the slop. To choose between
   * hits on several colliders, compare {@link ContactResult#rank}.
   */
  public boolean cast(Placed a, double dx, double dy, Placed b, ContactResult out) {
    if (!canPair(a, b)) {
      return false;
    }
    ShapeCast.Result result = shapeCast.cast(a, dx, dy, b, out);
    if (result != ShapeCast.Result.STARTS_INSIDE) {
      return result == ShapeCast.Result.HIT;
    }
    // A short cut can round the other way at exactly the slop; the pieces themselves cannot.
    return touch(a, b, PiecePairs.OneWayRule.ABOVE_NOW, out)
        || compound(a, b, PiecePairs.OneWayRule.ABOVE_NOW, out);
  }

  /**
   * Returns the distance and the closest points; one-way counts as solid. Returns null if either
   * side is empty or has no tiles, and for two grids.
   */
  public @Nullable Gap gap(Placed a, Placed b) {
    if (gaps == null) {
      gaps = new ClosestPoints(pairs, contactPoint);
    }
    return canPair(a, b) ? gaps.between(a, b) : null;
  }

  /**
   * Returns no more than the distance between the two, and no more than {@code enough}; a negative
   * number if they intersect. One-way counts as solid.
   */
  public double clearance(Placed a, Placed b, double enough) {
    double least = enough;
    if (canPair(a, b)) {
      pairs.between(a, b, PiecePairs.OneWayRule.ALWAYS_SOLID);
      pairs.near(0, 0, enough);
      while (least >= -SLOP && pairs.next()) {
        least = Math.min(least, pairs.moves.distance(0, 0, least));
      }
    }
    return least;
  }

  private static boolean canPair(Placed a, Placed b) {
    return !a.isEmpty() && !b.isEmpty() && (a.grid == null || b.grid == null);
  }

  private static boolean mayMeet(Placed a, Placed b) {
    double x = b.x - a.x;
    double y = b.y - a.y;
    return a.right > x + b.left
        && a.left < x + b.right
        && a.bottom > y + b.top
        && a.top < y + b.bottom
        && canPair(a, b);
  }

  private static boolean isPlain(Placed side) {
    return !side.oneWay && !side.isCompound();
  }

  private static boolean hasShortCut(Placed side) {
    return side.kind == Kind.CIRCLE || side.kind == Kind.BOX;
  }

  /** Finds the normal and depth of two convex shapes. With no short cut, it leaves them loaded. */
  private boolean convex(Placed a, Placed b, ContactResult out) {
    if (hasShortCut(a) && hasShortCut(b)) {
      if (a.kind != b.kind) {
        return BoxContacts.boxAndCircle(a, b, out);
      }
      return a.kind == Kind.BOX
          ? BoxContacts.boxes(a, b, out)
          : circles(a.x, a.y, a.radius, b.x, b.y, b.radius, out);
    }
    loadConvex(a, b);
    Hull moves = pairs.moves;
    double depth = -moves.distance(0, 0, -SLOP);
    if (depth <= SLOP) {
      return false;
    }
    out.begin(-moves.normalX, -moves.normalY, depth);
    return true;
  }

  private void loadConvex(Placed a, Placed b) {
    pairs.between(a, b, PiecePairs.OneWayRule.ALWAYS_SOLID);
    pairs.load(0, 0);
  }

  private boolean compound(Placed a, Placed b, PiecePairs.OneWayRule above, ContactResult out) {
    if (!deepest(a, b, above, out)) {
      return false;
    }
    int tile = out.piece;
    penetration().solve(out);
    out.piece = tile;
    return true;
  }

  /** Loads the deepest pair of pieces, and gives its tile and point. */
  private boolean deepest(Placed a, Placed b, PiecePairs.OneWayRule above, ContactResult out) {
    pairs.between(a, b, above);
    if (!penetration().loadDeepest(0, 0, SLOP)) {
      return false;
    }
    int tile = pairs.tile();
    contactPoint.inside(out);
    out.px += a.x;
    out.py += a.y;
    out.piece = tile;
    return true;
  }

  private Penetration penetration() {
    if (penetration == null) {
      penetration = new Penetration(pairs);
    }
    return penetration;
  }
}
