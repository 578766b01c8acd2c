package ricochet.actor;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.actor.internal.LevelHost;
import ricochet.actor.internal.Origins;
import ricochet.actor.internal.SavedMatch;
import ricochet.audio.Audio;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.Engine;
import ricochet.ecs.internal.Stage;
import ricochet.ecs.internal.WorldContext;
import ricochet.geometry.Bounds;
import ricochet.geometry.Vec2;
import ricochet.input.Input;
import ricochet.internal.util.Check;
import ricochet.internal.util.Names;
import ricochet.spatial.Camera;
import ricochet.spatial.internal.SpaceContext;

/**
 * A level in play: what its builder is given, and what {@link Participant#level} returns.
 *
 * <p>Going to another level closes this one completely. Asked for from a hook or handler, that
 * waits until the step ends, and the last request wins; otherwise it happens at once.
 */
public final class RunningLevel {
  private static final EcsAccess ECS = EcsAccess.GET;

  /** In seconds. The game hears no key meanwhile, so a long one would look like a hang. */
  private static final int LONGEST_HIT_STOP = 5;

  final LevelHost<Level> host;
  final ActorLifecycle actorLifecycle;
  final ControllerLifecycle controllers;
  final Level recipe;
  private final World world;
  private final WorldContext context;
  private final SpaceContext space;
  private final Engine engine;
  private final float dt;
  private GameMode mode = new GameMode();
  private boolean modePlaying;

  /** Null until it has opened. */
  @Nullable Origins origins;

  RunningLevel(LevelHost<Level> host, Level recipe, World world) {
    this.host = host;
    this.recipe = recipe;
    this.world = world;
    context = WorldContext.of(world);
    space = SpaceContext.of(world);
    engine = context.engine();
    dt = (float) (1 / engine.stepsPerSecond);
    actorLifecycle = new ActorLifecycle(this, context);
    controllers = new ControllerLifecycle(this, engine);
    world.provide(RunningLevel.class, this);
    context.addStage(Stage.INPUT, this::startStep);
    context.addStage(Stage.CONTROLLERS, () -> controllers.tick(dt, context.isStepPaused()));
    context.addStage(Stage.ACTORS, () -> actorLifecycle.ticks.tick(dt, context.isStepPaused()));
    context.addStage(Stage.MODE, this::tickMode);
    context.addStage(Stage.BEFORE_TEARDOWN, this::endRulesIfClosing);
  }

  /** Returns the level that a world belongs to. */
  public static RunningLevel of(World world) {
    return world.service(RunningLevel.class);
  }

  /** Returns the name that the {@link Level} was given. */
  public String name() {
    return recipe.name();
  }

  /** Returns its world, to add systems and plain entities to. */
  public World world() {
    return world;
  }

  /** Returns its mode. */
  public GameMode mode() {
    return mode;
  }

  /** Returns its mode as a class; fails if it is of another. */
  public <ModeType extends GameMode> ModeType mode(Class<ModeType> type) {
    if (!type.isInstance(mode)) {
      throw new IllegalStateException(
          "The mode of %s is a %s, not a %s. Open it withMode(%3$s::new)."
              .formatted(recipe, Names.of(mode.getClass()), Names.of(type)));
    }
    return type.cast(mode);
  }

  /** Returns the match's phase, score and lives. */
  public MatchState state() {
    return mode.state();
  }

  /** Returns the game's keys and pointer. */
  public Input input() {
    return host.input();
  }

  /** Returns the game's sound cues. */
  public Audio audio() {
    return host.audio();
  }

  /** Returns its camera. Each level starts with one that shows screen coordinates. */
  public Camera camera() {
    return space.camera();
  }

  /** Returns its bounds: the sketch's size, unless the {@link Level} has its own. */
  public Bounds bounds() {
    return space.bounds();
  }

  /**
   * Holds the whole game still for a moment, from the next step on, so that a blow lands harder.
   * Unlike a pause it stops everything but camera shake and fades, and keys that are pressed
   * meanwhile count when it ends. Of two at once, the longer wins.
   *
   * @param seconds from 0 to 5, rounded to the nearest step but at least one; 0.05 is usual
   */
  public void hitStop(double seconds) {
    if (Check.notNegative(seconds, "The hit-stop") > LONGEST_HIT_STOP) {
      throw new IllegalArgumentException(
          "The hit-stop is %s seconds, but may be at most %s. Give seconds, as in 0.05, or pause."
              .formatted(seconds, LONGEST_HIT_STOP));
    }
    context.hitStop(
        seconds == 0 ? 0 : (int) Math.max(1, Math.round(seconds * engine.stepsPerSecond)));
  }

  /** Says whether a {@linkplain #hitStop hit-stop} will hold the next step. */
  public boolean isHitStopped() {
    return context.hitStopSteps() > 0;
  }

