package __package__;

import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.geometry.Shape;
import ricochet.render.ShapeComponent;

/** One side of the court. */
class Wall extends Actor {
  Wall(float width, float height) {
    Shape body = Shape.rect(width, height);
    attach(new ShapeComponent(body).fill(0xFF3A4778));
    attach(new ColliderComponent(body, "wall"));
  }
}
