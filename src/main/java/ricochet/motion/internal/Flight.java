package ricochet.motion.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import ricochet.collision.internal.BodyColliders;
import ricochet.geometry.Bounds;

/**
 * Takes the bodies along their paths, answering one impact at a time, in time order. Each leg is
 * cast before it is taken, so no speed carries a body into a solid that stands still.
 */
final class Flight {
  /** After so many impacts in one step a body stays where it is. */
  private static final int MOST_TURNS = ImpactFinder.WEDGED + 4;

  private final ContactGraph graph;
  private final BodyColliders colliders;
  private final ImpactFinder finder;
  private final PriorityQueue<Impact> queue = new PriorityQueue<>();
  private final List<Body> turned = new ArrayList<>();

  Flight(ContactGraph graph, ImpactFinder finder) {
    this.graph = graph;
    this.finder = finder;
    colliders = graph.colliders;
  }

  /** Says whether any body had an impact. Each transform must be at the end of its body's path. */
  boolean run() {
    queue.clear();
    turned.clear();
    for (Body body : graph.bodies) {
      if (body.nearSolid
          || (!body.asleep && (body.continuous || !body.isCovered(colliders, body.x, body.y)))) {
        predict(body);
      }
    }
    while (!queue.isEmpty()) {
      Impact impact = queue.remove();
      Body a = impact.touch().a;
      Body b = impact.touch().b;
      if (a.version != impact.versionA()) {
        continue;
      }
      if (impact.handled() != graph.handled || (b != null && b.version != impact.versionB())) {
        a.followHandlers();
        predict(a);
      } else {
        answer(impact);
        goOn(a);
        goOn(b);
      }
    }
    for (Body body : turned) {
      startPath(body, body.startX, body.startY); // The pass sweeps it from there for overlaps.
    }
    return !turned.isEmpty();
  }

  private void predict(Body body) {
    Impact impact = body.displaced ? null : finder.alongPath(body);
    if (impact != null) {
      queue.add(impact);
    }
  }

  private void answer(Impact impact) {
    Touch touch = impact.touch();
    Body a = touch.a;
    Body b = touch.b;
    double time = impact.time();
    arrive(a, time);
    arrive(b, time);
    Touch known = touch.twin();
    if (known != null && known.told == graph.step) {
      touch.told = graph.step;
    } else if (!graph.tell(touch, time, touch.closing())) {
      if (known != null) {
        graph.end(known);
      }
      return;
    }
    graph.wake(a);
    graph.wake(b);
    double before = pathsClosing(touch);
    double closing = touch.closing();
    boolean rests = b == null && touch.surfaceX == 0 && touch.surfaceY == 0;
    boolean haltsA = (rests || b != null) && hasComeFar(a, touch.proxyA);
    if (closing > 0) {
      touch.rebound(closing, parting(touch, closing, time, haltsA));
    }
    redirect(a, haltsA);
    if (b != null) {
      redirect(b, hasComeFar(b, touch.proxyB));
    } else {
      // A turning surface curves towards a straight path, which must clear it all the same.
      double left = Math.max(0, impact.approach() + pathsClosing(touch) - before);
      a.turn(time, a.pathX - left * touch.nx, a.pathY - left * touch.ny);
    }
    touch.anchor(time);
    if (known != null) {
      touch.load = known.load;
      touch.grip = known.a.equals(a) ? known.grip : 0;
      graph.end(known);
    }
    graph.add(touch);
  }

  /**
   * Returns the speed at which two part. A step's gravity is all added at its start, so off a solid
   * the speed is corrected to the moment of impact: a bounce of 1 then keeps its height.
   */
  private double parting(Touch touch, double closing, double time, boolean halts) {
    if (!touch.bounces(closing, graph.dt)) {
      return 0;
    }
    double pull = touch.b == null ? touch.a.gravity * touch.ny * graph.dt : 0;
    double late = pull * (time - 0.5);
    return Math.max(0, touch.bounce() * (closing + late) + (halts ? pull / 2 : late));
  }

  /** Puts a body at an impact, which is where the handlers see it. */
  private void arrive(@Nullable Body body, double time) {
    if (body != null) {
      body.turn(time, body.pathX, body.pathY);
      body.place(body.x, body.y);
      if (body.turns++ == 0) {
        turned.add(body);
      }
    }
  }

  /**
   * The pass sweeps a continuous collider for overlaps along one straight line. So a body that has
   * come farther than its own width ends its move at an impact, and that line is its true path.
   */
  private boolean hasComeFar(Body body, int proxy) {
    if (!body.continuous) {
      return false;
    }
    double x = body.x - body.startX;
    double y = body.y - body.startY;
    Bounds box = colliders.collider(proxy).bounds();
    double width = Math.min(box.width(), box.height());
    return x * x + y * y > width * width;
  }

  private void redirect(Body body, boolean halts) {
    double dt = halts ? 0 : graph.dt;
    body.turn(body.since, body.vx() * dt, body.vy() * dt);
  }

  private void goOn(@Nullable Body body) {
    if (body == null) {
      return;
    }
    body.followHandlers();
    if (body.turns >= MOST_TURNS || body.displaced) {
      body.turn(body.since, 0, 0);
      return;
    }
    body.place(body.xAt(1), body.yAt(1));
    startPath(body, body.x, body.y);
    predict(body);
  }

  private void startPath(Body body, double x, double y) {
    if (body.displaced) {
      return;
    }
    for (int proxy = colliders.first(body.entity); proxy != 0; proxy = colliders.next(proxy)) {
      colliders.startPathAt(proxy, x, y);
    }
  }

  private static double pathsClosing(Touch touch) {
    return touch.a.pathX * touch.nx + touch.a.pathY * touch.ny;
  }
}
