package ricochet.testing;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import ricochet.Game;
import ricochet.GameOptions;
import ricochet.actor.Actor;
import ricochet.actor.Level;
import ricochet.actor.Participant;
import ricochet.audio.internal.AudioAccess;
import ricochet.collision.CollisionEvent;
import ricochet.collision.internal.CollisionWorld;
import ricochet.data.ReplayDivergedException;
import ricochet.data.internal.save.Values;
import ricochet.ecs.World;
import ricochet.ecs.internal.Engine;
import ricochet.input.Keys;
import ricochet.internal.GameAccess;
import ricochet.internal.host.HeadlessSketch;
import ricochet.internal.host.Launch;
import ricochet.internal.host.Screenshot;
import ricochet.internal.host.Settings;
import ricochet.internal.loop.FrameLoop;
import ricochet.internal.loop.Simulation;
import ricochet.internal.util.Check;
import ricochet.internal.util.Names;

/**
 * A game for a test: no display, no sound, no clock, and the same chance in every run. Whatever a
 * hook or handler throws, an assertion's failure too, comes out of the call that ran it.
 *
 * <pre>{@code
 * TestGame test = TestGame.start();
 * Ship ship = test.spawn(new Ship(), 100, 100);
 * test.press(Keys.RIGHT).step(60);
 * assertEquals(300, ship.x(), 0.01);
 * }</pre>
 */
public final class TestGame implements Participant, AutoCloseable {
  private static final int DEFAULT_LIMIT = 3600;

  private final HeadlessSketch run;
  private final Game game;
  private final Simulation simulation;
  private final Story story;
  private final TestInput controls;

  private TestGame(PApplet sketch, Path folder, Launch launch) {
    if (Check.given(sketch, "The sketch").getSurface() != null) {
      throw new IllegalArgumentException(
          ("This %s has been started already, and a test needs a new one. In the editor, call"
                  + " SketchTests.run(this) in setup() and write each test as void"
                  + " testSomething(TestGame test). In a JUnit test, write TestGame.start(new %1$s()).")
              .formatted(Names.of(sketch.getClass())));
    }
    launch.setBlank(sketch instanceof BlankSketch).setHashesState(true);
    run = HeadlessSketch.start(sketch, folder, launch);
    if (!(launch.game() instanceof Game made)) {
      throw new IllegalArgumentException(
          Names.of(sketch.getClass()) + " made no game. Its setup() must call new Game(this).");
    }
    game = made;
    simulation = GameAccess.GET.parts(game).simulation;
    story = new Story(game);
    controls = new TestInput(run, simulation.feed);
  }

  /** Starts a game with an empty level, a screen of 640 by 360 and the seed 1. */
  public static TestGame start() {
    return start(new GameOptions());
  }

  /** Starts a game with another seed, step rate or screen size. */
  public static TestGame start(GameOptions options) {
    return new TestGame(new BlankSketch(options), Path.of(""), new Launch());
  }

  /**
   * Starts a game for a test of handlers: it holds just these actors, where they stand, and any cue
   * may be played without being defined. See {@link #events}.
   */
  public static TestGame startWith(Actor... actors) {
    TestGame test = start();
    AudioAccess.INSTANCE.acceptAnyName(test.audio());
    Arrays.stream(actors).forEach(test::spawn);
    return test;
  }

  /** Starts the sketch that the launcher's {@code test} command is testing, with the seed 1. */
  public static TestGame startSketch() {
    return startSketch(Settings.SEED_WITHOUT_SKETCH);
  }

  /** Starts the sketch that the launcher's {@code test} command is testing, with a seed. */
  public static TestGame startSketch(long seed) {
    return start(ByName.newSketch(), Path.of(""), seed);
  }

  /** Starts a game and opens a level in it. */
  public static TestGame start(Level level) {
    TestGame test = start();
    test.game.open(level);
    return test;
  }

  /**
   * Runs a new sketch's {@code setup}, with the seed 1. Files are found from the working folder.
   */
  public static TestGame start(PApplet sketch) {
    return start(sketch, Path.of(""));
  }

