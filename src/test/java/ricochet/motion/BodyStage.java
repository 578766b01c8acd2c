package ricochet.motion;

import java.util.List;
import ricochet.collision.ColliderComponent;
import ricochet.ecs.Entity;
import ricochet.ecs.internal.WorldContext;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.Velocity;

/** Short ways to put arcade bodies in a world. */
abstract class BodyStage extends Stage {
  /** Each is 20 pixels wide and high, but for the lower capsule. The last is concave. */
  static List<Shape> shapes() {
    return List.of(
        Shape.circle(10),
        Shape.rect(20, 20),
        Shape.capsule(20, 12),
        Shape.polygon(-10, -4, -4, -10, 4, -10, 10, -4, 10, 4, 4, 10, -4, 10, -10, 4),
        Shape.polygon(-10, -10, -3, -10, 0, 0, 3, -10, 10, -10, 10, 10, -10, 10));
  }

  Entity body(Shape shape, double x, double y, ArcadeBody body) {
    ColliderComponent collider = new ColliderComponent(shape, "body");
    return add(x, y, collider.blocks("wall", "body", "mover"), new Velocity(), body);
  }

  /** Adds a ball of radius 10 and bounce 1. */
  Entity ball(double x, double y, double vx, double vy, boolean continuous) {
    Entity ball = body(Shape.circle(10), x, y, new ArcadeBody().bounce(1));
    ball.require(ColliderComponent.class).setContinuous(continuous);
    velocity(ball).set(vx, vy);
    return ball;
  }

  void run(int steps) {
    for (int i = 0; i < steps; i++) {
      WorldContext.of(world).step();
    }
  }

  static Velocity velocity(Entity entity) {
    return entity.require(Velocity.class);
  }

  static Vec2 speed(Entity entity) {
    return velocity(entity).vector();
  }

  static Vec2 at(Entity entity) {
    return transform(entity).position();
  }
}
