package dodge;

import static processing.core.PApplet.constrain;

import ricochet.actor.Participant;
import ricochet.ecs.Entity;
import ricochet.ecs.EntitySystem;
import ricochet.spatial.Transform;

/** Turns each {@link Blast} into a fireball, embers and a shake of the camera. */
final class BlastSystem extends EntitySystem implements Participant {
  BlastSystem() {
    on(Blast.class, this::explode);
  }

  private void explode(Blast blast) {
    Entity fireball =
        world()
            .create()
            .add(new Transform(blast.at().x(), blast.at().y()))
            .add(Art.fireball(blast.size() + 1));
    after(0.33, fireball::destroy);
    Art.EMBERS.withSpeed(40, 160 + blast.size() * 60).burst(this, blast.at(), blast.size() * 6);
    float pixels = constrain((blast.size() - 4) * 4, 0, 14);
    level().camera().shake(pixels, pixels / 30);
  }
}