  /** Returns an option that it was {@linkplain Level#withOption opened with}, or the fallback. */
  @SuppressWarnings("unchecked") // Plain values are checked; for others the caller's cast fails.
  public <ValueType> ValueType option(String name, ValueType fallback) {
    Object value = recipe.options.getOrDefault(name, Check.given(fallback, "The fallback"));
    boolean plain =
        fallback instanceof Number || fallback instanceof String || fallback instanceof Boolean;
    if (plain && value.getClass() != fallback.getClass()) {
      throw new IllegalArgumentException(
          "The option \"%s\" is the %s %s, but its fallback is the %s %s. Give both one type."
              .formatted(
                  name,
                  Names.of(value.getClass()),
                  value,
                  Names.of(fallback.getClass()),
                  fallback));
    }
    return (ValueType) value;
  }

  /**
   * Puts an actor in the level where its transform is, calls its {@code beginPlay} and returns it.
   * It answers queries at once and first ticks in the next step. A level that is closing takes
   * nothing new: there the actor is marked destroyed.
   */
  public <ActorType extends Actor> ActorType spawn(ActorType actor) {
    checkUnspawned(actor);
    ActorLifecycle.takeOver(actor.entity(), actor);
    world.add(actor.entity());
    host.settle();
    return actor;
  }

  /** Places an actor, then spawns it. */
  public <ActorType extends Actor> ActorType spawn(ActorType actor, double x, double y) {
    checkUnspawned(actor);
    actor.transform().teleport(x, y);
    return spawn(actor);
  }

  /** Places an actor at a point, then spawns it. */
  public <ActorType extends Actor> ActorType spawn(ActorType actor, Vec2 at) {
    return spawn(actor, Check.given(at, "The position").exactX(), at.exactY());
  }

  /** Goes to a level, with a fresh score and lives. */
  public void open(Level next) {
    host.request(next, /* carry= */ false);
  }

  /** Goes to a level, carrying each player's score and lives. */
  public void advanceTo(Level next) {
    host.request(next, /* carry= */ true);
  }

  /** Builds this level again, with a fresh score and lives. */
  public void restart() {
    open(recipe);
  }

  /** Builds this level again, carrying each player's score and lives. */
  public void retry() {
    advanceTo(recipe);
  }

  /**
   * Fades to black, runs an action such as {@code () -> level().advanceTo(next)}, and fades back
   * in, all in so many seconds. The game plays on meanwhile, and the fade runs in a pause.
   *
   * <p>While it is fading out, further calls do nothing. If the level closes by then, the action is
   * dropped.
   */
  public void fade(double seconds, Runnable action) {
    fade(seconds, 0, action);
  }

  /** Fades as {@link #fade(double, Runnable)} does, through a colour or a grey from 0 to 255. */
  public void fade(double seconds, int color, Runnable action) {
    if (!context.isClosed()) {
      host.fade().start(seconds, color, action);
    }
  }

  /** Says whether a fade is running, out or back in. */
  public boolean isFading() {
    return host.fade().isRunning();
  }

  @Override
  public String toString() {
    return recipe.toString();
  }

  /** Runs the recipe. If part of it throws, the rest still runs, so that the level can be used. */
  void build(List<SavedMatch.Standing> carried) {
    if (recipe.bounds != null) {
      space.setBounds(recipe.bounds);
    }
    actorLifecycle.placeTogether(
        () -> {
          engine.guard.run(() -> mode = freshMode());
          mode.home = this;
          mode.state().enter(engine, carried);
          ECS.begin(mode, engine);
          engine.guard.run(() -> recipe.builder.accept(this));
          mode.placePlayers(this);
        });
    modePlaying = true;
    long lastBeforeMode = context.lastId();
    engine.guard.run(mode::beginPlay);
    engine.events.post(new LevelOpened(name()));
    engine.events.drain();
    origins = new Origins(world, lastBeforeMode);
  }

  static RunningLevel require(@Nullable RunningLevel level, Object asker) {
    if (level == null) {
      throw new IllegalStateException(
          Names.of(asker.getClass())
              + " is not in a level yet. Use the world from beginPlay on; in a test, put it in a"
              + " game from the test kit, ricochet.testing.");
    }
    return level;
  }

  static void checkUnspawned(Actor actor) {
    if (ECS.worldOf(Check.given(actor, "The actor").entity()) != null) {
      throw new IllegalStateException(
          actor + " has been spawned already. Make a new one; a level's builder must use new.");
    }
  }

  private GameMode freshMode() {
    GameMode made = Check.given(recipe.modes.get(), "The mode from the level's factory");
    if (made.home != null) {
      throw new IllegalStateException(
          "This %1$s has ruled a level already. Make a new one each time: withMode(%1$s::new)."
              .formatted(Names.of(made.getClass())));
    }
    return made;
  }

  private void startStep() {
    actorLifecycle.ticks.startStep();
    controllers.startStep();
    if (!context.isStepPaused()) {
      state().countStep();
    }
  }

  private void tickMode() {
    if (mode.ignoresPause || !context.isStepPaused()) {
      mode.tick(dt);
    }
  }

  /** The mode and controllers end first, while all that they may read is still there. */
  private void endRulesIfClosing() {
    if (modePlaying && context.isClosed()) {
      modePlaying = false;
      engine.guard.run(() -> mode.endPlay(EndReason.LEVEL_CLOSED));
      ECS.end(mode);
      controllers.endAll();
    }
  }
}
