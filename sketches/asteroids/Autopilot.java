package asteroids;

import static processing.core.PApplet.abs;

import java.util.Comparator;
import ricochet.actor.AiController;
import ricochet.geometry.Vec2;

/** Flies the ship on the title screen, by the same actions as a player. */
final class Autopilot extends AiController {
  /** Where it likes to be: in view, below the title. */
  static final Vec2 HOME = Vec2.of(Asteroids.WIDTH / 2.0, 400);

  @Override
  public void tick(float dt) {
    Ship ship = pawn(Ship.class);
    Vec2 here = ship.position();
    Rock nearest =
        world().all(Rock.class).stream()
            .min(Comparator.comparingDouble(rock -> rock.position().distanceTo(here)))
            .orElse(null);
    if (nearest == null) {
      return;
    }
    float range = nearest.position().distanceTo(here);
    Vec2 ahead = nearest.position().plus(nearest.velocity.vector().times(range / Bullet.SPEED));
    boolean strayed = here.plus(ship.velocity.vector()).distanceTo(HOME) > 130;
    float turn = (strayed ? HOME : ahead).minus(here).rotated(-ship.transform().rotation()).angle();

    hold("left", turn < -0.05);
    hold("right", turn > 0.05);
    hold("thrust", abs(turn) < 0.4 && (strayed || range > 200) && ship.velocity.speed() < 90);
    hold("fire", abs(turn) < 0.9);
    hold("laser", abs(turn) < 0.08 && !strayed);
    hold("bomb", range < 70);
  }
}
