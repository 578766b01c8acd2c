package ricochet.internal.host;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;

/**
 * The link between whoever starts a sketch (the launcher, the test kit) and the game that the
 * sketch makes. The starter sets options and hangs this on the sketch. A game's constructor calls
 * {@link #of}, obeys the options, and reports itself to {@link #started}.
 *
 * <p>A sketch started in any other way, from the Processing editor for one, gets the defaults: no
 * seed, no overlay, real time, sound on, no replay.
 */
public final class Launch {
  /** Marks a sketch that carries a launch, so that no other is ever inspected by reflection. */
  static final String MARK = "--ricochet-launch";

  private static final String HOOK = "ricochetLaunch";

  private OptionalLong seed = OptionalLong.empty();
  private boolean overlay;
  private boolean hosted;
  private boolean headless;
  private boolean lockstep;
  private @Nullable Path record;
  private @Nullable Path replay;
  private volatile @Nullable Object game;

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

  /** Returns where to write a replay, if anywhere. */
  public @Nullable Path record() {
    return record;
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

  public Launch setRecord(@Nullable Path record) {
    this.record = record;
    return this;
  }

  public Launch setReplay(@Nullable Path replay) {
    this.replay = replay;
    return this;
  }

  /** Never called. Processing keeps an object for a sketch only under a public method's name. */
  public void ricochetLaunch() {}

  void hangOn(PApplet sketch, boolean headless) {
    this.headless = headless;
    hosted = true;
    sketch.args = new String[] {MARK};
    sketch.registerMethod(HOOK, this);
  }
}
