package ricochet.motion.internal;

import static ricochet.geometry.internal.NarrowPhase.SLOP;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import ricochet.collision.internal.BodyColliders;
import ricochet.internal.util.Ints;

/**
 * Parts the bodies that intersect where their paths end. That moves them and gives them no speed,
 * and each such move is cast at the solids, which so have the last word under any pressure.
 */
final class Separation {
  /** The most solids that one push may slide along; it ends at the last. */
  private static final int MOST_SLIDES = 4;

  /** A push of fewer pixels than this is rounding. */
  private static final double REST = 1e-9;

  private final ContactGraph graph;
  private final BodyColliders colliders;
  private final TouchGeometry geometry;
  private final ImpulseSolver solver;
  private final ImpactFinder finder;
  private final List<Touch> met = new ArrayList<>();
  private final Comparator<Touch> order;

  Separation(
      ContactGraph graph, TouchGeometry geometry, ImpulseSolver solver, ImpactFinder finder) {
    this.graph = graph;
    this.geometry = geometry;
    this.solver = solver;
    this.finder = finder;
    colliders = graph.colliders;
    order =
        Comparator.<Touch>comparingLong(touch -> colliders.order(touch.proxyA))
            .thenComparingLong(touch -> colliders.order(touch.proxyB));
  }

  /** Delivers and answers the new contacts among pairs of bodies' proxies, in id order. */
  void meet(Ints pairs) {
    met.clear();
    for (int i = 0; i < pairs.size; i += 3) {
      int proxyA = pairs.items[i];
      int proxyB = pairs.items[i + 1];
      Body a = graph.bodyOf(proxyA);
      Body b = graph.bodyOf(proxyB);
      if (a != null && a.touch(proxyA, proxyB) != null) {
        colliders.hold(pairs.items[i + 2], proxyA, proxyB);
      } else if (a != null && b != null && !(a.asleep && b.asleep)) {
        Touch touch = new Touch(colliders, a, proxyA, b, proxyB);
        if (geometry.meet(touch, b) && !graph.isVetoed(proxyA, proxyB, touch.piece)) {
          met.add(touch);
        }
      }
    }
    met.sort(order);
    for (Touch touch : met) {
      if (touch.isValid(colliders) && (touch.gap >= -SLOP || answer(touch))) {
        graph.wake(touch.a);
        graph.wake(touch.b);
        graph.add(touch);
      }
    }
  }

  void run() {
    for (Touch touch : graph.touches) {
      boolean mayEnd = touch.b == null || graph.handled > 0;
      if (mayEnd && !touch.ended && !touch.a.asleep && !lasts(touch)) {
        graph.end(touch);
      }
    }
    solver.solvePositions();
    for (Body body : graph.bodies) {
      double dx = solver.x(body) - body.x;
      double dy = solver.y(body) - body.y;
      if (Math.abs(dx) + Math.abs(dy) > REST && !body.displaced) {
        if (body.nearSolid || !body.isCovered(colliders, body.x + dx, body.y + dy)) {
          slide(body, dx, dy);
        } else {
          body.x += dx;
          body.y += dy;
        }
      }
    }
  }

  private boolean answer(Touch touch) {
    if (!graph.tell(touch, 1, touch.closing())) {
      return false;
    }
    double closing = touch.closing();
    if (closing > 0) {
      touch.rebound(closing, touch.bounces(closing, graph.dt) ? touch.bounce() * closing : 0);
    }
    return true;
  }

  private boolean lasts(Touch touch) {
    if (graph.handled > 0 && (touch.isDisplaced() || !touch.isValid(colliders))) {
      return false;
    }
    return touch.b != null
        || !(colliders.hasChanged(touch.proxyB) || touch.a.turns > 0)
        || geometry.update(touch, 1);
  }

  private void slide(Body body, double pushX, double pushY) {
    double dx = pushX;
    double dy = pushY;
    for (int i = 0; i < MOST_SLIDES && Math.abs(dx) + Math.abs(dy) > REST; i++) {
      Impact impact = finder.alongPush(body, dx, dy);
      double part = impact == null ? 1 : impact.time();
      body.x += dx * part;
      body.y += dy * part;
      if (impact == null) {
        return;
      }
      Touch touch = impact.touch();
      if (touch.twin() == null) {
        touch.anchor(1);
        graph.add(touch);
      }
      dx = (dx - impact.approach() * touch.nx) * (1 - part);
      dy = (dy - impact.approach() * touch.ny) * (1 - part);
    }
  }
}
