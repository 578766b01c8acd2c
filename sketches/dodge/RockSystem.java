package dodge;

import ricochet.actor.Participant;
import ricochet.collision.ColliderComponent;
import ricochet.ecs.Entity;
import ricochet.ecs.EntitySystem;
import ricochet.ecs.Query;
import ricochet.geometry.Shape;
import ricochet.spatial.Transform;

/** Completes each new rock, whether the scene or the weather made it, and gives it a fiery tail. */
final class RockSystem extends EntitySystem implements Participant {
  RockSystem() {
    super(Query.of(Rock.class, Transform.class));
  }

  @Override
  public void onEntityAdded(Entity rock) {
    int size = rock.require(Rock.class).size;
    rock.require(Transform.class).scaleTo(size);
    // The collider is a little smaller than the picture, so that a graze feels fair.
    rock.add(new ColliderComponent(Shape.circle(6.3), "dodge-rock"));
    rock.add(Art.rock(rng().range(5, 12)));
    rock.add(Art.EMBERS.withSpeed(0, 0).withDrift(0, -30).withArea(8, 8).stream(size * 12));
  }
}
