package platformer;

import java.util.Arrays;
import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.geometry.Vec2;
import ricochet.render.CustomDrawable;

/** A puff of dots that fly apart, fall and shrink. */
final class Burst extends Actor {
  private static final float LIFE = 0.5f;

  private final int colour;
  private final float speed;
  private final Vec2[] dots;
  private float age;

  Burst(int colour, int count, float speed) {
    this.colour = colour;
    this.speed = speed;
    dots = new Vec2[count];
  }

  @Override
  public void beginPlay() {
    Arrays.setAll(dots, i -> Vec2.fromAngle(rng().angle()).times(speed * rng().range(0.4, 1)));
    attach(new CustomDrawable(this::scatter).layer(3));
    after(LIFE, this::destroy);
  }

  @Override
  public void tick(float dt) {
    age += dt;
  }

  private void scatter(PGraphics g) {
    g.noStroke();
    g.fill(colour);
    for (Vec2 dot : dots) {
      g.circle(dot.x() * age, (dot.y() + speed * (1.6f * age - 0.6f)) * age, 7 * (1 - age / LIFE));
    }
  }
}