  /** Runs a new sketch's {@code setup}, with the seed 1. {@code folder} holds its {@code data}. */
  public static TestGame start(PApplet sketch, Path folder) {
    return start(sketch, folder, Settings.SEED_WITHOUT_SKETCH);
  }

  /** Runs a new sketch's {@code setup} with a seed, which overrides the sketch's own. */
  public static TestGame start(PApplet sketch, Path folder, long seed) {
    return new TestGame(sketch, Check.given(folder, "The folder"), new Launch().setSeed(seed));
  }

  /** Starts a sketch, with the seed 1, whose storage holds these numbers, booleans and Strings. */
  public static TestGame startWithStorage(PApplet sketch, Path folder, Map<String, ?> values) {
    Launch launch = new Launch().setSeed(Settings.SEED_WITHOUT_SKETCH);
    launch.setStoredValues(
        values.entrySet().stream().map(e -> Values.given(e.getKey(), e.getValue())).toList());
    return new TestGame(sketch, Check.given(folder, "The folder"), launch);
  }

  /** Starts a sketch, with the seed 1, whose storage reads and writes a folder of the test's. */
  public static TestGame startWithStorage(PApplet sketch, Path folder, Path storage) {
    Launch launch = new Launch().setSeed(Settings.SEED_WITHOUT_SKETCH);
    launch.setStorageFolder(Check.given(storage, "The storage's folder"));
    return new TestGame(sketch, Check.given(folder, "The folder"), launch);
  }

  /**
   * Runs a new sketch's {@code setup} as a replay began. The replay then supplies the input and
   * each frame's steps; see {@link #finishReplay}. With no sketch, use {@link
   * GameOptions#withReplay}.
   *
   * @throws ricochet.data.BadFileException if the file is bad, or is another sketch's
   */
  public static TestGame startReplay(PApplet sketch, Path folder, Path replay) {
    return startReplay(sketch, folder, replay, new Launch());
  }

  /**
   * Starts a replay as {@link #startReplay} does, but compares none of its hashes, so that it plays
   * on in a game that has changed.
   */
  public static TestGame startReplayInputs(PApplet sketch, Path folder, Path replay) {
    return startReplay(sketch, folder, replay, new Launch().setInputsOnly(true));
  }

  private static TestGame startReplay(PApplet sketch, Path folder, Path replay, Launch launch) {
    launch.prepareReplay(
        Check.given(sketch, "The sketch").getClass(), Check.given(replay, "The replay"));
    return new TestGame(sketch, Check.given(folder, "The folder"), launch);
  }

  /**
   * Plays the rest of the replay. Afterwards the test's own input counts again.
   *
   * @throws AssertionError if it diverges, naming the step and the usual causes
   */
  public TestGame finishReplay() {
    playOut(Long.MAX_VALUE);
    return this;
  }

  /**
   * Plays the replay until {@code game().stepCount()} is {@code step}, without drawing the game.
   *
   * @throws AssertionError if it diverges, or if that step is past or never comes
   */
  public TestGame replayTo(long step) {
    FrameLoop loop = GameAccess.GET.parts(game).loop;
    loop.lastStep = step;
    loop.unseen = true;
    try {
      playOut(step);
    } finally {
      loop.lastStep = Long.MAX_VALUE;
      loop.unseen = false;
    }
    if (game.stepCount() != step) {
      throw story.failure(
          "The replay cannot stop at step " + step + ": it is past, or never comes.");
    }
    return this;
  }

  /** Writes a replay of all that has been played. */
  public TestGame saveReplay(Path file) {
    game.saveReplay(Check.given(file, "The file").toAbsolutePath().toString());
    return this;
  }

  /** Returns the game itself. */
  public Game game() {
    return game;
  }

  @Override
  public World world() {
    return game.world();
  }

  /** Returns the one actor or component of a class; throws {@link AssertionError} otherwise. */
  public <WantedType> WantedType only(Class<WantedType> type) {
    List<WantedType> found = world().all(type);
    if (found.size() != 1) {
      throw story.failure("Expected one %s, but found %d.".formatted(Names.of(type), found.size()));
    }
    return found.get(0);
  }

