package pong;

import ricochet.actor.Actor;
import ricochet.actor.Participant;
import ricochet.ecs.RandomSource;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.render.ShapeComponent;
import ricochet.spatial.Velocity;

/** A dot that flies, slows and shrinks away. */
final class Spark extends Actor {
  private float life = 1;

  private Spark(int colour, float radius, Vec2 velocity) {
    attach(new ShapeComponent(Shape.circle(radius)).fill(colour).layer(1));
    attach(new Velocity(velocity).drag(4));
  }

  /** Throws sparks in all directions. More of them fly further. */
  static void burst(Participant source, Vec2 at, int colour, int count) {
    RandomSource rng = source.rng();
    for (int i = 0; i < count; i++) {
      Vec2 velocity = Vec2.fromAngle(rng.angle()).times(rng.range(60, 200 + count * 14));
      source.spawn(new Spark(colour, rng.range(2, 4 + count / 15f), velocity), at);
    }
  }

  @Override
  public void tick(float dt) {
    life -= 1.4f * dt;
    transform().scaleTo(life);
    if (life <= 0) {
      destroy();
    }
  }
}
