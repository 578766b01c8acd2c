package ricochet.internal.host;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import ricochet.data.internal.replay.Replay;
import ricochet.data.internal.replay.ReplayReader;
import ricochet.data.internal.replay.Stored;
import ricochet.internal.util.Names;

/**
 * The link between whoever starts a sketch (the launcher, the test kit) and the game that the
 * sketch makes. The starter sets options and hangs this on the sketch. A game's constructor calls
 * {@link #of}, obeys the options, and reports itself to {@link #started}.
 *
 * <p>A sketch started in any other way, from the Processing editor for one, gets the defaults: no
 * seed, no overlay, real time, sound on, no replay.
 */
public final class Launch implements Cloneable {
  /** Marks a sketch that carries a launch, so that no other is ever inspected by reflection. */
  static final String MARK = "--ricochet-launch";

  private static final String HOOK = "ricochetLaunch";

  /** In pixels. A replay's larger screen is played, but on the sketch's own canvas. */
  private static final int LARGEST_CANVAS = 8192;

  private OptionalLong seed = OptionalLong.empty();
  private boolean overlay;
  private boolean hosted;
  private boolean headless;
  private boolean lockstep;
  private boolean blank;
  private boolean forPlayers;
  private @Nullable Path crashFolder;
  private boolean hashesState;
  private boolean inputsOnly;
  private long lastStep = Long.MAX_VALUE;
  private OptionalLong setupSeed = OptionalLong.empty();
  private int replayWidth;
  private int replayHeight;
  private @Nullable Path replay;
  private volatile @Nullable Object game;
  @Nullable Path storageFolder;
  List<Stored> storedValues = List.of();

  /** What this copy of the sketch has yet to play again, unseen. */
  volatile @Nullable Rerun rerun;

  /** Whether another sketch still has the window that this one will get. */
  boolean waitsForWindow;

  /** These hear of the files that the game reads outside its data folder, and that it writes. */
  Consumer<Path> onRead = file -> {};

  Consumer<Path> onWrite = file -> {};

  private Consumer<Object> onStarted = game -> {};
  private @Nullable Random chance;

  /** That of the latest game, at whose screen a scripted pointer aims. */
  volatile @Nullable GameWindow window;

  /** Returns the launch that a sketch was started with, or one with the defaults. */
  public static Launch of(PApplet sketch) {
    boolean marked = sketch.args != null && Arrays.asList(sketch.args).contains(MARK);
    return marked && SketchInternals.registered(sketch, HOOK) instanceof Launch launch
        ? launch
        : new Launch();
  }

  /** Returns the seed that overrides the game's own, if one was given. */
  public OptionalLong seed() {
    return seed;
  }

  /** Returns whether the collision overlay starts on. */
  public boolean overlay() {
    return overlay;
  }

  /** Returns whether there is no window: the game opens no sound device, and throws its errors. */
  public boolean headless() {
    return headless;
  }

  /**
   * Returns whether each {@code frame()} runs exactly one step and draws that step's positions,
   * whatever the clock says. So it is when headless, and in a window that follows a script.
   */
  public boolean lockstep() {
    return lockstep || headless;
  }

  /** Says whether a sketch's canvas can be given this size. */
  public static boolean isDrawable(int width, int height) {
    return Math.min(width, height) > 0 && Math.max(width, height) <= LARGEST_CANVAS;
  }

  /** Refuses a size that a sketch's canvas cannot be given. */
  public static void checkDrawable(int width, int height, String what) {
    if (!isDrawable(width, height)) {
      throw new IllegalArgumentException(
          "%s is %s by %s, but each must be from 1 to %s pixels."
              .formatted(what, width, height, LARGEST_CANVAS));
    }
  }

  /**
   * Returns what the sketch's {@code random} and {@code noise} are seeded with before it starts.
   */
  public OptionalLong setupSeed() {
    return setupSeed.isPresent() ? setupSeed : seed;
  }

  /** Returns whether the sketch is only a canvas for a game that has no sketch of its own. */
  public boolean blank() {
    return blank;
  }

  /** Returns whether the game's replay hashes its whole state from time to time, at some cost. */
  public boolean hashesState() {
    return hashesState;
  }

  /** Returns whether the replay plays without its checks. */
  public boolean inputsOnly() {
    return inputsOnly;
  }

  /** Returns whether the debug keys and warnings start off, as in an export. */
  boolean forPlayers() {
    return forPlayers;
  }

