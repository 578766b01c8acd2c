package asteroids;

import static processing.core.PApplet.sqrt;

import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.collision.CastHit;
import ricochet.collision.Filter;
import ricochet.ecs.Countdown;
import ricochet.geometry.Vec2;

/**
 * A beam. One raycast finds the rock that it breaks; after that it only fades. It stays at the
 * origin, so it paints in world coordinates.
 */
final class Laser extends Actor {
  static final float RANGE = 900;
  private static final float SECONDS = 0.25f;
  private static final Filter ROCKS = Filter.any().overlaps("rock");

  private final Countdown life = after(SECONDS, this::destroy);
  private final Ship ship;
  private Vec2 end;

  Laser(Ship ship) {
    this.ship = ship;
  }

  @Override
  public void beginPlay() {
    Sounds.play(this, "laser");
    Vec2 forward = ship.transform().forward();
    CastHit hit = collisions().raycast(ship.nose(), forward, RANGE, ROCKS);
    end = ship.nose().plus(forward.times(hit == null ? RANGE : hit.distance()));
    if (hit != null) {
      hit.entity().require(Rock.class).shatter();
      spawn(new Sparks(Neon.PINK, 14, 70), hit.point());
    }
  }

  @Override
  public void paint(PGraphics g) {
    if (!ship.isAlive()) {
      return; // A destroyed actor has no position to read.
    }
    float strength = life.remaining() / SECONDS;
    Runnable beam = () -> g.line(ship.nose().x(), ship.nose().y(), end.x(), end.y());
    Neon.glow(g, Neon.PINK, 1 + 5 * strength, sqrt(strength), beam);
    g.stroke(Neon.WHITE, 255 * strength);
    g.strokeWeight(1.5f);
    beam.run();
  }
}
