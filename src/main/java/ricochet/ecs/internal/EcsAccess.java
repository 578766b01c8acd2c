package ricochet.ecs.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.ecs.Owner;
import ricochet.ecs.World;
import ricochet.event.internal.Audience;
import ricochet.internal.util.Friends;

/** The parts of worlds, entities and owners that only the engine uses. */
public interface EcsAccess {
  EcsAccess GET = Friends.load(EcsAccess.class);

  /** Creates an empty world. */
  World newWorld(Engine engine);

  WorldContext context(World world);

  Engine engine(World world);

  /** Runs one step, then throws the first exception that a hook or handler threw. */
  void step(World world);

  /** Ends everything in the world; a second call does nothing. Never call it from a hook. */
  void close(World world);

  /** Says whether the world is closing or closed. */
  boolean isClosed(World world);

  /** Says whether the running step began paused. Pausing takes hold from the next step. */
  boolean isStepPaused(World world);

  /** Returns the highest entity id given out so far. */
  long lastId(World world);

  /** Runs {@code work} at that point of every step, after what was added there earlier. */
  void addStage(World world, Stage stage, Runnable work);

  /** Adds a watcher. Do so before the world has entities. */
  <T> void watch(World world, Class<T> type, Watcher<T> watcher);

  /** Returns the entities that are not torn down, inactive ones too, in id order. */
  List<Entity> everyEntity(World world);

  /** Puts an object that is no component, an actor, on an entity that is in no world yet. */
  void put(Entity entity, Object actor);

  /** Returns the entity that an actor was {@linkplain #put put} on. */
  Entity actorsEntity(Owner actor);

  /** Puts a copy of an entity's actor in its place. No watcher hears of it. */
  void replaceActor(Entity entity, Object copy);

  /** Does {@link Entity#get}, but is blind to a component whose removal is under way. */
  <T> @Nullable T attached(Entity entity, Class<T> type);

  /** Returns the entity's world, or null if it was never added to one. */
  @Nullable World worldOf(Entity entity);

  /** Returns a small number that no other entity of the world has until this one is torn down. */
  int slot(Entity entity);

  /** Says whether the entity's data can still be read. */
  boolean isReadable(Entity entity);

  /** Says whether the entity was destroyed by its world's closing rather than by the game. */
  boolean endedByClosing(Entity entity);

  /** Returns the handlers routed to this entity, or null if it never had one. */
  @Nullable Audience audience(Entity entity);

  /** Returns the entity a component is on, or null. */
  @Nullable Entity entityOf(Component component);

  /** Refuses a call from another thread, if the component is in a game. */
  void checkThread(Component component);

  /** Refuses a call from another thread, if the owner is in a game. */
  void checkThread(Owner owner);

  /** Starts an owner's waiting subscriptions and timers, and lets it post. */
  void begin(Owner owner, Engine engine);

  /** Gives an owner a timer, as {@link Owner#every} does. */
  void time(Owner owner, Timers.Alarm alarm);

  /** Cancels an owner's timers, and any that it sets later. Its subscriptions go on. */
  void stopTimers(Owner owner);

  /** Ends an owner's subscriptions and timers for good. */
  void end(Owner owner);
}
