package crypt;

import ricochet.collision.Contact;
import ricochet.geometry.Vec2;

/** Lies in a heap until it is woken. Close to the hero it raises its arms, and then lunges. */
final class Skeleton extends Foe {
  private static final float REACH = 44;

  // Seconds into an attack.
  private static final float LUNGES = 0.35f;
  private static final float LANDS = 0.6f;
  private static final float RECOVERS = 1;

  private Vec2 aim = Vec2.ZERO;

  Skeleton() {
    super(
        Art.thing()
            .animation("heap", 1, 25)
            .animation("walk", 8, 20, 21, 22, 23)
            .animation("lunge", 1, 24)
            .play("heap"),
        5,
        3,
        3);
  }

  @Override
  void hunt(Hero hero, float dt) {
    Vec2 gap = hero.position().minus(position());
    if (windUp == 0 && gap.length() > REACH) {
      sprite.play("walk");
      chase(hero, 66);
      return;
    }
    windUp = windUp < RECOVERS ? windUp + dt : 0;
    sprite.play(windUp < LANDS ? "lunge" : "walk");
    if (windUp < LUNGES) {
      aim = gap.normalized();
    } else if (windUp < LANDS) {
      velocity.set(aim.times(200));
    }
  }

  @Override
  public void onHit(Contact contact) {
    Hero hero = contact.other(Hero.class);
    if (hero != null && windUp >= LUNGES && windUp < LANDS) {
      hero.hurt(position());
    }
  }

  @Override
  void die() {
    Art.BONES.burst(this, position(), 26);
    audio().play("smash");
    spawn(new Pickup.Coin(), position());
    post(new Slain(50, false));
  }
}
