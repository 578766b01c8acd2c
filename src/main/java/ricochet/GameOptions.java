package ricochet;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import ricochet.internal.util.Check;

/** What is fixed when a {@link Game} is made. Immutable; each method returns a changed copy. */
public final class GameOptions {
  final OptionalLong seed;
  final double stepsPerSecond;
  final int width;
  final int height;
  final @Nullable String replay;
  final @Nullable String recording;

  /** Creates the defaults: no seed, 60 steps a second, and a screen of 640 by 360. */
  public GameOptions() {
    this(OptionalLong.empty(), 60, 640, 360, null, null);
  }

  private GameOptions(
      OptionalLong seed,
      double stepsPerSecond,
      int width,
      int height,
      @Nullable String replay,
      @Nullable String recording) {
    this.seed = seed;
    this.stepsPerSecond = stepsPerSecond;
    this.width = width;
    this.height = height;
    this.replay = replay;
    this.recording = recording;
  }

  /** Seeds the game's random source, and the sketch's {@code random} and {@code noise}. */
  public GameOptions withSeed(long seed) {
    return new GameOptions(OptionalLong.of(seed), stepsPerSecond, width, height, replay, recording);
  }

  /** Sets the step rate, from 1 to 10,000 a second. */
  public GameOptions withStepsPerSecond(double stepsPerSecond) {
    if (!(stepsPerSecond >= 1 && stepsPerSecond <= 10_000)) {
      throw new IllegalArgumentException(
          "The step rate is " + stepsPerSecond + ", but must be from 1 to 10000 a second.");
    }
    return new GameOptions(seed, stepsPerSecond, width, height, replay, recording);
  }

  /** Sets the screen's size, in pixels, for a game with no sketch. A sketch has its own. */
  public GameOptions withScreen(int width, int height) {
    Check.positive(width, "The screen's width");
    Check.positive(height, "The screen's height");
    return new GameOptions(seed, stepsPerSecond, width, height, replay, recording);
  }

  /**
   * Writes a replay of the game when it is closed, its sketch ends or it crashes in a window. The
   * file goes where {@link Game#saveReplay} would put it, and has periodic hashes of the whole
   * state.
   */
  public GameOptions withRecording(String file) {
    Check.name(file, "The recording's file");
    return new GameOptions(seed, stepsPerSecond, width, height, replay, file);
  }

  /**
   * Plays a replay in place of the player's input, with its seed, step rate and screen size. When
   * it ends the player takes over. The file is found as for {@link Game#loadChannels}.
   *
   * <p>Making the game throws {@link ricochet.data.BadFileException} for a bad file or another
   * sketch's; a step that differs throws {@link ricochet.data.ReplayDivergedException}.
   */
  public GameOptions withReplay(String file) {
    Check.name(file, "The replay's file");
    return new GameOptions(seed, stepsPerSecond, width, height, file, recording);
  }
}
