package ricochet;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import ricochet.actor.Level;
import ricochet.actor.Participant;
import ricochet.actor.RunningLevel;
import ricochet.audio.internal.AudioAccess;
import ricochet.collision.CollisionOwner;
import ricochet.collision.internal.Channels;
import ricochet.data.SceneTypes;
import ricochet.data.Storage;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.internal.host.GameParts;
import ricochet.internal.host.Launch;
import ricochet.internal.loop.FrameLoop;
import ricochet.internal.loop.Simulation;
import ricochet.internal.testwriter.TestWriter;
import ricochet.internal.util.Check;
import ricochet.maps.LevelMap;
import ricochet.maps.MapOptions;
import ricochet.spatial.Camera;

/**
 * A game, held by a sketch: make it in {@code setup} and call {@link #frame()} in {@code draw}. It
 * starts with an empty level. Its key bindings, sounds, subscriptions and timers outlive levels.
 *
 * <p>It belongs to the thread that made it; from any other, use {@link #later}.
 */
public final class Game extends CollisionOwner implements Participant {
  final GameParts parts;
  final Simulation simulation;
  final FrameLoop loop;
  private final Launch launch;

  /** Creates a game that draws on a sketch and hears its keys and mouse. Each run differs. */
  public Game(PApplet sketch) {
    this(sketch, new GameOptions());
  }

  /** Creates a game whose chance is the same in every run, as is the sketch's {@code random}. */
  public Game(PApplet sketch, long seed) {
    this(sketch, new GameOptions().withSeed(seed));
  }

  /** Creates a game on a sketch, with options. */
  public Game(PApplet sketch, GameOptions options) {
    this(checkReady(sketch), options, Launch.of(sketch));
  }

  /** Creates a game with no sketch: it draws nothing, is silent and has the seed 1. */
  public Game() {
    this(new GameOptions());
  }

  /** Creates a game with no sketch, with options. */
  public Game(GameOptions options) {
    this(null, options, new Launch());
  }

  private Game(@Nullable PApplet sketch, GameOptions options, Launch launch) {
    this.launch = launch;
    parts = new GameParts(sketch, Check.given(options, "The options").settings, launch);
    simulation = parts.simulation;
    loop = parts.loop;
    loop.attended = sketch != null && !launch.headless();
    if (sketch != null && !launch.blank()) {
      TestWriter.install(sketch, parts, game -> ((Game) game).parts);
    }
    EcsAccess.GET.begin(this, simulation.engine);
    launch.started(this);
  }

  /**
   * Runs the steps that are due by the real clock, then draws. A frame makes up for at most 0.1
   * seconds. The sketch's style and matrix are left as found.
   *
   * <p>If a hook or handler throws, the game stops and shows the error in the window. Under the
   * launcher or the test kit, or with no sketch, the exception leaves this method.
   */
  public void frame() {
    startFrame();
    loop.frame(loop.clock.lap(), launch.lockstep());
  }

  /** Does what {@link #frame()} would if so many seconds had passed since the last frame. */
  public void frame(double seconds) {
    Check.notNegative(seconds, "The frame's length");
    startFrame();
    loop.frame(seconds, /* lockstep= */ false);
  }

  /**
   * Runs exactly this many steps, with no clock and no drawing. If a hook or handler throws, that
   * step finishes and then the exception comes out here; the game can step again.
   */
  public void step(int count) {
    Check.notNegative(count, "The number of steps");
    simulation.checkIdle("step()");
    loop.step(count);
  }

  /** Returns how many steps have ended, over all levels, paused ones too. */
  public long stepCount() {
    return simulation.steps();
  }

  /** Returns the time scale. */
  public float timeScale() {
    return (float) loop.clock.scale();
  }

  /** Changes how many steps run in a second, never their length: 0.5 is slow motion. */
  public void setTimeScale(double scale) {
    simulation.engine.guard.checkThread();
    loop.clock.setScale(scale);
  }

  /** Says whether the current level is paused. */
  public boolean isPaused() {
    return world().isPaused();
  }

  /** Pauses or resumes the current level; see {@link World#setPaused}. */
  public void setPaused(boolean paused) {
    world().setPaused(paused);
  }

  /** Holds the game still for a moment; see {@link RunningLevel#hitStop}. */
  public void hitStop(double seconds) {
    level().hitStop(seconds);
  }

  /** Returns the current level's world. Each level has a new one, so do not keep it. */
  @Override
  public World world() {
    return level().world();
  }

  @Override
  public RunningLevel level() {
    return simulation.director.current();
  }

  /** Returns the current level's camera. */
  public Camera camera() {
    return level().camera();
  }

  /** Goes to a level: at once, or from a hook or handler when the step ends. */
  public void open(Level level) {
    level().open(level);
  }

  /** Builds the current level again. What was spawned outside its builder does not come back. */
  public void restart() {
    level().restart();
  }

