package ricochet.cli;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import ricochet.cli.internal.compile.Playable;
import ricochet.internal.host.Launch;

/** The flags of {@code run} and of an export, which make a {@link Playthrough}. */
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class PlayOptions {
  private static final long DEFAULT_STEPS = 600;

  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Option(names = "--headless", description = "Run with no window or sound, as fast as possible.")
  boolean headless;

  @Option(
      names = "--steps",
      paramLabel = "N",
      description =
          "Stop after N steps. With --headless or --screenshot the default is 600, or the key script's last step if that is later.")
  @Nullable Long steps;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "Seed the game and the sketch's random and noise.")
  @Nullable Long seed;

  @Option(names = "--overlay", description = "Start with the collision overlay on.")
  boolean overlay;

  @Option(
      names = "--screenshot",
      paramLabel = "FILE",
      description = "Write the last frame as a PNG.")
  @Nullable Path screenshot;

  @Option(
      names = "--keys",
      paramLabel = "SCRIPT",
      description = {
        "Press keys by step; the script itself, or its file.",
        "  5:ENTER            tap at step 5",
        "  10-90:UP+LEFT      hold from step 10 through 90",
        "  20-200/15:SPACE    tap every 15 steps",
        "  30:64x48           move the pointer",
        "Separate entries with commas or spaces."
      })
  @Nullable String keys;

  @Option(names = "--record", paramLabel = "FILE", description = "Write a replay of the run.")
  @Nullable Path record;

  @Option(
      names = "--replay",
      paramLabel = "FILE",
      description = "Play a replay to its end, or to --steps, and fail if it diverges.")
  @Nullable Path replay;

  @Option(names = "--inputs-only", description = "Play the replay's input without its checks.")
  boolean inputsOnly;

  @Option(
      names = "--storage",
      paramLabel = "FOLDER",
      description = "Keep the game's stored values and slots here, even in a headless run.")
  @Nullable Path storage;

  Playthrough.Follower follower = new Playthrough.Follower() {};

  /** Refuses flags that clash, and returns the key script. */
  KeyScript check() {
    if (steps != null && steps < 0) {
      throw new ParameterException(
          spec.commandLine(), "--steps is " + steps + ", but must be 0 or more.");
    }
    if (replay != null && (seed != null || keys != null)) {
      throw new ParameterException(
          spec.commandLine(), "A replay has its own seed and keys. Leave out --seed and --keys.");
    }
    if (inputsOnly && replay == null) {
      throw new ParameterException(
          spec.commandLine(), "--inputs-only needs a replay to play. Add --replay FILE.");
    }
    return KeyScript.load(keys == null ? "" : keys);
  }

  /** Plays a sketch as the flags say, and returns the exit status. */
  int play(Playable sketch, Launch launch, KeyScript script) {
    long limit = prepare(sketch, launch, script);
    Playthrough playthrough =
        new Playthrough(sketch, launch, script, limit, report(sketch, launch));
    PrintStream err = System.err;
    System.setErr(new TabNames(err, sketch.lines()));
    try {
      return headless ? playthrough.headless(follower) : playthrough.windowed();
    } finally {
      System.setErr(err);
    }
  }

  /** Puts the flags into a launch, and returns the step at which to stop. */
  long prepare(Playable sketch, Launch launch, KeyScript script) {
    launch.setOverlay(overlay).setLockstep(!isInRealTime());
    launch.setHashesState(record != null).setInputsOnly(inputsOnly).setStorageFolder(storage);
    long limit = limit(script);
    if (replay != null) {
      long length = launch.prepareReplay(sketch.constructor().getDeclaringClass(), replay);
      limit = steps != null && steps < length ? steps : Long.MAX_VALUE;
      launch.setLastStep(Math.min(limit, length));
    } else if (seed != null) {
      launch.setSeed(seed);
    } else {
      // So that a replay can repeat what the sketch draws from chance before it makes its game.
      launch.setSetupSeed(new Random().nextLong());
    }
    return limit;
  }

  Report report(Playable sketch, Launch launch) {
    CommandLine console = spec.commandLine();
    return new Report(
        console.getOut(), console.getErr(), sketch.lines(), launch, screenshot, record);
  }

  void fallBackToHeadless(Playable sketch) {
    spec.commandLine()
        .getOut()
        .println("There is no display, so " + sketch.name() + " plays headless.");
    headless = true;
    if (screenshot == null) {
      screenshot = Path.of(sketch.name().toLowerCase(Locale.ROOT) + "-screenshot.png");
    }
  }

  /** Says whether a window follows the clock, for as long as it is open. */
  boolean isInRealTime() {
    return keys == null && !stops();
  }

  /** Says whether a person plays, and no script or replay. */
  boolean isLive() {
    return !stops() && keys == null && replay == null;
  }

  private boolean stops() {
    return steps != null || headless || screenshot != null;
  }

  private long limit(KeyScript script) {
    if (steps != null) {
      return steps;
    }
    return stops() ? Math.max(DEFAULT_STEPS, script.lastStep()) : Long.MAX_VALUE;
  }
}
