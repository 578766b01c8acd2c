package ricochet.motion.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.collision.internal.BodyColliders;

/**
 * Puts an island of touching bodies to sleep once all of them are still, and wakes it when one of
 * them, or a solid that it touches, changes. A sleeping body is only looked at.
 */
final class Sleep {
  private static final int CALM_STEPS = 20;

  /** In pixels a second. With no gravity nothing creeps, and a slow drift is the game's. */
  private static final double CREEP = 0.5;

  private static final double DRIFT = 1e-3;

  private final ContactGraph graph;
  private final BodyColliders colliders;
  private final TouchGeometry geometry;
  private final List<Body> island = new ArrayList<>();

  Sleep(ContactGraph graph, TouchGeometry geometry) {
    this.graph = graph;
    this.geometry = geometry;
    colliders = graph.colliders;
  }

  void wakeDisturbed() {
    boolean anyAsleep = false;
    for (Body body : graph.bodies) {
      if (body.asleep && isDisturbed(body)) {
        graph.wake(body);
      }
      anyAsleep |= body.asleep;
    }
    if (!anyAsleep) {
      return;
    }
    for (Touch touch : graph.touches) {
      if (touch.a.asleep && !touch.ended && isDisturbed(touch)) {
        graph.wake(touch.a);
      }
    }
  }

  /** Call it when the bodies have been placed. */
  void restCalm() {
    for (Body body : graph.bodies) {
      if (!body.asleep) {
        body.calm = isStill(body) ? body.calm + 1 : 0;
        body.leftX = body.vx();
        body.leftY = body.vy();
      }
    }
    for (Body body : graph.bodies) {
      if (!body.asleep && body.calm >= CALM_STEPS && body.visited != graph.step && gather(body)) {
        for (Body member : island) {
          member.asleep = true;
          member.velocity.set(0, 0);
          member.leftX = member.leftY = 0;
        }
      }
    }
  }

  private boolean isDisturbed(Body body) {
    for (int proxy = body.proxy; proxy != 0; proxy = colliders.next(proxy)) {
      if (colliders.hasChanged(proxy)) {
        return true;
      }
    }
    return body.calm == 0 || body.vx() != 0 || body.vy() != 0 || body.velocity.spin() != 0;
  }

  /** A circle that turns on the spot has not changed, but its surface moves. */
  private boolean isDisturbed(Touch touch) {
    return !touch.isValid(colliders)
        || (touch.b == null
            && (colliders.hasChanged(touch.proxyB)
                || (colliders.radius(touch.proxyB) > 0 && geometry.moves(touch.proxyB))));
  }

  private boolean isStill(Body body) {
    if (body.driven) {
      return false;
    }
    boolean held = body.gravity != 0 && !body.touches.isEmpty();
    double most = held ? CREEP : body.gravity == 0 ? DRIFT : -1;
    return Math.abs(body.vx()) + Math.abs(body.vy()) <= most
        && Math.abs(body.x - body.startX) + Math.abs(body.y - body.startY) <= most * graph.dt
        && body.velocity.spin() == 0;
  }

  /** Lists the island of a body, and says whether all of it may sleep. */
  private boolean gather(Body first) {
    island.clear();
    visit(first);
    boolean calm = true;
    for (int i = 0; i < island.size(); i++) {
      Body body = island.get(i);
      calm &= body.calm >= CALM_STEPS;
      for (Touch touch : body.touches) {
        calm = calm && !isDisturbed(touch);
        visit(touch.a);
        visit(touch.b);
      }
    }
    return calm;
  }

  private void visit(@Nullable Body body) {
    if (body != null && body.visited != graph.step) {
      body.visited = graph.step;
      island.add(body);
    }
  }
}