  /** Returns where the replay of a crash goes. */
  Path crashFolder(PApplet sketch) {
    return crashFolder != null ? crashFolder : Path.of(sketch.sketchPath());
  }

  /** Returns the step after which frames run no more. */
  public long lastStep() {
    return lastStep;
  }

  /** Returns the replay to play in place of live input, if any. */
  public @Nullable Path replay() {
    return replay;
  }

  /**
   * Returns whether a launcher or test is in charge. If so, a game lets an error leave {@code
   * frame()}, so that the run can end with it.
   */
  public boolean hosted() {
    return hosted;
  }

  /** Tells the starter of a game that the sketch has made. The latest one counts. */
  public void started(Object game) {
    this.game = game;
    onStarted.accept(game);
  }

  /** Names who hears of each game as it is made, before its first step. */
  public void onStarted(Consumer<Object> listener) {
    onStarted = listener;
  }

  /** Returns the sketch's game, or null while it has made none. */
  public @Nullable Object game() {
    return game;
  }

  public Launch setSeed(long seed) {
    this.seed = OptionalLong.of(seed);
    return this;
  }

  public Launch setOverlay(boolean overlay) {
    this.overlay = overlay;
    return this;
  }

  public Launch setLockstep(boolean lockstep) {
    this.lockstep = lockstep;
    return this;
  }

  public Launch setSetupSeed(long seed) {
    setupSeed = OptionalLong.of(seed);
    return this;
  }

  public Launch setForPlayers(boolean forPlayers) {
    this.forPlayers = forPlayers;
    return this;
  }

  public Launch setCrashFolder(Path folder) {
    crashFolder = folder;
    return this;
  }

  public Launch setBlank(boolean blank) {
    this.blank = blank;
    return this;
  }

  public Launch setHashesState(boolean hashesState) {
    this.hashesState = hashesState;
    return this;
  }

  public Launch setInputsOnly(boolean inputsOnly) {
    this.inputsOnly = inputsOnly;
    return this;
  }

  /** Gives the game's storage a folder in place of its own, even in a headless run. */
  public Launch setStorageFolder(@Nullable Path folder) {
    storageFolder = folder;
    return this;
  }

  public Launch setStoredValues(List<Stored> values) {
    storedValues = values;
    return this;
  }

  public Launch setLastStep(long lastStep) {
    this.lastStep = lastStep;
    return this;
  }

  /** Sets this up to play a replay, and returns its steps. Refuses another sketch's. */
  public long prepareReplay(Class<?> sketch, Path file) {
    Replay read = ReplayReader.read(file, Names.of(sketch));
    replay = file;
    replayWidth = read.setup().windowWidth();
    replayHeight = read.setup().windowHeight();
    setSetupSeed(read.setup().setupSeed());
    return read.steps();
  }

  /** Returns the same options for a fresh copy of the sketch, which plays a rerun if given one. */
  public Launch again(@Nullable Rerun rerun) {
    try {
      Launch next = (Launch) clone();
      next.game = null;
      next.window = null;
      next.rerun = rerun;
      next.lastStep = rerun == null ? Long.MAX_VALUE : rerun.step();
      return next;
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }

  /** From now on, the games that the sketch makes are the player's. */
  public void endRerun() {
    rerun = null;
    lastStep = Long.MAX_VALUE;
  }

  public void watchFiles(Consumer<Path> onRead, Consumer<Path> onWrite) {
    this.onRead = onRead;
    this.onWrite = onWrite;
  }

  /** Gives the sketch's {@code random} its source, which is then seeded as usual. */
  public void setChance(Random chance) {
    this.chance = chance;
  }

  /** Never called. Processing keeps an object for a sketch only under a public method's name. */
  public void ricochetLaunch() {}

  /** A sketch that fills the screen must find it as large as it was when the replay was made. */
  void fitToReplay(PApplet sketch) {
    if (isDrawable(replayWidth, replayHeight)) {
      sketch.width = replayWidth;
      sketch.height = replayHeight;
    }
  }

  void hangOn(PApplet sketch, boolean headless) {
    this.headless = headless;
    hosted = true;
    if (chance != null) {
      SketchInternals.set(sketch, "internalRandom", chance);
    }
    // The game seeds these too, but the sketch may use them first, or have no game.
    setupSeed().ifPresent(sketch::randomSeed);
    setupSeed().ifPresent(sketch::noiseSeed);
    sketch.args = new String[] {MARK};
    sketch.registerMethod(HOOK, this);
  }
}
