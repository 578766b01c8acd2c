package asteroids;

import static processing.core.PApplet.sin;

import java.util.ArrayList;
import java.util.List;
import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.ecs.RandomSource;

/** Stars that twinkle and drift, the near ones faster. */
final class Starfield extends Actor {
  private record Star(float x, float y, float nearness) {}

  private final List<Star> stars = new ArrayList<>();

  Starfield() {
    RandomSource sky = new RandomSource(3); // The same sky in every level.
    for (int i = 0; i < 170; i++) {
      float nearness = sky.range(0.3, 1) * sky.range(0.3, 1);
      stars.add(new Star(sky.range(0, Asteroids.WIDTH), sky.range(0, Asteroids.HEIGHT), nearness));
    }
  }

  @Override
  public void paint(PGraphics g) {
    float time = world().time();
    g.noStroke();
    for (Star star : stars) {
      float x = (star.x() + time * 9 * star.nearness()) % Asteroids.WIDTH;
      g.fill(Neon.WHITE, 70 + 170 * star.nearness() + 40 * sin(time * 2 + star.y()));
      g.square(x, star.y(), 0.9f + 1.5f * star.nearness());
    }
  }
}
