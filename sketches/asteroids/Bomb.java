package asteroids;

import static processing.core.PApplet.lerp;
import static processing.core.PApplet.sqrt;

import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.ecs.Countdown;
import ricochet.geometry.Shape;

/** A blast that swells to its radius. Each step it asks which rocks are inside, and breaks them. */
final class Bomb extends Actor {
  static final float RADIUS = 200;
  private static final float SECONDS = 0.6f;

  private final Countdown life = after(SECONDS, this::destroy);
  private float radius;

  @Override
  public void beginPlay() {
    Sounds.play(this, "bomb");
    level().camera().shake(12, 0.4);
  }

  @Override
  public void tick(float dt) {
    radius = lerp(radius, RADIUS, 9 * dt);
    for (Rock rock : collisions().query(Rock.class, Shape.circle(radius), position())) {
      rock.shatter();
    }
  }

  @Override
  public void paint(PGraphics g) {
    float strength = life.remaining() / SECONDS;
    g.noStroke();
    g.fill(Neon.AMBER, 50 * strength * strength);
    g.circle(0, 0, radius * 2);
    Neon.glow(g, Neon.AMBER, 1 + 4 * strength, sqrt(strength), () -> g.circle(0, 0, radius * 2));
  }
}
