package ricochet.ecs.internal;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entity;
import ricochet.ecs.World;

/** One world as the engine's layers see it. A layer asks for it once, when it joins the world. */
public interface WorldContext {
  static WorldContext of(World world) {
    return EcsAccess.GET.context(world);
  }

  Engine engine();

  /** Refuses a call from any thread but the game's. */
  default void checkThread() {
    engine().guard.checkThread();
  }

  /** Runs {@code work} at that point of every step, after what was added there earlier. */
  void addStage(Stage stage, Runnable work);

  /** Adds a watcher. Do so before the world has entities. */
  <T> void watch(Class<T> type, Watcher<T> watcher);

  /**
   * Names the one listener that hears of each call of {@code destroy} or {@code setActive} on a
   * living entity, once the world has settled. Unlike a watcher, it may call the game's code.
   */
  void afterPresence(Consumer<Entity> listener);

  /** Runs one step, then throws the first exception that a hook or handler threw. */
  void step();

  /** Says whether the running step began paused or in a hit-stop. */
  boolean isStepPaused();

  /** Holds the world for at least so many steps from the next on; see {@link Stage#HIT_STOP}. */
  void hitStop(int steps);

  /** Returns how many steps of a hit-stop are still to come. */
  int hitStopSteps();

  /** Returns a service that a layer provides only once it is used, or null. */
  <T> @Nullable T findService(Class<T> type);

  /** Ends everything in the world; a second call does nothing. Never call it from a hook. */
  void close();

  /** Says whether the world is closing or closed. */
  boolean isClosed();

  /** Returns the highest entity id given out so far. */
  long lastId();

  /** Returns the entities that are not torn down, inactive ones too, in id order. */
  List<Entity> everyEntity();

  /** Gets the name and nanoseconds of each system and stage as it runs; null stops the timing. */
  void profile(@Nullable ObjLongConsumer<String> timings);
}
