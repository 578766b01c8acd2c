package ricochet.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.List;
import javax.management.JMException;
import javax.management.ObjectName;
import ricochet.Game;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.collision.CollisionEvent;
import ricochet.geometry.Shape;
import ricochet.render.ShapeComponent;

/** Ricochet's use of memory, in bytes. */
record Footprint(double perActor, double perIdleStep) {
  static Footprint measure() {
    return new Footprint(heapPerActor(), idleGarbage());
  }

  /** The live heap of a running swarm of 100,000, with the broad phase and the contacts. */
  private static double heapPerActor() {
    List<Body> bodies = Layout.swarm(100_000).bodies;
    Game game = new Game();
    game.on(CollisionEvent.class, event -> {});
    game.step(1);
    long before = liveHeap();
    for (Body body : bodies) {
      game.spawn(new Ball(body.radius, body.vx, body.vy), body.x, body.y);
    }
    game.step(30);
    try {
      return (double) (liveHeap() - before) / bodies.size();
    } finally {
      // The bodies were in the first reading, so they must not be collected before the second.
      Reference.reachabilityFence(bodies);
      game.close();
    }
  }

  /** 5,000 overlapping pairs fly in formation, so everything moves and nothing begins or ends. */
  private static double idleGarbage() {
    Game game = new Game();
    Tally tally = new Tally();
    game.on(CollisionEvent.class, event -> tally.begins++);
    for (int pair = 0; pair < 5000; pair++) {
      int column = pair % 100;
      int row = pair / 100;
      game.spawn(new Ball(4, 90, 50), 30 * column, 30 * row);
      game.spawn(new Ball(4, 90, 50), 30 * column + 5, 30 * row);
    }
    ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    int steps = 1000;
    game.step(steps);
    long before = thread.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < steps; i++) {
      game.step(1);
    }
    long garbage = thread.getCurrentThreadAllocatedBytes() - before;
    if (tally.begins != 5000) {
      throw new IllegalStateException(
          "The idle scene should raise only its 5000 opening events, but raised " + tally.begins);
    }
    game.close();
    return (double) garbage / steps;
  }

  /**
   * The bytes of all live objects, from the total line of the JVM's class histogram. The heap's own
   * figure would count each large array as whole regions.
   */
  static long liveHeap() {
    try {
      Object histogram =
          ManagementFactory.getPlatformMBeanServer()
              .invoke(
                  new ObjectName("com.sun.management:type=DiagnosticCommand"),
                  "gcClassHistogram",
                  new Object[] {null},
                  new String[] {String[].class.getName()});
      String text = histogram.toString().strip();
      return Long.parseLong(text.substring(text.lastIndexOf(' ') + 1));
    } catch (JMException e) {
      throw new IllegalStateException("This JVM gives no class histogram. Use HotSpot.", e);
    }
  }

  /** A moving actor with a circle of its own, which it both collides as and shows. */
  private static final class Ball extends Actor {
    private final float vx;
    private final float vy;

    Ball(double radius, double vx, double vy) {
      this.vx = (float) vx;
      this.vy = (float) vy;
      Shape circle = Shape.circle(radius);
      attach(new ColliderComponent(circle, "ball").overlaps("ball"));
      attach(new ShapeComponent(circle));
    }

    @Override
    public void tick(float dt) {
      moveBy(vx * dt, vy * dt);
    }
  }
}
