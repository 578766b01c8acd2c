package ricochet.motion.internal;

import static ricochet.geometry.internal.NarrowPhase.SLOP;

import java.util.ArrayList;
import java.util.List;
import ricochet.collision.internal.BodyColliders;
import ricochet.collision.internal.CollisionWorld;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.WorldContext;
import ricochet.event.internal.Guard;
import ricochet.internal.util.Ints;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;
import ricochet.spatial.internal.SpaceContext;
import ricochet.spatial.internal.SpatialAccess;

/**
 * Steps a world's arcade bodies; a world gets it with its first. It runs at the start of the
 * collision pass, when all else has moved:
 *
 * <ol>
 *   <li>the touches that last from the step before take what they hold from the velocities;
 *   <li>the bodies move, and answer the impacts on their way ({@link Flight});
 *   <li>those that end inside each other are answered and parted ({@link Separation});
 *   <li>what is still goes to {@link Sleep}.
 * </ol>
 */
public final class BodyWorld implements Runnable {
  /** A game that changes a velocity by more pixels a second than this is steering it. */
  private static final double DRIVE = 0.5;

  private final List<Body> all = new ArrayList<>();
  private final Class<?> rival;
  private final Guard guard;
  private final BodyColliders colliders;
  private final ContactGraph graph;
  private final TouchGeometry geometry;
  private final ImpulseSolver solver;
  private final Flight flight;
  private final Separation separation;
  private final Sleep sleep;
  private final Ints withSolids = new Ints();
  private final Ints withBodies = new Ints();

  private BodyWorld(World world, Class<?> rival) {
    this.rival = rival;
    CollisionWorld collisions = CollisionWorld.of(world);
    guard = WorldContext.of(world).engine().guard;
    colliders = collisions.bodyColliders;
    graph = new ContactGraph(colliders, 1 / WorldContext.of(world).engine().stepsPerSecond);
    geometry = new TouchGeometry(graph, collisions.narrow());
    solver = new ImpulseSolver(graph);
    ImpactFinder finder = new ImpactFinder(graph, collisions.narrow());
    flight = new Flight(graph, finder);
    separation = new Separation(graph, geometry, solver, finder);
    sleep = new Sleep(graph, geometry);
  }

  /**
   * Returns a world's solver.
   *
   * @param component the class that marks a body
   * @param rival the class of component that moves an entity by other rules
   */
  public static BodyWorld of(World world, Class<?> component, Class<?> rival) {
    BodyColliders colliders = CollisionWorld.of(world).bodyColliders;
    if (colliders.solver() instanceof BodyWorld known) {
      return known;
    }
    BodyWorld bodies = new BodyWorld(world, rival);
    colliders.install(bodies, index -> bodies.graph.bodies.get(index - 1).isAsleep());
    SpaceContext.of(world).leaveMovementTo(component);
    return bodies;
  }

  public Body add(Entity entity) {
    Body body = new Body(entity);
    all.add(body);
    return body;
  }

  @Override
  public void run() {
    load();
    sleep.wakeDisturbed();
    boolean anyAwake = false;
    for (Body body : graph.bodies) {
      if (!body.asleep) {
        anyAwake = true;
        start(body);
      }
    }
    if (anyAwake) {
      holdTouches();
      solver.solveVelocities();
      graph.bodies.forEach(this::launch);
    }
    findPairs();
    if (flight.run()) {
      anyAwake = true;
      findPairs();
    }
    if (anyAwake) {
      finish();
    }
    graph.compact();
  }

  private void load() {
    graph.beginStep();
    int kept = 0;
    for (int i = 0; i < all.size(); i++) {
      Body body = all.get(i);
      body.index = 0;
      if (!body.removed && body.entity.isActive() && hasParts(body)) {
        graph.bodies.add(body);
        body.index = graph.bodies.size();
        body.proxy = colliders.claim(body.entity, body.index);
        body.beginStep();
        checkQuiet(body);
      } else {
        graph.wake(body);
        List.copyOf(body.touches).forEach(graph::end);
      }
      if (!body.removed) {
        all.set(kept++, body);
      }
    }
    if (kept < all.size()) {
      all.subList(kept, all.size()).clear();
    }
    colliders.refit();
  }

