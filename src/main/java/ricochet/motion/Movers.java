package ricochet.motion;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Response;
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
  private final Guard guard;
  private final CollisionWorld collisions;
  private final MoverShape body;
  private final BodyFit fit;
  private final PushQueue pushes;
  private final MoveAndSlide walk;
  private final MovingSolids shoves;
  private final SweepHit unused = new SweepHit();
  private final Pose pose = new Pose();
  private final double stepLength;
  private final Consumer<Entity> enqueue;
  private final Consumer<Entity> applyVelocity = this::applyVelocityOrRecord;

  private Transform transform = new Transform();

  private Movers(World world) {
    super(Query.of(CharacterMover.class));
    guard = EcsAccess.GET.engine(world).guard;
    collisions = CollisionWorld.of(world);
    body = new MoverShape(collisions);
    walk = new MoveAndSlide(body);
    shoves = new MovingSolids(body, new MoverShape(collisions));
    fit = new BodyFit(body, shoves);
    pushes = new PushQueue(body);
    enqueue = entity -> pushes.add(entity.require(CharacterMover.class));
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
    pushes.begin();
    entities().forEach(enqueue);
    passOnPushes();
    entities().forEach(applyVelocity);
  }

  Vec2 moveNow(CharacterMover mover, double dx, double dy) {
    if (!mover.entity().isAlive()) {
      return Vec2.ZERO;
    }
    MoverState footing = loadUpToDate(mover);
    double fromX = body.shape.x();
    double fromY = body.shape.y();
    footing.clearBlocks();
    footing.steered = true;
    footing.crushed |= footing.squeezed || footing.runOver;
    walk(mover, dx, dy, mover.entity().get(Velocity.class));
    store();
    return Vec2.of(body.shape.x() - fromX, body.shape.y() - fromY);
  }

  /** A one-way platform stops only what is above it, so sinking in by a hair is enough. */
  boolean dropThrough(CharacterMover mover) {
    if (!mover.entity().isAlive()) {
      return false;
    }
    MoverState footing = loadUpToDate(mover);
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

  /** Has the rest of the world see a mover's last body as an ordinary solid again. */
  void release(CharacterMover mover, MoverState footing) {
    ColliderComponent old = footing.body;
    if (old != null && EcsAccess.GET.entityOf(old) == EcsAccess.GET.entityOf(mover)) {
      collisions.setMover(old, false);
    }
  }

  private MoverState loadUpToDate(CharacterMover mover) {
    MoverState footing = load(mover);
    pushes.begin();
    pushes.join(footing);
    if (catchUp(mover)) {
      store();
      passOnPushes();
      load(mover);
    }
    return footing;
  }

  private void passOnPushes() {
    for (CharacterMover mover = pushes.poll(); mover != null; mover = pushes.poll()) {
      Entity entity = mover.entity();
      // Of one that lacks either, applyVelocity says so, once.
      if (entity.has(ColliderComponent.class) && entity.has(Transform.class)) {
        MoverState footing = load(mover);
        if (footing.push.isSpent()) {
          footing.squeezed = fit.isOutgrown() || body.deepest(true, unused);
        } else {
          catchUp(mover);
          store();
        }
      }
    }
  }

  /** Brings the loaded body up to date. Returns whether that has queued any mover. */
  private boolean catchUp(CharacterMover mover) {
    shoves.catchUp();
    fit.refit(pose);
    return pushes.spread(mover);
  }

  private void walk(CharacterMover mover, double dx, double dy, @Nullable Velocity velocity) {
    body.wantedX = dx / stepLength;
    body.wantedY = dy / stepLength;
    walk.move(mover, dx, dy, velocity);
    body.wantedX = body.wantedY = 0;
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
    // A mover that it stands on may have walked since the pushes were passed on.
    ColliderComponent ground = mover.footing().ground;
    boolean carried = ground != null && MoverShape.wasMover(ground);
    MoverState footing = carried ? loadUpToDate(mover) : load(mover);
    if (!footing.steered) {
      footing.clearBlocks();
    }
    walk(mover, speed.exactX() * stepLength, speed.exactY() * stepLength, velocity);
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
    ColliderComponent collider = bodyOf(entity);
    transform = entity.require(Transform.class);
    MoverState footing = mover.footing();
    SpatialAccess.GET.read(transform, pose);
    if (pose.x != footing.restX || pose.y != footing.restY) {
      footing.forgetSolids();
      footing.ground = null;
      footing.dropped = null;
      footing.form = null;
    }
    if (!collider.equals(footing.body)) {
      release(mover, footing);
      footing.body = collider;
    }
    collisions.setMover(collider, true);
    fit.load(collider, footing, pose);
    return footing;
  }

  private ColliderComponent bodyOf(Entity entity) {
    // Not entity.get: a hook can still read a collider that has left the world.
    ColliderComponent first = EcsAccess.GET.attached(entity, ColliderComponent.class);
    if (first == null) {
      throw new IllegalStateException(
          entity + " has a CharacterMover but no body to move. Give it a ColliderComponent.");
    }
    if (!first.isEnabled()) {
      for (ColliderComponent other : entity.all(ColliderComponent.class)) {
        if (other.isEnabled() && collisions.strongestResponse(other) == Response.BLOCK) {
          return other;
        }
      }
    }
    return first;
  }

  private void store() {
    MoverState footing = body.footing;
    footing.restX = pose.x + body.movedX();
    footing.restY = pose.y + body.movedY();
    transform.moveTo(footing.restX, footing.restY);
    shoves.remember();
  }
}
