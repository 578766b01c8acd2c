package crypt;

import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.motion.ArcadeBody;
import ricochet.render.SpriteComponent;
import ricochet.spatial.Velocity;

/** A body that sleeps until the hero is near, finds its way round walls, and reels from a blow. */
abstract class Foe extends Actor implements Target {
  record Slain(int points, boolean ofHorde) {}

  /** In pixels along the way, so nothing wakes through a wall or a shut door. */
  private static final float EARSHOT = 145;

  final Velocity velocity = attach(new Velocity().drag(8));
  final SpriteComponent sprite;
  boolean awake;

  /** Seconds into an attack. A blow sets it back to 0. */
  float windUp;

  private int health;
  private float reeling;

  Foe(SpriteComponent sprite, double radius, double mass, int health) {
    this.sprite = attach(sprite);
    this.health = health;
    attach(new ColliderComponent(Shape.circle(radius), "foe"));
    attach(new ArcadeBody().mass(mass));
  }

  /** Acts for one step, awake and on its feet. */
  abstract void hunt(Hero hero, float dt);

  abstract void die();

  @Override
  public void tick(float dt) {
    Rules rules = Rules.of(this);
    Vec2 goal = rules.hero.position();
    reeling -= dt;
    if (!awake) {
      awake =
          goal.distanceTo(position()) < EARSHOT
              && rules.paths.distanceTo(goal, position()) < EARSHOT;
    } else if (reeling <= 0 && state().isPlaying()) {
      sprite.setFlippedX(goal.x() < x());
      hunt(rules.hero, dt);
    }
  }

  @Override
  public void struck(Vec2 direction) {
    awake = true;
    reeling = 0.2f;
    windUp = 0;
    velocity.set(direction.times(170));
    sprite.flash(Art.WHITE, 0.08);
    if (--health == 0) {
      die();
      destroy();
    }
  }

  void chase(Hero hero, double speed) {
    Vec2 way = Rules.of(this).paths.directionTo(hero.position(), position());
    velocity.set(velocity.vector().lerp(way.times(speed), 0.3));
  }
}
