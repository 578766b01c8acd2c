package ricochet.ecs;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.Engine;
import ricochet.ecs.internal.Stage;
import ricochet.ecs.internal.Timers;
import ricochet.ecs.internal.Watcher;
import ricochet.ecs.internal.WorldContext;
import ricochet.event.internal.Audience;

/** Opens this package to the engine's other layers. */
final class Access implements EcsAccess {
  @Override
  public World newWorld(Engine engine) {
    return new World(engine);
  }

  @Override
  public WorldContext context(World world) {
    return world.schedule;
  }

  @Override
  public Engine engine(World world) {
    return world.registry.engine;
  }

  @Override
  public void step(World world) {
    world.schedule.step();
  }

  @Override
  public void close(World world) {
    world.schedule.close();
  }

  @Override
  public boolean isClosed(World world) {
    return world.registry.closed;
  }

  @Override
  public boolean isStepPaused(World world) {
    return world.schedule.isStepPaused();
  }

  @Override
  public long lastId(World world) {
    return world.registry.table.lastId;
  }

  @Override
  public void addStage(World world, Stage stage, Runnable work) {
    world.schedule.addStage(stage, work);
  }

  @Override
  public <T> void watch(World world, Class<T> type, Watcher<T> watcher) {
    world.registry.index.watch(type, watcher);
  }

  @Override
  public List<Entity> everyEntity(World world) {
    return world.registry.table.readable();
  }

  @Override
  public void put(Entity entity, Object actor) {
    Parts.append(entity, actor);
    if (actor instanceof Owner owner) {
      owner.actorsEntity = entity;
    }
  }

  @Override
  @SuppressWarnings("NullAway") // An actor's constructor sets it. Only a mock has none.
  public Entity actorsEntity(Owner actor) {
    return actor.actorsEntity;
  }

  @Override
  public void replaceActor(Entity entity, Object copy) {
    PartStore.put(entity, 0, copy);
    if (entity.registry != null) {
      entity.registry.archetypes.info(entity, 0).queries.refresh(entity);
    }
  }

  @Override
  public <T> @Nullable T attached(Entity entity, Class<T> type) {
    return type.cast(Parts.attached(entity, type));
  }

  @Override
  public @Nullable World worldOf(Entity entity) {
    return entity.registry == null ? null : entity.registry.world;
  }

  @Override
  public int slot(Entity entity) {
    return entity.slot;
  }

  @Override
  public boolean isReadable(Entity entity) {
    return !entity.is(Entity.GONE);
  }

  @Override
  public boolean endedByClosing(Entity entity) {
    return entity.is(Entity.CLOSED);
  }

  @Override
  public @Nullable Audience audience(Entity entity) {
    return entity.audience;
  }

  @Override
  public @Nullable Entity entityOf(Component component) {
    return component.entity;
  }

  @Override
  public void checkThread(Component component) {
    Entity entity = component.entity;
    if (entity != null && entity.registry != null) {
      entity.registry.guard.checkThread();
    }
  }

  @Override
  public void checkThread(Owner owner) {
    owner.checkOwningThread();
  }

  @Override
  public void begin(Owner owner, Engine engine) {
    owner.beginOwning(engine);
  }

  @Override
  public void time(Owner owner, Timers.Alarm alarm) {
    owner.time(alarm);
  }

  @Override
  public void stopTimers(Owner owner) {
    owner.stopTimers();
  }

  @Override
  public void end(Owner owner) {
    owner.endOwning();
  }
}
