package __package__;

import processing.core.PApplet;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.geometry.Shape;
import ricochet.input.Keys;
import ricochet.render.ShapeComponent;

/** The player. */
class Paddle extends Actor {
  static final float WIDTH = 100;
  static final float SPEED = 420;

  Paddle() {
    Shape body = Shape.capsule(WIDTH, 14);
    attach(new ShapeComponent(body).fill(0xFF7FE0A0));
    attach(new ColliderComponent(body, "paddle").setOneWay(true));
  }

  @Override
  public void tick(float dt) {
    float wanted = x() + input().axis(Keys.LEFT, Keys.RIGHT) * SPEED * dt;
    moveTo(PApplet.constrain(wanted, 10 + WIDTH / 2, 630 - WIDTH / 2), y());
  }
}