  /** Returns the actors of a class, or of those below it, by its simple name, in spawn order. */
  public List<Actor> all(String className) {
    Check.name(className, "The class's name");
    return world().all(Actor.class).stream().filter(actor -> ByName.isA(actor, className)).toList();
  }

  /** Counts {@linkplain #all(String) those actors}. A name that no class has counts 0. */
  public int count(String className) {
    return all(className).size();
  }

  /** Returns the one {@linkplain #all(String) such actor}, or throws {@link AssertionError}. */
  public Actor only(String className) {
    List<Actor> found = all(className);
    if (found.size() != 1) {
      throw story.failure("Expected one %s, but found %d.".formatted(className, found.size()));
    }
    return found.get(0);
  }

  /**
   * Reads a field by name, even a private one: an actor's, the mode's, or a global of the {@link
   * #sketch}. Throws {@link AssertionError} if there is none.
   */
  public @Nullable Object read(Object holder, String field) {
    return ByName.read(
        Check.given(holder, "The field's holder"), Check.name(field, "The field's name"));
  }

  /** {@linkplain #read Reads} a field that holds a number of any type. */
  public double readNumber(Object holder, String field) {
    Object value = read(holder, field);
    if (value instanceof Number number) {
      return number.doubleValue();
    }
    throw new AssertionError(
        "%s's field \"%s\" is %s, which is no number."
            .formatted(Names.of(holder.getClass()), field, value));
  }

  /** Sets a field that {@link #read} finds, even a private or a final one. */
  public TestGame write(Object holder, String field, @Nullable Object value) {
    ByName.write(
        Check.given(holder, "The field's holder"), Check.name(field, "The field's name"), value);
    return this;
  }

  /** Returns the sketch that runs. A game that was started without one has a blank one. */
  public PApplet sketch() {
    return run.sketch();
  }

  /** Runs one step. For a whole sketch, that is one call of its {@code draw}. */
  public TestGame step() {
    if (sketch() instanceof BlankSketch) {
      game.step(1);
    } else if (run.exited()) {
      throw story.failure("The sketch has exited, as Escape makes it do, so it cannot step.");
    } else {
      run.frame();
    }
    return this;
  }

  /** Runs so many steps. */
  public TestGame step(int count) {
    Check.notNegative(count, "The number of steps");
    for (int i = 0; i < count; i++) {
      step();
    }
    return this;
  }

  /** Steps until a condition holds, for at most 3,600 steps, and returns how many it took. */
  public int stepUntil(BooleanSupplier condition) {
    return stepUntil(condition, DEFAULT_LIMIT);
  }

  /**
   * Steps until a condition holds, and returns how many steps it took; 0 if it holds already.
   *
   * @throws AssertionError after {@code limit} steps, saying what happened instead
   */
  public int stepUntil(BooleanSupplier condition, int limit) {
    Check.notNegative(limit, "The limit");
    int steps = 0;
    for (; !condition.getAsBoolean(); steps++) {
      if (steps == limit) {
        throw story.failure("The condition did not hold within " + limit + " steps.");
      }
      step();
    }
    return steps;
  }

  /** Puts keys or buttons down, from the next step until they are released. A pad's are pad 1's. */
  public TestGame press(Keys... keys) {
    controls.set(keys, true);
    return this;
  }

  /** Lets go of keys or mouse buttons, from the next step on. */
  public TestGame release(Keys... keys) {
    controls.set(keys, false);
    return this;
  }

  /** Presses and releases a key or mouse button, and runs the step that sees it. */
  public TestGame tap(Keys key) {
    return press(key).release(key).step();
  }

  /** Puts keys of one pad down. Using a pad plugs it in. */
  public TestGame press(int pad, Keys... keys) {
    Arrays.stream(keys).forEach(key -> controls.pad(pad).set(Check.given(key, "The key"), true));
    return this;
  }