  private void checkQuiet(Body body) {
    int sole = body.proxy != 0 && colliders.next(body.proxy) == 0 ? body.proxy : 0;
    body.quiet =
        !body.asleep
            && sole != 0
            && sole == body.soleProxy
            && !colliders.hasChanged(sole)
            && !colliders.isHandled(sole, sole);
    body.soleProxy = sole;
  }

  /** Finds the body's transform and velocity, which a game may swap at any time. */
  private boolean hasParts(Body body) {
    Entity entity = body.entity;
    if (!body.asleep && entity.has(rival)) {
      return refuse(body, " has an ArcadeBody and a CharacterMover, which both move it. Keep one.");
    }
    if (!entity.equals(EcsAccess.GET.entityOf(body.transform))) {
      Transform transform = entity.get(Transform.class);
      if (transform == null) {
        return refuse(body, " has an ArcadeBody but no position. Give it a Transform.");
      }
      body.transform = transform;
    }
    if (!entity.equals(EcsAccess.GET.entityOf(body.velocity))) {
      if (!entity.has(Velocity.class)) {
        entity.add(new Velocity());
      }
      body.velocity = entity.require(Velocity.class);
    }
    return true;
  }

  private boolean refuse(Body body, String fault) {
    guard.record(new IllegalStateException(body.entity + fault));
    return false;
  }

  /** A continuous body that the game has moved by hand is swept along that move too. */
  private void start(Body body) {
    body.driven = Math.abs(body.vx() - body.leftX) + Math.abs(body.vy() - body.leftY) > DRIVE;
    body.velocity.add(0, body.gravity * graph.dt);
    body.continuous = false;
    for (int proxy = body.proxy; proxy != 0; proxy = colliders.next(proxy)) {
      body.continuous |= colliders.isContinuous(proxy);
      colliders.wake(proxy);
    }
    if (body.continuous) {
      body.pathX = colliders.travelled(body.proxy, 0);
      body.pathY = colliders.travelled(body.proxy, 1);
      body.startX = body.x -= body.pathX;
      body.startY = body.y -= body.pathY;
    }
  }

  /** Measures the lasting touches, and delivers those that press. */
  private void holdTouches() {
    for (Touch touch : graph.touches) {
      if (!touch.ended && !touch.a.asleep && !holds(touch)) {
        graph.end(touch);
      }
    }
    if (graph.handled > 0) {
      graph.bodies.forEach(Body::followHandlers);
      for (Touch touch : graph.touches) {
        if (!touch.ended && touch.isDisplaced()) {
          graph.end(touch);
        }
      }
    }
  }

  private boolean holds(Touch touch) {
    if (!(graph.isQuiet(touch) || touch.isValid(colliders))
        || !geometry.update(touch, 0)
        || (touch.b == null && touch.twin() != null)) {
      return false;
    }
    double closing = touch.closing();
    if (touch.bounces(closing, graph.dt) && !touch.isPiled()) {
      return false; // It is answered as a new impact.
    }
    double left = touch.gap - closing * graph.dt;
    boolean presses = left < -SLOP || (touch.load > 0 && left < SLOP);
    return !presses || graph.tell(touch, 0, closing);
  }

  private void launch(Body body) {
    if (!body.asleep && !body.displaced) {
      body.turn(0, body.pathX + body.vx() * graph.dt, body.pathY + body.vy() * graph.dt);
      body.place(body.xAt(1), body.yAt(1));
    }
  }

  private void findPairs() {
    colliders.findPairs(withSolids, withBodies);
    for (int i = 0; i < withSolids.size; i += 2) {
      Body body = graph.bodyOf(withSolids.items[i]);
      if (body != null && (!body.asleep || colliders.hasChanged(withSolids.items[i + 1]))) {
        body.nearSolid = true;
      }
    }
  }

  private void finish() {
    for (Body body : graph.bodies) {
      body.turn(1, 0, 0);
    }
    separation.meet(withBodies);
    if (graph.handled > 0) {
      graph.bodies.forEach(Body::followHandlers);
      sleep.wakeDisturbed();
    }
    separation.run();
    for (Body body : graph.bodies) {
      if (!body.asleep) {
        body.place(body.x, body.y);
        SpatialAccess.GET.spinAndDrag(body.velocity, body.transform, graph.dt);
      }
    }
    sleep.restCalm();
  }
}
