package ricochet;

import java.util.OptionalLong;
import ricochet.internal.util.Check;

/** What is fixed when a {@link Game} is made. Immutable; each method returns a changed copy. */
public final class GameOptions {
  final OptionalLong seed;
  final double stepsPerSecond;
  final int width;
  final int height;

  /** Creates the defaults: no seed, 60 steps a second, and a screen of 640 by 360. */
  public GameOptions() {
    this(OptionalLong.empty(), 60, 640, 360);
  }

  private GameOptions(OptionalLong seed, double stepsPerSecond, int width, int height) {
    this.seed = seed;
    this.stepsPerSecond = stepsPerSecond;
    this.width = width;
    this.height = height;
  }

  /** Seeds the game's random source, and the sketch's {@code random} and {@code noise}. */
  public GameOptions withSeed(long seed) {
    return new GameOptions(OptionalLong.of(seed), stepsPerSecond, width, height);
  }

  /** Sets the step rate, from 1 to 10,000 a second. */
  public GameOptions withStepsPerSecond(double stepsPerSecond) {
    if (!(stepsPerSecond >= 1 && stepsPerSecond <= 10_000)) {
      throw new IllegalArgumentException(
          "The step rate is " + stepsPerSecond + ", but must be from 1 to 10000 a second.");
    }
    return new GameOptions(seed, stepsPerSecond, width, height);
  }

  /** Sets the screen's size, in pixels, for a game with no sketch. A sketch has its own. */
  public GameOptions withScreen(int width, int height) {
    Check.positive(width, "The screen's width");
    Check.positive(height, "The screen's height");
    return new GameOptions(seed, stepsPerSecond, width, height);
  }
}
