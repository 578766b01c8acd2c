package crypt;

import ricochet.collision.Filter;
import ricochet.geometry.Vec2;

/** Comes round walls until it sees the hero, and casts spells from there. */
final class Wraith extends Foe {
  private static final Filter SIGHT = Filter.any().blocks("wall", "door").blockersOnly();
  private static final float RANGE = 100;
  private static final float CAST_SECONDS = 1.5f;

  Wraith() {
    super(
        Art.thing().animation("float", 6, 26, 27, 28, 29).animation("cast", 1, 30).play("float"),
        5,
        2,
        2);
    attach(Light.cold(34, 0.5));
  }

  @Override
  void hunt(Hero hero, float dt) {
    Vec2 gap = hero.position().minus(position());
    if (gap.length() > RANGE
        || (gap.length() > 0
            && collisions().raycast(position(), gap, gap.length(), SIGHT) != null)) {
      chase(hero, 50);
    } else if (windUp < CAST_SECONDS) {
      windUp += dt;
    } else {
      windUp = 0;
      spawn(new Spell().towards(gap), position());
      audio().play("spell");
    }
    sprite.play(windUp > CAST_SECONDS - 0.5 ? "cast" : "float");
  }

  @Override
  void die() {
    Art.MAGIC.withSpeed(30, 200).burst(this, position(), 50);
    audio().play("smash");
    spawn(new Pickup.Heart(), position());
    post(new Slain(100, false));
  }
}
