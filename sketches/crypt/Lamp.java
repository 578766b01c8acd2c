package crypt;

import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.geometry.Shape;

/** What lights the crypt. */
abstract class Lamp extends Actor {
  void burn(int frame, int height) {
    attach(Art.thing().animation("burn", 9, frame, frame + 1, frame + 2, frame + 3).play("burn"));
    attach(Art.EMBERS.stream(4).offset(0, -height));
  }

  static final class Torch extends Lamp {
    Torch() {
      burn(49, 9);
      attach(Light.warm(72, 1));
    }
  }

  static final class Brazier extends Lamp {
    Brazier() {
      burn(53, 11);
      attach(Light.warm(70, 1));
      attach(new ColliderComponent(Shape.circle(5), "prop"));
    }
  }

  /** The shine of a pool, whose size Tiled fills in. */
  static final class Glow extends Lamp {
    float width;
    float height;

    @Override
    public void beginPlay() {
      attach(Light.cold(width / 2 + 44, 0.9));
      attach(Art.EMBERS.withColors(Art.MINT).withArea(width, height).stream(7));
    }
  }
}
