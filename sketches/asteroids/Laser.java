package asteroids;

import static processing.core.PApplet.sqrt;

import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.collision.CastHit;
import ricochet.collision.Filter;
import ricochet.ecs.Countdown;
import ricochet.geometry.Vec2;

/** A beam. One raycast finds the rock that it breaks; after that it only fades. */
final class Laser extends Actor {
  static final float RANGE = 900;
  private static final float SECONDS = 0.35f;
  private static final Filter ROCKS = Filter.any().overlaps("rock");

  private final Countdown life = after(SECONDS, this::destroy);
  private float length = RANGE;

  Laser(Vec2 direction) {
    transform().rotateTo(direction.angle());
  }

  @Override
  public void beginPlay() {
    Sounds.play(this, "laser");
    CastHit hit = collisions().raycast(position(), transform().forward(), RANGE, ROCKS);
    if (hit != null) {
      length = hit.distance();
      hit.entity().require(Rock.class).shatter();
      spawn(new Sparks(Neon.PINK, 14, 70), hit.point());
    }
  }

  @Override
  public void paint(PGraphics g) {
    float strength = life.remaining() / SECONDS;
    Neon.glow(g, Neon.PINK, 1 + 4 * strength, sqrt(strength), () -> g.line(0, 0, length, 0));
  }
}
