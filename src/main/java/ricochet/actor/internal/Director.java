package ricochet.actor.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import processing.core.PGraphics;
import ricochet.actor.Level;
import ricochet.actor.RunningLevel;
import ricochet.audio.Audio;
import ricochet.ecs.Component;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.Engine;
import ricochet.ecs.internal.Stage;
import ricochet.ecs.internal.WorldContext;
import ricochet.event.internal.Guard;
import ricochet.input.Input;
import ricochet.internal.util.Check;

/** Holds a game's current level, steps it, and changes it only while no hook is running. */
public final class Director implements LevelHost<Level> {
  /**
   * What a game lends to each of its levels.
   *
   * @param painter makes the drawable for an actor that paints itself
   * @param equip gives a new world its space, collision, drawing and input
   */
  public record Services(
      Input input,
      Audio audio,
      Function<Consumer<PGraphics>, Component> painter,
      Consumer<World> equip) {}

  /** How many levels may open in a row, each asked for by the one before, with no step between. */
  private static final int CHAIN_LIMIT = 100;

  private final Engine engine;
  private final Guard guard;
  private final Services services;
  private final Fade fade;
  private RunningLevel current;
  private @Nullable Level requested;
  private boolean carry;

  /** The saved game that the requested level opens with, if any. */
  private @Nullable Resumption saved;

  private boolean resuming;
  private final List<Runnable> afterBuilding = new ArrayList<>();
  private boolean closed;
  private boolean building;

  /** Starts with an empty level. */
  public Director(Engine engine, Services services) {
    this.engine = engine;
    this.services = services;
    guard = engine.guard;
    fade = new Fade(engine);
    current = install(Level.of("empty", level -> {}));
    guard.run(() -> ActorAccess.GET.build(current, null));
  }

  public Services services() {
    return services;
  }

  @Override
  public Input input() {
    return services.input();
  }

  @Override
  public Audio audio() {
    return services.audio();
  }

  @Override
  public Fade fade() {
    return fade;
  }

  @Override
  public Component painter(Consumer<PGraphics> paint) {
    return services.painter().apply(paint);
  }

  /** Returns the current level, after any change that was only waiting for a hook to end. */
  public RunningLevel current() {
    settle();
    return current;
  }

  @Override
  public void request(Level level, boolean carry) {
    request(level, carry, null);
  }

  /** Asks for a level as {@link #request} does, to be opened with a saved game. */
  public void resume(Level level, Resumption saved) {
    request(level, /* carry= */ false, saved);
  }

  private void request(Level level, boolean carry, @Nullable Resumption saved) {
    Check.given(level, "The level");
    guard.checkThread();
    if (guard.isBusy() && WorldContext.of(current.world()).isClosed()) {
      return;
    }
    checkOpen();
    requested = level;
    this.carry = carry;
    this.saved = saved;
    settle();
  }

  @Override
  public void settle() {
    if (requested != null && !guard.isBusy()) {
      guard.checkThread();
      openRequested();
    }
  }

  /** Runs one step and then opens a requested level, even if the step threw. */
  public void step() {
    World world = current().world();
    try {
      WorldContext.of(world).step();
    } catch (Throwable thrown) {
      guard.record(thrown);
    }
    openRequested();
  }

  /** Closes the current level for good. */
  public void close() {
    closed = true;
    requested = null;
    WorldContext.of(current.world()).close();
  }

  /**
   * Says whether a level's recipe is running, so that a restart would do again what is done now.
   */
  public boolean isBuilding() {
    return building;
  }

  /** Says whether the level that is being built is to get a saved game. */
  public boolean isResuming() {
    return resuming;
  }

  /** Runs a task once the level that is being built has opened. */
  public void afterBuilding(Runnable task) {
    afterBuilding.add(task);
  }

  public boolean isClosed() {
    return closed;
  }

  /** Fails once the game is closed. */
  public void checkOpen() {
    if (closed) {
      throw new IllegalStateException("This game is closed. Make a new Game.");
    }
  }

  /**
   * Each part runs as outermost work, whose end throws. What it throws goes back to the guard, so
   * that the first exception comes out last, with the others attached.
   */
  private void openRequested() {
    for (int opened = 0; requested != null; opened++) {
      Level level = requested;
      requested = null;
      if (opened == CHAIN_LIMIT) {
        guard.record(
            new IllegalStateException(
                "Stopped after opening %d levels in a row, at %s. %s"
                    .formatted(opened, level, "Look for a builder or beginPlay that restarts.")));
      } else {
        replaceWith(level, carry ? current : null);
      }
    }
    guard.enter();
    guard.leave();
  }

  private void replaceWith(Level level, @Nullable RunningLevel carryFrom) {
    Resumption resumption = saved;
    saved = null;
    try {
      WorldContext.of(current.world()).close();
    } catch (Throwable thrown) {
      guard.record(thrown);
    }
    fade.turnBack();
    try {
      guard.enter();
      try {
        building = true;
        current = install(level);
        resuming = resumption != null;
        if (resumption == null) {
          ActorAccess.GET.build(current, carryFrom);
        } else {
          ActorAccess.GET.resume(current, resumption);
        }
        building = false;
        afterBuilding.forEach(guard::run);
      } finally {
        building = false;
        resuming = false;
        afterBuilding.clear();
        guard.leave();
      }
    } catch (Throwable thrown) {
      guard.record(thrown);
    }
  }

  private RunningLevel install(Level level) {
    World world = EcsAccess.GET.newWorld(engine);
    services.equip().accept(world);
    RunningLevel running = ActorAccess.GET.install(this, level, world);
    WorldContext.of(world).addStage(Stage.MODE, fade::step);
    return running;
  }
}
