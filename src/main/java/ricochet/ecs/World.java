package ricochet.ecs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.internal.Engine;
import ricochet.ecs.internal.Timers;
import ricochet.internal.util.Check;
import ricochet.internal.util.Names;

/**
 * Everything in one level: entities, systems, time and chance. A game makes a new world for each
 * level it opens, and the old one's systems, subscriptions and timers end.
 */
public final class World extends Owner {
  /** A system written as a lambda. */
  @FunctionalInterface
  public interface Update {
    /** Runs once a step, with the step's length in seconds. */
    void update(float dt);
  }

  /** A system written as a lambda that is called for each matching entity. */
  @FunctionalInterface
  public interface EntityUpdate {
    /** Runs once a step for one entity, with the step's length in seconds. */
    void update(Entity entity, float dt);
  }

  final Registry registry;
  final Schedule schedule;
  private final Map<Query, Entities> queries = new HashMap<>();
  final Map<Class<?>, Object> services = new ConcurrentHashMap<>();

  World(Engine engine) {
    registry = new Registry(this, engine);
    schedule = new Schedule(registry);
    beginOwning(engine);
  }

  /** Creates an entity with no components. */
  public Entity create() {
    return add(new Entity());
  }

  /** Creates an entity with a name to {@linkplain #find(String) find} it by. */
  public Entity create(String name) {
    return add(new Entity().setName(name));
  }

  /**
   * Gives an entity that was in no world its id, all its components at once. A world that is
   * closing takes nothing new: there the entity is marked destroyed and no hook runs.
   */
  public Entity add(Entity entity) {
    registry.guard.checkThread();
    if (Check.given(entity, "The entity").registry != null) {
      throw new IllegalStateException(entity + " has been in a world already. Make a new one.");
    }
    if (registry.closed) {
      entity.destroy();
    } else if (entity.isAlive()) {
      registry.adopt(entity);
    }
    return entity;
  }

  /** Returns the living entity that has had this name longest, or null. */
  public @Nullable Entity find(String name) {
    registry.guard.checkThread();
    return registry.table.find(name);
  }

  /** Returns the living entity with this id, or null. */
  public @Nullable Entity find(long id) {
    registry.guard.checkThread();
    return registry.table.find(id);
  }

  /** Returns the number of living entities, inactive ones too. */
  public int entityCount() {
    return registry.table.alive;
  }

  /** Returns the live set of entities that match. Equal queries share one set. */
  public Entities entities(Query query) {
    registry.guard.checkThread();
    Entities entities = queries.get(Check.given(query, "The query"));
    if (entities == null) {
      entities = new Entities(registry.open(query), registry.guard);
      queries.put(query, entities);
    }
    return entities;
  }

  /** Returns a snapshot of the actors, or each active entity's first component, of this class. */
  public <T> List<T> all(Class<T> type) {
    List<T> found = new ArrayList<>();
    entities(Query.of(type)).each(type, (entity, part) -> found.add(part));
    return found;
  }

  /** Adds a system and returns it. A system belongs to one world, once. */
  public EntitySystem addSystem(EntitySystem system) {
    if (!Check.given(system, "The system").isIn(null)) {
      throw new IllegalStateException(system + " has been added already. Make a new one.");
    }
    if (!registry.closed) {
      schedule.add(system);
    }
    return system;
  }

  /** Adds a lambda as a system. */
  public EntitySystem addSystem(Update update) {
    Check.given(update, "The system");
    return addSystem(
        new EntitySystem() {
          @Override
          public void onUpdate(float dt) {
            update.update(dt);
          }
        });
  }

  /** Adds a system that runs a lambda for each entity that matches. */
  public EntitySystem addSystem(Query query, EntityUpdate update) {
    Check.given(update, "The system");
    Entities matching = entities(query);
    return addSystem(dt -> matching.update(update, dt));
  }

  /** Shuts a system down, if it is running here. */
  public void removeSystem(EntitySystem system) {
    if (system.isIn(this) && !system.removed) {
      schedule.remove(system);
    }
  }

  /** Returns the first system of this class, or null. */
  public <SystemType extends EntitySystem> @Nullable SystemType system(Class<SystemType> type) {
    registry.guard.checkThread();
    return schedule.systems.stream()
        .filter(type::isInstance)
        .map(type::cast)
        .findFirst()
        .orElse(null);
  }

  /** Shares one object of a type with everything in this world, replacing any earlier one. */
  public <WantedType> WantedType provide(Class<WantedType> type, WantedType service) {
    registry.guard.checkThread();
    services.put(type, type.cast(Check.given(service, "The service")));
    return service;
  }

  /** Returns what was {@linkplain #provide provided} for this type; fails if nothing was. */
  public <WantedType> WantedType service(Class<WantedType> type) {
    Object service = services.get(type);
    if (service == null) {
      throw new IllegalStateException(
          "This world has no %1$s. Call world.provide(%1$s.class, ...) when the level is built."
              .formatted(Names.of(type)));
    }
    return type.cast(service);
  }

  /** Returns the game's seeded random source. It runs on from level to level. */
  public RandomSource rng() {
    registry.guard.checkThread();
    return registry.engine.random;
  }

  /** Returns the seconds of unpaused steps since this world opened. */
  public float time() {
    return (float) (schedule.unpausedSteps / registry.engine.stepsPerSecond);
  }

  /** Says whether it is paused. */
  public boolean isPaused() {
    return schedule.paused;
  }

  /**
   * Pauses or resumes, from the next step on. A pause stops ticks, systems, timers, collision and
   * time, but not input, events, queries or what has opted in.
   */
  public void setPaused(boolean paused) {
    registry.guard.checkThread();
    schedule.paused = paused;
  }

  /**
   * Keeps a timer going during a pause, and returns it: {@code world().runWhenPaused(every(0.5,
   * this::blink))}. It keeps its owner.
   */
  public Countdown runWhenPaused(Countdown timer) {
    registry.guard.checkThread();
    if (!(Check.given(timer, "The timer") instanceof Timers.Alarm alarm)) {
      throw new IllegalArgumentException(
          "This timer did not come from after or every. A tween has its own runWhenPaused().");
    }
    alarm.runWhenPaused();
    return timer;
  }
}
