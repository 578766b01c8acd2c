package ricochet.motion.internal;

import static ricochet.geometry.internal.NarrowPhase.SLOP;

import ricochet.collision.internal.BodyColliders;
import ricochet.collision.internal.SurfaceMotion;
import ricochet.geometry.internal.ContactResult;
import ricochet.geometry.internal.NarrowPhase;
import ricochet.geometry.internal.Placed;

/** Measures touches: those that last, and those between two bodies that have just met. */
final class TouchGeometry {
  /** A touch lasts while its two are no more than this many pixels apart. */
  private static final double MARGIN = 0.5;

  /** Normals whose dot product is below this differ by more than a slow creep makes them. */
  private static final double SAME = 1 - 1e-8;

  private final BodyColliders colliders;
  private final NarrowPhase narrow;
  private final SurfaceMotion surface;
  private final double dt;
  private final Placed placedA = new Placed();
  private final Placed placedB = new Placed();
  private final ContactResult found = new ContactResult();

  TouchGeometry(ContactGraph graph, NarrowPhase narrow) {
    this.narrow = narrow;
    colliders = graph.colliders;
    surface = colliders.newSurface();
    dt = graph.dt;
  }

  boolean moves(int solid) {
    return surface.load(solid).moves();
  }

  /** Measures a touch again at a time of the step, and says whether it lasts. */
  boolean update(Touch touch, double time) {
    Body a = touch.a;
    Body b = touch.b;
    boolean lasts;
    if (b != null && areCircles(touch)) {
      lasts = circles(touch, b, time) <= MARGIN;
    } else {
      colliders.place(touch.proxyA, a.xAt(time), a.yAt(time), placedA);
      if (b != null) {
        colliders.place(touch.proxyB, b.xAt(time), b.yAt(time), placedB);
      } else {
        surface.load(touch.proxyB).place(time, placedB);
      }
      if (b != null || surface.turn == 0) {
        colliders.bringNear(touch.proxyA, placedA, touch.proxyB, placedB);
      }
      lasts = probe(touch);
      if (b == null) {
        touch.surfaceX = surface.speedX(touch.py, time) / dt;
        touch.surfaceY = surface.speedY(touch.px, time) / dt;
      }
    }
    touch.anchor(time);
    return lasts;
  }

  /**
   * Measures two bodies that have ended their paths, and says whether they intersect or lie flush.
   * If they began the step apart, the normal is that of the place where they met.
   */
  boolean meet(Touch touch, Body b) {
    Body a = touch.a;
    colliders.place(touch.proxyA, a.x, a.y, placedA).trail(0, a.y - a.startY);
    colliders.place(touch.proxyB, b.x, b.y, placedB).trail(0, b.y - b.startY);
    colliders.bringNear(touch.proxyA, placedA, touch.proxyB, placedB);
    if (narrow.touch(placedA, placedB, found)) {
      touch.set(found, -found.depth);
      if (!a.displaced && !b.displaced) {
        traceBack(touch, b);
      }
    } else if (!lieFlush(touch, b)) {
      return false;
    }
    touch.anchor(1);
    return true;
  }

  private void traceBack(Touch touch, Body b) {
    Body a = touch.a;
    double dx = (a.x - a.startX) - (b.x - b.startX);
    double dy = (a.y - a.startY) - (b.y - b.startY);
    placedA.moveTo(placedA.x() - dx, placedA.y() - dy);
    if (narrow.cast(placedA, dx, dy, placedB, found) && found.depth == 0) {
      touch.set(found, -(1 - found.time) * (dx * found.nx + dy * found.ny));
    }
  }

  /** Finds a stack that was built with no gaps, before any of it has sunk into the rest. */
  private boolean lieFlush(Touch touch, Body b) {
    if (areCircles(touch)) {
      return circles(touch, b, 1) <= BodyColliders.FLUSH;
    }
    double wide = Math.min(placedA.maxX() - placedB.minX(), placedB.maxX() - placedA.minX());
    double high = Math.min(placedA.maxY() - placedB.minY(), placedB.maxY() - placedA.minY());
    if (Math.min(wide, high) < -BodyColliders.FLUSH) {
      return false;
    }
    double dx = wide < high ? Math.signum(placedB.x() - placedA.x()) : 0;
    double dy = wide < high ? 0 : Math.signum(placedB.y() - placedA.y());
    if (!narrow.cast(placedA, 2 * SLOP * dx, 2 * SLOP * dy, placedB, found)) {
      return false;
    }
    touch.set(found, 0);
    return true;
  }

  private boolean areCircles(Touch touch) {
    return colliders.radius(touch.proxyA) > 0 && colliders.radius(touch.proxyB) > 0;
  }

  /** Returns the gap. Two on one centre keep the normal that they had. */
  private double circles(Touch touch, Body b, double time) {
    double ax = touch.a.xAt(time);
    double ay = touch.a.yAt(time);
    double x = colliders.shortWay(touch.proxyA, touch.proxyB, 0, b.xAt(time) - ax);
    double y = colliders.shortWay(touch.proxyA, touch.proxyB, 1, b.yAt(time) - ay);
    double distance = Math.sqrt(x * x + y * y);
    double radius = colliders.radius(touch.proxyA);
    if (distance > BodyColliders.FLUSH) {
      double inverse = 1 / distance;
      touch.nx = x * inverse;
      touch.ny = y * inverse;
    }
    touch.gap = distance - radius - colliders.radius(touch.proxyB);
    touch.px = ax + touch.nx * (radius + touch.gap / 2);
    touch.py = ay + touch.ny * (radius + touch.gap / 2);
    return touch.gap;
  }

  /** Feels along the old normal, which keeps a floor and a wall of one solid apart. */
  private boolean probe(Touch touch) {
    if (!narrow.cast(placedA, touch.nx * MARGIN, touch.ny * MARGIN, placedB, found)) {
      return false;
    }
    double alike = touch.nx * found.nx + touch.ny * found.ny;
    double gap = found.depth > 0 ? -found.depth : found.time * MARGIN * alike;
    if (found.depth == 0 && alike < SAME && (touch.b == null || gap > SLOP)) {
      return false; // It has gone over an edge, which may be a seam with a face beside it.
    }
    if (alike < 0.5) {
      touch.load = touch.grip = 0;
    }
    touch.set(found, gap);
    return true;
  }
}
