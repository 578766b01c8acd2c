package dodge;

import ricochet.actor.Participant;
import ricochet.collision.ColliderComponent;
import ricochet.ecs.Entity;
import ricochet.ecs.EntitySystem;
import ricochet.ecs.Query;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.Transform;

/** Completes each new rock, whether the scene or the weather made it, and gives it a fiery tail. */
final class RockSystem extends EntitySystem implements Participant {
  RockSystem() {
    super(Query.of(Rock.class, Transform.class));
  }

  @Override
  public void onEntityAdded(Entity rock) {
    rock.require(Transform.class).scaleTo(rock.require(Rock.class).size);
    // The collider is a little smaller than the picture, so that a graze feels fair.
    rock.add(new ColliderComponent(Shape.circle(6.3), "dodge-rock"));
    rock.add(Art.rock(rng().range(5, 12)));
  }

  @Override
  public void onUpdate(float dt) {
    entities()
        .each(
            Rock.class,
            Transform.class,
            (entity, rock, transform) -> {
              if (rng().chance(rock.size * 12 * dt)) {
                Vec2 within = Vec2.fromAngle(rng().angle()).times(rng().range(0, rock.size * 6));
                Embers.add(world(), transform.position().plus(within), Vec2.of(0, -30));
              }
            });
  }
}
