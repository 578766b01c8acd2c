package ricochet.data.internal;

import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;

/** An actor that attaches one collider in its constructor and another in beginPlay. */
class Guard extends Actor {
  int health = 3;
  final ColliderComponent body = attach(new ColliderComponent(Shape.circle(10)));
  ColliderComponent sight;
  Entity target;

  @Override
  public void beginPlay() {
    health += 10;
    sight = attach(new ColliderComponent(Shape.circle(50)));
  }
}