  /** Fades to black, runs an action and fades back in; see {@link RunningLevel#fade}. */
  public void fade(double seconds, Runnable action) {
    level().fade(seconds, action);
  }

  /**
   * Gives every channel its default responses from a YAML file, for this level and all later ones.
   * It is looked for in the sketch's {@code data} folder, its own folder and those above.
   *
   * @throws ricochet.data.BadFileException if the file has a fault; nothing is then changed
   */
  public void loadChannels(String file) {
    parts.files.loadChannels(file, /* watch= */ false);
  }

  /**
   * Loads channels as {@link #loadChannels} does, and again in {@link #frame()} whenever the file
   * is saved. A bad edit keeps the old table and shows its error on screen.
   */
  public void watchChannels(String file) {
    parts.files.loadChannels(file, /* watch= */ true);
  }

  /**
   * Adds the entities of a JSON scene to the open level, and returns them in the file's order. The
   * file is found as for {@link #loadChannels}. All are placed before any actor begins play.
   *
   * @throws ricochet.data.BadFileException if the file has a fault; nothing is then loaded
   */
  public List<Entity> loadScene(String file, SceneTypes types) {
    return parts.files.loadScene(file, world(), types);
  }

  /**
   * Adds a map from the Tiled editor to the open level, and gives the level and its camera the
   * map's bounds. An object whose class is in {@code types} becomes that actor. The file is found
   * as for {@link #loadChannels}.
   *
   * <pre>{@code
   * game.open(Level.of(level -> game.loadMap("cave.tmx", types)));
   * }</pre>
   *
   * @throws ricochet.data.BadFileException if the map has a fault; nothing is then loaded
   */
  public LevelMap loadMap(String file, SceneTypes types) {
    return loadMap(file, types, new MapOptions());
  }

  /** Loads a map, with options that say what collides. */
  public LevelMap loadMap(String file, SceneTypes types, MapOptions options) {
    return parts.files.maps.load(file, types, options, /* watch= */ false);
  }

  /**
   * Loads a map as {@link #loadMap} does, and again in {@link #frame()} whenever it, a tileset or a
   * template is saved. A level whose builder called this is built again, keeping score and lives. A
   * bad edit keeps the level and shows its error on screen.
   */
  public LevelMap watchMap(String file, SceneTypes types) {
    return watchMap(file, types, new MapOptions());
  }

  /** Watches a map, with options that say what collides. */
  public LevelMap watchMap(String file, SceneTypes types, MapOptions options) {
    return parts.files.maps.load(file, types, options, /* watch= */ true);
  }

  /**
   * Writes the open level's entities as a scene, atomically. The file goes in the sketch's {@code
   * data} folder, unless its path is absolute or the sketch's own folder has it already.
   *
   * @throws IllegalArgumentException naming what cannot be saved; an old file is then as it was
   */
  public void saveScene(String file, SceneTypes types) {
    parts.files.saveScene(file, world(), types);
  }

  /**
   * Writes a replay of the game from its start, atomically: now, or from a hook or handler when the
   * step ends. Input is always being recorded. The file goes where {@link #saveScene} would put it.
   */
  public void saveReplay(String file) {
    simulation.engine.guard.checkThread();
    simulation.director.checkOpen();
    parts.files.saveReplay(file);
  }

  /** Returns what the game keeps between runs: values, such as a best score, and save slots. */
  public Storage storage() {
    return parts.storage;
  }

  /** Says whether a replay is playing; see {@link GameOptions#withReplay}. */
  public boolean isReplaying() {
    return simulation.replays.playing() != null;
  }

  /** Says whether the collision overlay is on. */
  public boolean showsCollisionOverlay() {
    return parts.screen.showsOverlay();
  }

  /** Shows or hides the colliders, contacts, rays and queries, as F1 does. */
  public void setCollisionOverlay(boolean on) {
    simulation.engine.guard.checkThread();
    parts.screen.setOverlay(on);
  }

  /**
   * Freezes the game and opens the debugger after the first hit or overlap between the two classes,
   * with that contact selected. It does nothing with no window, or with the debug keys off.
   */
  public void freezeOn(Class<?> a, Class<?> b) {
    Check.given(a, "The first class");
    Check.given(b, "The second class");
    loop.addBreakpoint(breakpoints -> breakpoints.add(a, b));
  }

  /** Does the same for two channels. */
  public void freezeOn(String channelA, String channelB) {
    String a = checkChannel(channelA);
    String b = checkChannel(channelB);
    loop.addBreakpoint(breakpoints -> breakpoints.add(a, b));
  }

  /** Does the same after the first step at whose end a condition holds. */
  public void freezeWhen(BooleanSupplier condition) {
    Check.given(condition, "The condition");
    loop.addBreakpoint(breakpoints -> breakpoints.add(condition));
  }