  /** Lets go of keys of one pad. */
  public TestGame release(int pad, Keys... keys) {
    Arrays.stream(keys).forEach(key -> controls.pad(pad).set(Check.given(key, "The key"), false));
    return this;
  }

  /** Presses and releases a key of one pad, and runs the step that sees it. */
  public TestGame tap(int pad, Keys key) {
    return press(pad, key).release(pad, key).step();
  }

  /** Pushes a stick of pad 1 one way, or a trigger, from 0 to 1. The dead zone applies. */
  public TestGame tilt(Keys direction, double amount) {
    return tilt(1, direction, amount);
  }

  /** Pushes a stick of one pad one way, or a trigger, from 0 to 1. The dead zone applies. */
  public TestGame tilt(int pad, Keys direction, double amount) {
    controls.pad(pad).tilt(Check.given(direction, "The direction"), amount);
    return this;
  }

  /** Plugs a pad in, from the next step on. */
  public TestGame plugIn(int pad) {
    controls.pad(pad).plugIn();
    return this;
  }

  /** Pulls a pad out, which lets go of its keys. */
  public TestGame unplug(int pad) {
    controls.pad(pad).unplug();
    return this;
  }

  /** Moves the pointer, in pixels of the screen or its design size, from the next step on. */
  public TestGame pointAt(int x, int y) {
    controls.pointAt(x, y);
    return this;
  }

  /** Resizes the window, as a player would, from the next step on. */
  public TestGame resizeWindow(int width, int height) {
    Launch.checkDrawable(width, height, "The window's size");
    Objects.requireNonNull(GameAccess.GET.parts(game).window).resize(width, height);
    return this;
  }

  /** Turns the mouse wheel for the next step. */
  public TestGame wheel(int notches) {
    controls.wheel(notches);
    return this;
  }

  /** Starts to record the events of a type and its subtypes, through every level. */
  public <E> Recording<E> record(Class<E> type) {
    Recording<E> recording = new Recording<>(type, story);
    game.on(type, recording::add);
    return recording;
  }

  /**
   * Delivers what is waiting, such as the posts of a handler that the test called, and returns the
   * events of a type since the game began. Past 10,000 events of all types, use {@link #record}.
   */
  public <EventType> Recording<EventType> events(Class<EventType> type) {
    Check.given(type, "The event class");
    betweenSteps(() -> {});
    return story.soFar(type);
  }

  /**
   * Delivers an event now, after any that are waiting, and runs no step. A collision event, real or
   * mocked, goes to both sides' hooks and then to the subscribers, as one from the pass does.
   */
  public TestGame deliver(Object event) {
    Check.given(event, "The event");
    betweenSteps(
        () -> {
          if (event instanceof CollisionEvent collision) {
            CollisionWorld.of(world()).deliver(collision);
          } else {
            simulation.engine.events.post(event);
          }
        });
    return this;
  }

  /** Returns a picture of the game as it stands, on black; for a whole sketch, its last frame. */
  public BufferedImage screenshot() {
    if (sketch() instanceof BlankSketch) {
      run.frame();
    }
    return Screenshot.of(run.sketch()).image();
  }

  /** Writes a {@linkplain #screenshot() screenshot} to a PNG file. */
  public TestGame screenshot(Path file) {
    new Screenshot(screenshot()).save(file);
    return this;
  }

  /**
   * Closes the level and the sketch. A test game holds no thread or device, so this is optional.
   */
  @Override
  public void close() {
    try {
      game.close();
    } finally {
      run.close();
    }
  }

  private void playOut(long lastStep) {
    try {
      simulation.replays.playOut(lastStep, run::frame);
    } catch (ReplayDivergedException diverged) {
      AssertionError failure = story.failure(String.valueOf(diverged.getMessage()));
      failure.initCause(diverged);
      throw failure;
    }
  }

  /** Delivers the waiting events, runs some work, and delivers what that has posted. */
  private void betweenSteps(Runnable work) {
    Engine engine = simulation.engine;
    try {
      engine.guard.run(
          () -> {
            engine.events.drain();
            work.run();
            engine.events.drain();
          });
    } finally {
      simulation.director.settle();
    }
  }
}
