package ricochet.motion;

import java.util.function.Consumer;
import ricochet.collision.ColliderComponent;
import ricochet.collision.internal.CollisionWorld;
import ricochet.ecs.Entity;
import ricochet.ecs.EntitySystem;
import ricochet.ecs.Query;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.event.internal.Guard;
import ricochet.geometry.Vec2;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;
import ricochet.spatial.internal.Pose;
import ricochet.spatial.internal.SpaceContext;
import ricochet.spatial.internal.SpatialAccess;

/**
 * The system behind {@link CharacterMover}; a world gets it with its first mover. It runs just
 * after built-in movement, when the platforms have moved, so the collision pass sees movers at
 * rest.
 */
final class Movers extends EntitySystem {
  /** How long a row of movers one solid can push within a step. */
  private static final int MAX_CHAIN = 8;

  private final Guard guard;
  private final MoverShape body;
  private final MoveAndSlide walk;
  private final MovingSolids shoves;
  private final SweepHit unused = new SweepHit();
  private final Pose pose = new Pose();
  private final double stepLength;
  private final Consumer<Entity> catchUp = this::catchUp;
  private final Consumer<Entity> applyVelocity = this::applyVelocityOrRecord;

  private Transform transform = new Transform();
  private double startX;
  private double startY;
  private boolean anyShoved;

  private Movers(World world) {
    super(Query.of(CharacterMover.class));
    guard = EcsAccess.GET.engine(world).guard;
    body = new MoverShape(CollisionWorld.of(world));
    walk = new MoveAndSlide(body);
    shoves = new MovingSolids(body);
    stepLength = 1 / EcsAccess.GET.engine(world).stepsPerSecond;
    setPriority(MOVEMENT_PRIORITY - 1);
  }

  static Movers of(World world) {
    Movers movers = world.system(Movers.class);
    if (movers == null) {
      movers = new Movers(world);
      world.addSystem(movers);
      SpaceContext.of(world).leaveMovementTo(CharacterMover.class);
    }
    return movers;
  }

  @Override
  public void onUpdate(float dt) {
    anyShoved = true;
    for (int round = 0; anyShoved && round < MAX_CHAIN; round++) {
      anyShoved = false;
      entities().forEach(catchUp);
    }
    entities().forEach(applyVelocity);
  }

  Vec2 moveNow(CharacterMover mover, double dx, double dy) {
    if (!mover.entity().isAlive()) {
      return Vec2.ZERO;
    }
    MoverState footing = load(mover);
    shoves.catchUp();
    double fromX = body.shape.x();
    double fromY = body.shape.y();
    footing.clearBlocks();
    footing.steered = true;
    footing.crushed |= footing.squeezed || footing.runOver;
    walk.move(mover, dx, dy, mover.entity().get(Velocity.class));
    store();
    return Vec2.of(body.shape.x() - fromX, body.shape.y() - fromY);
  }

  /** A one-way platform stops only what is above it, so sinking in by a hair is enough. */
  boolean dropThrough(CharacterMover mover) {
    if (!mover.entity().isAlive()) {
      return false;
    }
    MoverState footing = load(mover);
    shoves.catchUp();
    ColliderComponent ground = footing.ground;
    double y = body.shape.y();
    body.shift(0, MoverShape.PROBE);
    boolean free = ground != null && !body.deepest(true, unused);
    if (ground != null && free) {
      footing.dropped = ground.isOneWay() ? ground : null;
      footing.ground = null;
    } else {
      body.shape.moveTo(body.shape.x(), y);
    }
    store();
    return free;
  }

  private void catchUp(Entity entity) {
    if (!entity.has(ColliderComponent.class) || !entity.has(Transform.class)) {
      return; // applyVelocity says so, once.
    }
    load(entity.require(CharacterMover.class));
    shoves.catchUp();
    anyShoved |= body.shape.x() != startX || body.shape.y() != startY;
    store();
  }

  private void applyVelocityOrRecord(Entity entity) {
    try {
      applyVelocity(entity);
    } catch (RuntimeException thrown) {
      guard.record(thrown); // The other movers still move.
    }
  }

  private void applyVelocity(Entity entity) {
    CharacterMover mover = entity.require(CharacterMover.class);
    Velocity velocity = entity.get(Velocity.class);
    Vec2 speed = velocity == null ? Vec2.ZERO : velocity.vector();
    MoverState footing = load(mover);
    if (!footing.steered) {
      footing.clearBlocks();
    }
    walk.move(mover, speed.exactX() * stepLength, speed.exactY() * stepLength, velocity);
    store();
    footing.crushed = footing.squeezed || footing.runOver;
    footing.runOver = false;
    footing.steered = false;
    if (velocity != null) {
      SpatialAccess.GET.spinAndDrag(velocity, transform, stepLength);
    }
  }

  private MoverState load(CharacterMover mover) {
    Entity entity = mover.entity();
    guard.checkThread();
    // Not entity.get: a hook can still read a collider that has left the world.
    ColliderComponent collider = EcsAccess.GET.attached(entity, ColliderComponent.class);
    if (collider == null) {
      throw new IllegalStateException(
          entity + " has a CharacterMover but no body to move. Give it a ColliderComponent.");
    }
    transform = entity.require(Transform.class);
    MoverState footing = mover.footing();
    SpatialAccess.GET.read(transform, pose);
    if (pose.x != footing.restX || pose.y != footing.restY) {
      footing.forgetSolids();
      footing.ground = null;
      footing.dropped = null;
    }
    body.load(collider, footing);
    startX = body.shape.x();
    startY = body.shape.y();
    return footing;
  }

  private void store() {
    MoverState footing = body.footing;
    footing.restX = pose.x + (body.shape.x() - startX);
    footing.restY = pose.y + (body.shape.y() - startY);
    transform.moveTo(footing.restX, footing.restY);
    shoves.remember();
  }
}
