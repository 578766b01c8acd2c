package breakout;

import java.util.ArrayList;
import java.util.List;
import ricochet.actor.Actor;
import ricochet.actor.EndReason;
import ricochet.ecs.Countdown;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.render.ShapeComponent;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

/** Chips that fly up, tumble and shrink away. Each chip is a plain entity, not an actor. */
final class Confetti extends Actor {
  private static final float GRAVITY = 800;
  private static final float SECONDS = 0.8f;

  private final Countdown life = after(SECONDS, this::destroy);
  private final List<Entity> chips = new ArrayList<>();
  private final int color;

  Confetti(int color) {
    this.color = color;
  }

  @Override
  public void beginPlay() {
    for (int i = 0; i < 10; i++) {
      float across = rng().range(-24, 24);
      chips.add(
          world()
              .create()
              .add(new Transform(x() + across, y() + rng().range(-8, 8)))
              .add(new Velocity(across * 5, rng().range(-200, 20)).spin(rng().range(-10, 10)))
              .add(new ShapeComponent(Shape.rect(rng().range(8, 15), 8)).fill(color)));
    }
  }

  @Override
  public void tick(float dt) {
    for (Entity chip : chips) {
      chip.require(Velocity.class).add(0, GRAVITY * dt);
      chip.require(Transform.class).scaleTo(life.remaining() / SECONDS);
    }
  }

  @Override
  public void endPlay(EndReason reason) {
    chips.forEach(Entity::destroy);
  }
}
