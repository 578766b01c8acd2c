package ricochet.geometry.internal;

import org.jbox2d.collision.Distance;
import org.jbox2d.collision.DistanceInput;
import org.jbox2d.collision.DistanceOutput;
import org.jspecify.annotations.Nullable;
import ricochet.geometry.Gap;
import ricochet.geometry.Vec2;

/**
 * Measures the space between two colliders. JBox2D finds the closest vertices of two pieces, and as
 * it works in floats on at most eight vertices, its search is then finished here in doubles.
 */
final class ClosestPoints {
  private final PiecePairs pairs;
  private final ContactPoint contactPoint;
  private final Distance distance = new Distance();
  private final DistanceInput input = new DistanceInput();
  private final DistanceOutput output = new DistanceOutput();
  private final Distance.SimplexCache simplex = new Distance.SimplexCache();
  private final ContactResult shared = new ContactResult();

  /** The closest points are {@link #part} of the way from vertex [0] to vertex [1] of each core. */
  private final int[] ofA = new int[2];

  private final int[] ofB = new int[2];
  private double part;

  /** The way from a's closest point to b's. */
  private double wayX;

  private double wayY;

  ClosestPoints(PiecePairs pairs, ContactPoint contactPoint) {
    this.pairs = pairs;
    this.contactPoint = contactPoint;
  }

  /** Returns null if there is no pair of pieces, as with a grid that has no tiles. */
  @Nullable Gap between(Placed a, Placed b) {
    pairs.between(a, b, PiecePairs.OneWayRule.ALWAYS_SOLID);
    double least = loadNearest(a, b);
    if (least == Hull.NEVER) {
      return null;
    }
    if (least <= Hull.TINY) {
      contactPoint.inside(shared);
      Vec2 point = Vec2.of(a.x + shared.px, a.y + shared.py);
      return Gap.of(0, point, point);
    }
    estimate();
    polish();
    Vec2 direction = Vec2.of(wayX, wayY).normalized();
    Vec2 origin = Vec2.of(a.x, a.y);
    return Gap.of(
        least,
        closest(pairs.hullA, ofA, direction).plus(origin),
        closest(pairs.hullB, ofB, direction.times(-1)).plus(origin));
  }

  /** Searches ever wider, so that a large grid costs only the cells up to the nearest tile. */
  private double loadNearest(Placed a, Placed b) {
    double everything =
        Math.max(a.maxX(), b.maxX())
            - Math.min(a.minX(), b.minX())
            + Math.max(a.maxY(), b.maxY())
            - Math.min(a.minY(), b.minY());
    double least = Hull.NEVER;
    int pieceA = 0;
    int pieceB = 0;
    for (double reach = pairs.isCompound() ? 1 : everything; ; reach = Math.min(2 * reach, least)) {
      pairs.near(0, 0, reach);
      while (least > 0 && pairs.next()) {
        double gap = pairs.moves.distance(0, 0, least);
        if (gap < least) {
          least = gap;
          pieceA = pairs.pieceA;
          pieceB = pairs.pieceB;
        }
      }
      if (least <= reach || reach >= everything) {
        break;
      }
    }
    if (least < Hull.NEVER) {
      pairs.load(pieceA, pieceB);
    }
    return least;
  }

  private void estimate() {
    int strideA = sample(pairs.hullA, input.proxyA);
    int strideB = sample(pairs.hullB, input.proxyB);
    input.transformA.setIdentity();
    input.transformB.setIdentity();
    input.useRadii = false;
    simplex.count = 0;
    distance.distance(output, simplex, input);
    int second = Math.min(1, simplex.count - 1);
    wayX = Hull.NEVER;
    keepIfCloser(
        simplex.indexA[0] * strideA,
        simplex.indexB[0] * strideB,
        simplex.indexA[second] * strideA,
        simplex.indexB[second] * strideB);
  }

  /** Gives JBox2D as many evenly spaced vertices as it takes, and returns their spacing. */
  private int sample(Hull hull, Distance.DistanceProxy proxy) {
    int stride = (hull.count + proxy.m_vertices.length - 1) / proxy.m_vertices.length;
    proxy.m_count = 0;
    for (int i = 0; i < hull.count; i += stride) {
      proxy.m_vertices[proxy.m_count++].set(
          (float) (hull.x(i) - pairs.hullA.x(0)), (float) (hull.y(i) - pairs.hullA.y(0)));
    }
    return stride;
  }

  /** Trades one pair of vertices for the pair that faces across the gap, while that narrows it. */
  private void polish() {
    boolean closer = true;
    while (closer) {
      int a = pairs.hullA.support(wayX, wayY);
      int b = pairs.hullB.support(-wayX, -wayY);
      int otherA = ofA[1];
      int otherB = ofB[1];
      closer = keepIfCloser(ofA[0], ofB[0], a, b);
      closer |= keepIfCloser(otherA, otherB, a, b);
    }
  }

  private boolean keepIfCloser(int a0, int b0, int a1, int b1) {
    Hull a = pairs.hullA;
    Hull b = pairs.hullB;
    double x = b.x(b0) - a.x(a0);
    double y = b.y(b0) - a.y(a0);
    double dx = b.x(b1) - a.x(a1) - x;
    double dy = b.y(b1) - a.y(a1) - y;
    double squared = dx * dx + dy * dy;
    double along = squared == 0 ? 0 : Math.max(0, Math.min(1, -(x * dx + y * dy) / squared));
    x += dx * along;
    y += dy * along;
    if (!(x * x + y * y < wayX * wayX + wayY * wayY)) {
      return false;
    }
    ofA[0] = a0;
    ofA[1] = a1;
    ofB[0] = b0;
    ofB[1] = b1;
    part = along;
    wayX = x;
    wayY = y;
    return true;
  }

  private Vec2 closest(Hull hull, int[] vertices, Vec2 outwards) {
    return Vec2.of(hull.x(vertices[0]), hull.y(vertices[0]))
        .lerp(Vec2.of(hull.x(vertices[1]), hull.y(vertices[1])), part)
        .plus(outwards.times(hull.radius));
  }
}
