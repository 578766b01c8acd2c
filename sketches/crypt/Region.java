package crypt;

import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.geometry.Shape;

/** A rectangle of the map that notices the hero. Tiled fills its size. */
abstract class Region extends Actor {
  float width;
  float height;

  @Override
  public void beginPlay() {
    attach(new ColliderComponent(Shape.rect(width, height), "marker"));
  }

  static final class Stairs extends Region {
    Stairs() {
      attach(Light.cold(60, 0.7));
    }
  }

  /** The HUD shows its text while the hero is inside. */
  static final class Hint extends Region {
    String text = "";
  }
}
