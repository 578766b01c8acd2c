package dodge;

import static processing.core.PApplet.constrain;
import static processing.core.PApplet.max;

import ricochet.actor.Participant;
import ricochet.ecs.EntitySystem;
import ricochet.geometry.Vec2;
import ricochet.spatial.Transform;

/** Turns each {@link Blast} into a fireball, embers and a shake of the camera. */
final class BlastSystem extends EntitySystem implements Participant {
  private float shake; // Pixels.

  BlastSystem() {
    on(Blast.class, this::explode);
  }

  private void explode(Blast blast) {
    world()
        .create()
        .add(new Transform(blast.at().x(), blast.at().y()))
        .add(new Lifetime(0.33f))
        .add(Art.fireball(blast.size() + 1));
    for (int i = 0; i < blast.size() * 6; i++) {
      float speed = rng().range(40, 160 + blast.size() * 60);
      Embers.add(world(), blast.at(), Vec2.fromAngle(rng().angle()).times(speed));
    }
    shake = constrain((blast.size() - 4) * 4, shake, 14);
  }

  @Override
  public void onUpdate(float dt) {
    shake = max(0, shake - 30 * dt);
    Vec2 jolt = Vec2.fromAngle(rng().angle()).times(shake);
    level().camera().moveTo(Dodge.WIDTH / 2f + jolt.x(), Dodge.HEIGHT / 2f + jolt.y());
  }
}
