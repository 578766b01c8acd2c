package dodge;

import ricochet.actor.Participant;
import ricochet.collision.Contact;
import ricochet.collision.OverlapBegin;
import ricochet.ecs.Entity;
import ricochet.ecs.EntitySystem;
import ricochet.event.Inbox;
import ricochet.render.SpriteComponent;
import ricochet.spatial.Transform;

/** Reads each step's collisions as a list, and decides what they mean. */
final class ImpactSystem extends EntitySystem implements Participant {
  /** A hit shields the ship for this long, so that one cluster of rocks costs one life. */
  private static final float MERCY_SECONDS = 1.5f;

  private final Inbox<OverlapBegin> overlaps = inbox(OverlapBegin.class);

  ImpactSystem() {
    setAfterCollision(true);
  }

  @Override
  public void onUpdate(float dt) {
    for (OverlapBegin overlap : overlaps.read()) {
      // An earlier entry may have used up one side: a laser stops at its first rock.
      if (overlap.a().isAlive() && overlap.b().isAlive()) {
        overlap.match(Laser.class, Rock.class, this::shoot);
        overlap.match(Pilot.class, Rock.class, this::crash);
        overlap.match(Pilot.class, Pickup.class, this::collect);
        overlap.match(Ground.class, Rock.class, (ground, rock, contact) -> burst(rock));
      }
    }
  }

  private void shoot(Laser laser, Rock rock, Contact contact) {
    laser.entity().destroy();
    audio().play("crack");
    if (rock.size > 2) {
      rock.size--;
      rock.entity().require(Transform.class).scaleTo(rock.size);
      rock.entity().require(SpriteComponent.class).flash(Art.CREAM, 0.08);
      post(new Blast(contact.point(), 1));
    } else {
      burst(rock);
    }
  }

  private void crash(Pilot pilot, Rock rock, Contact contact) {
    burst(rock);
    Entity ship = pilot.entity();
    if (ship.has(Shield.class)) {
      audio().play("crack");
    } else if (state().isPlaying()) {
      state().loseLife();
      audio().play("hurt");
      level().hitStop(0.08);
      post(new Blast(contact.point(), 7));
      if (state().lives() > 0) {
        ship.add(new Shield(MERCY_SECONDS));
      } else {
        ship.destroy();
      }
    }
  }

  private void collect(Pilot pilot, Pickup pickup, Contact contact) {
    pickup.entity().destroy();
    pilot.entity().set(new Shield(pickup.shieldSeconds));
    audio().play("shield");
  }

  private void burst(Rock rock) {
    rock.entity().destroy();
    post(new Blast(rock.entity().require(Transform.class).position(), rock.size));
  }
}