  /** Says whether the diagnostics panel is on. */
  public boolean showsDiagnostics() {
    return parts.screen.showsDiagnostics();
  }

  /** Shows or hides the panel of timings and counts, as F2 does. */
  public void setDiagnostics(boolean on) {
    simulation.engine.guard.checkThread();
    parts.screen.setDiagnostics(on);
  }

  /** Adds a value to the diagnostics panel, in place of any with that name. */
  public void watch(String name, Supplier<?> value) {
    simulation.engine.guard.checkThread();
    parts.screen.watch(Check.name(name, "The value's name"), Check.given(value, "The value"));
  }

  /**
   * Switches the debug keys on or off: F1 overlay, F2 diagnostics, F3 freeze, F4 one step. They are
   * on at first, and the game's input sees those keys only while they are off.
   */
  public void setDebugKeys(boolean on) {
    loop.debugKeys.setEnabled(on);
  }

  /**
   * Switches the warnings about common mistakes on or off. They are on at first: each is printed
   * once, and listed in the overlay. None changes what the game does.
   */
  public void setWarnings(boolean on) {
    simulation.engine.guard.checkThread();
    simulation.engine.warnings.setEnabled(on);
  }

  /** Says whether the game fills the display, or will from the next frame. */
  public boolean isFullScreen() {
    return parts.window != null && parts.window.isFullScreen();
  }

  /**
   * Fills the display that the window is on, or goes back to the window, as the next frame starts.
   * Keys that are down count as released. With no sketch it does nothing.
   */
  public void setFullScreen(boolean on) {
    simulation.engine.guard.checkThread();
    if (parts.window != null) {
      parts.window.setFullScreen(on);
    }
  }

  /** Pass false to make Escape an ordinary key. In Processing it ends the sketch. */
  public void setEscapeQuits(boolean quits) {
    if (parts.link != null) {
      parts.link.setEscapeQuits(quits);
    }
  }

  /** Runs a task on the game's thread before the next step or frame. Any thread may call this. */
  public void later(Runnable task) {
    simulation.later(task);
  }

  /** Returns the seed of {@link #rng}: the one given, or the one drawn for this run. */
  public long seed() {
    return parts.seed;
  }

  /**
   * Returns a hash of part of the game's state. Two runs with the same seed and input agree on it
   * at every step, on any JVM, and its algorithm never changes. Equal hashes do not prove equal
   * games; a recording has a fuller hash of its own.
   *
   * <p>It covers ids, names, tags, transforms, velocities, tiles, the match, each collider's size,
   * offset and channel, and the primitive, {@code String}, enum and {@code Vec2} fields of your own
   * actors, components and mode. It also covers every contact so far, and the class name of every
   * other event, sounds too.
   *
   * <p>It leaves out kinds of shape, responses, timers, the random source, systems, controllers,
   * arrays, collections, the camera, drawables and {@code transient} fields. Mark as {@code
   * transient} whatever {@code paint} changes.
   */
  public long stateHash() {
    simulation.engine.guard.checkThread();
    return simulation.stateHash();
  }

  /** Closes the level, so that all in it ends play, and lets go of the sketch. May be repeated. */
  public void close() {
    if (simulation.director.isClosed()) {
      return;
    }
    simulation.checkIdle("close()");
    try {
      try {
        simulation.replays.end();
      } finally {
        simulation.director.close();
      }
    } finally {
      EcsAccess.GET.end(this);
      AudioAccess.INSTANCE.close(audio());
      if (parts.link != null) {
        parts.link.disconnect();
      }
    }
  }

  private String checkChannel(String channel) {
    String name = Channels.name(channel);
    Channels declared = simulation.channels();
    if (declared != null) {
      declared.check(name);
    }
    return name;
  }

  private void startFrame() {
    simulation.checkIdle("frame()");
    if (parts.window != null) {
      parts.window.fit();
    }
    if (!loop.isStopped()) {
      parts.files.poll();
    }
  }

  private static PApplet checkReady(PApplet sketch) {
    if (Check.given(sketch, "The sketch").g == null) {
      throw new IllegalStateException(
          "The sketch has no window yet. Create the Game in setup(): game = new Game(this);");
    }
    // In a later frame, a new game may be meant: a restart, or the end of a loading screen.
    if (sketch.frameCount == 1 && isDrawing(sketch)) {
      throw new IllegalStateException(
          "draw() runs in every frame, and would start a new game each time. Create the Game in"
              + " setup(), keep it in a field, and call game.frame() in draw().");
    }
    return sketch;
  }

  private static boolean isDrawing(PApplet sketch) {
    return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
        .walk(
            calls ->
                calls.anyMatch(
                    call ->
                        call.getMethodName().equals("draw")
                            && call.getDeclaringClass().isInstance(sketch)));
  }
}
