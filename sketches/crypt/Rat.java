package crypt;

import ricochet.render.SpriteComponent;

/** One of the horde. It dies of one blow, but bites if it is left at the hero's heels. */
final class Rat extends Foe {
  private static final float HEELS = 12;
  private static final float BITE_SECONDS = 0.22f;

  private float speed;

  Rat() {
    super(
        new SpriteComponent("rat.png").sheet(14, 12).setPixelArt(true).setSortedByY(true),
        3.5,
        0.4,
        1);
    awake = true;
  }

  @Override
  public void beginPlay() {
    speed = rng().range(32, 92);
    sprite.animation("run", speed / 5, 0, 1, 2).play("run").tint(rng().range(170, 255));
  }

  @Override
  void hunt(Hero hero, float dt) {
    chase(hero, speed);
    windUp = hero.position().distanceTo(position()) < HEELS ? windUp + dt : 0;
    if (windUp > BITE_SECONDS) {
      hero.hurt(position());
      windUp = 0;
    }
  }

  @Override
  void die() {
    Art.FUR.burst(this, position(), 6);
    audio().play("squeak");
    if (rng().chance(0.004)) {
      spawn(new Pickup.Heart(), position());
    }
    post(new Slain(5, true));
  }
}
