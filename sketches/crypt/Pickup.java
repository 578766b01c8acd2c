package crypt;

import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.geometry.Shape;

/** Something that the hero takes by walking over it. */
abstract class Pickup extends Actor {
  Pickup(int... frames) {
    attach(Art.thing().animation("shine", 7, frames).play("shine"));
    attach(new ColliderComponent(Shape.circle(7), "marker"));
  }

  abstract void give(Hero hero);

  @Override
  public void onOverlapBegin(Contact contact) {
    Hero hero = contact.other(Hero.class);
    if (hero != null && state().isPlaying()) {
      give(hero);
      Art.SPARKS.withSpeed(20, 80).burst(this, position(), 10);
      destroy();
    }
  }

  static final class Coin extends Pickup {
    Coin() {
      super(39, 40, 41, 42);
    }

    @Override
    void give(Hero hero) {
      state().addScore(10);
      audio().play("coin");
    }
  }

  static final class Heart extends Pickup {
    Heart() {
      super(43, 43, 44, 44);
    }

    @Override
    void give(Hero hero) {
      if (state().lives() < Rules.HEARTS) {
        state().addLives(1);
      } else {
        state().addScore(25);
      }
      audio().play("prize");
    }
  }

  static final class Key extends Pickup {
    Key() {
      super(35, 36, 37, 36);
      attach(Light.warm(36, 0.7));
    }

    @Override
    void give(Hero hero) {
      hero.keys++;
      audio().play("prize");
    }
  }

  static final class Crown extends Pickup {
    record Taken() {}

    Crown() {
      super(45, 46, 47, 48);
      attach(Light.warm(56, 0.9));
      attach(Art.EMBERS.withArea(18, 10).stream(8).offset(0, -6));
    }

    @Override
    void give(Hero hero) {
      state().addScore(500);
      audio().play("prize");
      post(new Taken());
    }
  }
}
