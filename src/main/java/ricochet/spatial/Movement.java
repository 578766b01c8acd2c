package ricochet.spatial;

import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entities;
import ricochet.ecs.EntitySystem;
import ricochet.ecs.Query;
import ricochet.ecs.World;
import ricochet.ecs.internal.WorldContext;

/** The built-in system that applies velocities and then screen wrap. */
final class Movement extends EntitySystem {
  private final Entities wrapping;
  private final Entities.Each2<Transform, Velocity> move;
  private final Entities.Each2<Transform, ScreenWrap> wrap;
  private Query query = Query.of(Transform.class, Velocity.class);
  private @Nullable Entities moving;

  Movement(World world, Wrapping wraps) {
    // The exact step length: the float that systems get would add up to a drift.
    double dt = 1 / WorldContext.of(world).engine().stepsPerSecond;
    wrapping = world.entities(Query.of(Transform.class, ScreenWrap.class));
    move = (entity, transform, velocity) -> velocity.apply(transform, dt);
    wrap = (entity, transform, screenWrap) -> wraps.apply(transform, screenWrap);
    setPriority(MOVEMENT_PRIORITY);
  }

  void leaveOut(Class<?> type) {
    query = query.without(type);
    moving = null;
  }

  @Override
  public void onUpdate(float dt) {
    if (moving == null) {
      moving = world().entities(query);
    }
    moving.each(Transform.class, Velocity.class, move);
    wrapping.each(Transform.class, ScreenWrap.class, wrap);
  }
}
