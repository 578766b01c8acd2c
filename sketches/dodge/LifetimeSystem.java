package dodge;

import static processing.core.PApplet.min;

import ricochet.ecs.EntitySystem;
import ricochet.ecs.Query;
import ricochet.render.ShapeComponent;

/** Destroys what has had its time. A shape fades away first. */
final class LifetimeSystem extends EntitySystem {
  private static final float FADE_SECONDS = 0.35f;

  LifetimeSystem() {
    super(Query.of(Lifetime.class));
  }

  @Override
  public void onUpdate(float dt) {
    entities()
        .each(
            Lifetime.class,
            (entity, lifetime) -> {
              lifetime.seconds -= dt;
              if (lifetime.seconds <= 0) {
                entity.destroy();
              } else if (entity.has(ShapeComponent.class)) {
                entity
                    .require(ShapeComponent.class)
                    .opacity(min(1, lifetime.seconds / FADE_SECONDS));
              }
            });
  }
}
