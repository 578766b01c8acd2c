package ricochet.motion;

import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.ecs.Entity;
import ricochet.geometry.Vec2;
import ricochet.spatial.Velocity;

/**
 * A mover's push on an arcade body, to be given once the handlers have heard the hit. The two share
 * their momentum, so a mover that speeds up slowly keeps the speed that it shares with a crate.
 *
 * @param way the unit vector from the mover into the body
 * @param speed how fast the mover was going that way, in pixels a second
 * @param lost how much of that was its velocity's, which the block has taken away
 */
record BodyPush(Entity pusher, Entity pushed, Vec2 way, double speed, double lost)
    implements Runnable {
  /** Returns null unless the mover pushes, and has walked into a body that is not its floor. */
  static @Nullable BodyPush of(ColliderComponent own, SweepHit block, double speed) {
    Entity pusher = own.entity();
    CharacterMover mover = pusher.get(CharacterMover.class);
    if (mover == null || mover.pushMass() == 0 || speed <= 0) {
      return null;
    }
    Entity pushed = block.collider().entity();
    boolean floor = !mover.isTopDown() && -block.ny >= StrictMath.cos(mover.exactSlopeLimit());
    if (floor || !pushed.has(ArcadeBody.class)) {
      return null;
    }
    Vec2 way = Vec2.of(-block.nx, -block.ny);
    Velocity velocity = pusher.get(Velocity.class);
    return new BodyPush(pusher, pushed, way, speed, velocity == null ? 0 : along(velocity, way));
  }

  @Override
  public void run() {
    CharacterMover mover = pusher.get(CharacterMover.class);
    ArcadeBody body = pushed.get(ArcadeBody.class);
    Velocity velocity = pushed.get(Velocity.class);
    if (mover == null || body == null || velocity == null) {
      return;
    }
    double closing = Math.max(0, speed - along(velocity, way));
    double share = mover.pushMass() / ((double) mover.pushMass() + body.mass());
    velocity.add(way.times(closing * share * (1 + body.bounce())));

    Velocity own = pusher.get(Velocity.class);
    if (own != null) {
      double back = Math.min(lost, speed - closing * (1 - share)) - along(own, way);
      if (back > 0 && lost > 0) {
        // Side-on, leaning on a ball must not lift it off the floor.
        own.add(back * way.exactX(), mover.isTopDown() ? back * way.exactY() : 0);
      }
    }
  }

  private static double along(Velocity velocity, Vec2 way) {
    return velocity.vector().exactX() * way.exactX() + velocity.vector().exactY() * way.exactY();
  }
}
