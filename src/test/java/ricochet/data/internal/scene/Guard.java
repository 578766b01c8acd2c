package ricochet.data.internal.scene;

import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;

/** An actor that attaches one collider in its constructor and another in beginPlay. */
public class Guard extends Actor {
  public int health = 3;
  final ColliderComponent body = attach(new ColliderComponent(Shape.circle(10)));
  public ColliderComponent sight;
  public Entity target;

  @Override
  public void beginPlay() {
    health += 10;
    sight = attach(new ColliderComponent(Shape.circle(50)));
  }
}
