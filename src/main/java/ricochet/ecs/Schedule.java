package ricochet.ecs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.internal.Engine;
import ricochet.ecs.internal.Stage;
import ricochet.ecs.internal.Watcher;
import ricochet.ecs.internal.WorldContext;
import ricochet.event.internal.EventQueue;
import ricochet.event.internal.Guard;
import ricochet.event.internal.Observer;

/** Runs a world's step in its fixed order, and its closing. */
final class Schedule implements WorldContext {
  /** How many times teardown may be prolonged by hooks that destroy yet more. */
  private static final int TEARDOWN_ROUNDS = 100_000;

  private static final Comparator<EntitySystem> ORDER =
      Comparator.comparingInt(EntitySystem::priority).reversed().thenComparingInt(s -> s.serial);

  private final Registry registry;
  private final Guard guard;
  private final EventQueue events;

  private final Map<Stage, List<Runnable>> stages = new EnumMap<>(Stage.class);
  private EntitySystem[] beforeCollision = {};
  private EntitySystem[] afterCollision = {};
  private int serials;
  private boolean stepping;
  private final float dt;
  final List<EntitySystem> systems = new ArrayList<>();
  boolean orderChanged;
  boolean paused;
  private boolean stepPaused;
  private int hitStopSteps;
  long unpausedSteps;
  private @Nullable ObjLongConsumer<String> timings;

  Schedule(Registry registry) {
    this.registry = registry;
    guard = registry.guard;
    events = registry.engine.events;
    dt = (float) (1 / registry.engine.stepsPerSecond);
  }

  @Override
  public void addStage(Stage stage, Runnable work) {
    stages.computeIfAbsent(stage, unused -> new ArrayList<>()).add(work);
  }

  @Override
  public Engine engine() {
    return registry.engine;
  }

  @Override
  public <T> void watch(Class<T> type, Watcher<T> watcher) {
    registry.index.watch(type, watcher);
  }

  @Override
  public boolean isStepPaused() {
    return stepPaused;
  }

  @Override
  public void hitStop(int steps) {
    guard.checkThread();
    hitStopSteps = Math.max(hitStopSteps, steps);
  }

  @Override
  public int hitStopSteps() {
    return hitStopSteps;
  }

  @Override
  public <T> @Nullable T findService(Class<T> type) {
    return type.cast(registry.world.services.get(type));
  }

  @Override
  public boolean isClosed() {
    return registry.closed;
  }

  @Override
  public long lastId() {
    return registry.table.lastId;
  }

  @Override
  public List<Entity> everyEntity() {
    return registry.table.readable();
  }

  @Override
  public void afterPresence(Consumer<Entity> listener) {
    registry.afterPresence = listener;
  }

  @Override
  public void profile(@Nullable ObjLongConsumer<String> timings) {
    this.timings = timings;
  }

  void add(EntitySystem system) {
    guard.enter();
    try {
      system.serial = serials++;
      systems.add(system);
      orderChanged = true;
      system.start(registry.world);
    } finally {
      guard.leave();
    }
  }

  void remove(EntitySystem system) {
    guard.enter();
    try {
      systems.remove(system);
      orderChanged = true;
      system.stop();
    } finally {
      guard.leave();
    }
  }

  @Override
  public void step() {
    guard.checkThread();
    guard.checkWhole();
    if (stepping || registry.closed) {
      throw new IllegalStateException(
          stepping
              ? "A step is already running. Call step() or frame() from draw(), not from a hook."
              : "This world is closed. Step the game, which runs its current level.");
    }
    guard.enter();
    stepping = true;
    try {
      runStep();
    } finally {
      stepping = false;
      guard.leave();
    }
  }

  @Override
  public void close() {
    if (registry.closed || guard.damage != null) {
      registry.closed = true;
      return;
    }
    guard.enter();
    try {
      events.drain();
      registry.closed = true;
      run(Stage.BEFORE_TEARDOWN);
      for (Entity entity : registry.table.readable()) {
        if (entity.isAlive()) {
          registry.flip(entity, Entity.DESTROYED | Entity.CLOSED);
        }
      }
      tearDown();
      while (!systems.isEmpty()) {
        remove(systems.get(systems.size() - 1));
      }
      events.drain();
      registry.world.endOwning();
    } finally {
      guard.leave();
    }
  }

  private void runStep() {
    run(Stage.START);
    events.drain();
    sortSystems();
    stepPaused = paused || hitStopSteps > 0;
    if (hitStopSteps > 0) {
      hitStopSteps--;
      run(Stage.HIT_STOP);
    } else {
      play();
    }
    tearDown();
    run(Stage.END);
  }

  private void play() {
    unpausedSteps += stepPaused ? 0 : 1;
    registry.engine.timers.beginStep(stepPaused);
    run(Stage.INPUT);
    run(Stage.CONTROLLERS);
    run(Stage.ACTORS);
    run(beforeCollision);
    registry.engine.timers.fire();
    events.drain();
    if (!stepPaused) {
      run(Stage.COLLISION);
    }
    run(afterCollision);
    run(Stage.MODE);
  }

  private void sortSystems() {
    if (orderChanged) {
      orderChanged = false;
      beforeCollision = sorted(false);
      afterCollision = sorted(true);
    }
  }

  private EntitySystem[] sorted(boolean late) {
    return systems.stream()
        .filter(system -> system.isAfterCollision() == late)
        .sorted(ORDER)
        .toArray(EntitySystem[]::new);
  }

  private void run(Stage stage) {
    guard.checkWhole(); // The game may have caught the overflow itself.
    List<Runnable> works = stages.get(stage);
    if (works == null) {
      return;
    }
    long start = startTiming();
    Observer observer = guard.observe(Observer.Kind.STAGE, stage);
    for (int i = 0; i < works.size(); i++) {
      guard.run(works.get(i));
    }
    Guard.observed(observer);
    events.drain();
    endTiming(stage, start);
  }

  private void run(EntitySystem[] ordered) {
    for (EntitySystem system : ordered) {
      if (system.removed || !system.isEnabled() || (stepPaused && system.isPauseable())) {
        continue;
      }
      long start = startTiming();
      Observer observer = guard.observe(Observer.Kind.SYSTEM, system);
      try {
        system.onUpdate(dt);
      } catch (Throwable thrown) {
        guard.record(thrown);
      }
      Guard.observed(observer);
      events.drain();
      endTiming(system, start);
    }
  }

  private long startTiming() {
    return timings == null ? 0 : System.nanoTime();
  }

  private void endTiming(Object part, long start) {
    if (timings != null && start != 0) {
      timings.accept(part.toString(), System.nanoTime() - start);
    }
  }

  /**
   * Ends the doomed entities in rounds: their overlaps, then their actors. What those hooks destroy
   * joins the next round. Data goes only when no hook is left that could want to read it.
   */
  private void tearDown() {
    EntityTable table = registry.table;
    int ended = 0;
    int stripped = 0;
    for (int round = 0; stripped < table.doomedCount(); round++) {
      if (round == TEARDOWN_ROUNDS) {
        guard.record(
            new IllegalStateException(
                "Stopped teardown after %d rounds, at %s: a hook keeps spawning and destroying."
                    .formatted(round, table.doomed(table.doomedCount() - 1))));
        break;
      }
      int count = table.doomedCount();
      if (ended < count) {
        run(Stage.BEFORE_TEARDOWN);
        for (; ended < count; ended++) {
          registry.ending(table.doomed(ended));
        }
      } else {
        for (; stripped < count; stripped++) {
          registry.strip(table.doomed(stripped));
        }
      }
      events.drain();
    }
    table.release(stripped, registry.store);
  }
}
