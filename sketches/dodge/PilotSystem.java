package dodge;

import static processing.core.PApplet.constrain;

import ricochet.actor.Participant;
import ricochet.collision.ColliderComponent;
import ricochet.ecs.Entity;
import ricochet.ecs.EntitySystem;
import ricochet.ecs.Query;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.render.SpriteComponent;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

/** Steers the ship and fires its lasers. */
final class PilotSystem extends EntitySystem implements Participant {
  private static final Bounds AIRSPACE = Bounds.of(26, 90, Dodge.WIDTH - 52, 440);

  PilotSystem() {
    super(Query.of(Pilot.class, Transform.class, Velocity.class, SpriteComponent.class));
  }

  @Override
  public void onUpdate(float dt) {
    if (state().isPlaying()) {
      for (Entity ship : entities()) {
        steer(ship, dt);
        shoot(ship, dt);
      }
    }
  }

  private void steer(Entity ship, float dt) {
    Vec2 stick = Vec2.of(input().axis("left", "right"), input().axis("up", "down"));
    Vec2 wanted = stick.normalized().times(ship.require(Pilot.class).speed);
    Velocity velocity = ship.require(Velocity.class);
    Vec2 eased = velocity.vector().lerp(wanted, 16 * dt);
    // Movement runs after this system, so allow no more speed than reaches the edge.
    Transform at = ship.require(Transform.class);
    velocity.set(
        constrain(eased.x(), (AIRSPACE.left() - at.x()) / dt, (AIRSPACE.right() - at.x()) / dt),
        constrain(eased.y(), (AIRSPACE.top() - at.y()) / dt, (AIRSPACE.bottom() - at.y()) / dt));
    ship.require(SpriteComponent.class)
        .play(stick.x() == 0 ? "fly" : "bank")
        .setFlippedX(stick.x() > 0);
  }

  private void shoot(Entity ship, float dt) {
    Pilot pilot = ship.require(Pilot.class);
    pilot.reloading -= dt;
    if (input().held("fire") && pilot.reloading <= 0) {
      pilot.reloading = pilot.secondsPerShot;
      Transform at = ship.require(Transform.class);
      Entity laser =
          world()
              .create()
              .add(new Laser())
              .add(new Transform(at.x(), at.y() - 24))
              .add(new Velocity(0, -900))
              .add(new ColliderComponent(Shape.rect(10, 36), "dodge-laser"))
              .add(Art.laser());
      after(at.y() / 900, laser::destroy);
      audio().play("laser");
    }
  }
}
