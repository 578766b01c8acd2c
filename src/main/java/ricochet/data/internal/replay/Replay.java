package ricochet.data.internal.replay;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ricochet.input.Keys;
import ricochet.input.internal.Sample;
import ricochet.input.internal.Tilts;

/**
 * All that reached a game from outside, and the hashes that it had. Steps count from 1.
 *
 * @param version the format's, which also says which algorithm made the hashes
 * @param inputs what the game's steps saw, in order
 * @param cues what the sketch around the game saw, in order; empty if there was no sketch
 * @param checks in order of step
 * @param hash the state hash at the end; none after a crash, so that a mended game passes
 * @param stored what the game read from its storage
 */
public record Replay(
    int version,
    Setup setup,
    List<StepInput> inputs,
    List<Cue> cues,
    List<Checkpoint> checks,
    long steps,
    Optional<Hash> hash,
    List<Stored> stored) {
  /** The newest format, and the one that is written. */
  public static final int VERSION = 2;

  /** What a file of version 2 calls its hash. */
  public static final String HASH_NAME = "gameplay";

  /** The most inputs, cues and checks, taken together. A moving pointer takes three a frame. */
  public static final int MOST_ENTRIES = 2_400_000;

  /** The name of the sketch of a game that has none. No class can have it. */
  public static final String NO_SKETCH = "-";

  /** Creates one of a game that read nothing from its storage. */
  public Replay(
      int version,
      Setup setup,
      List<StepInput> inputs,
      List<Cue> cues,
      List<Checkpoint> checks,
      long steps,
      Optional<Hash> hash) {
    this(version, setup, inputs, cues, checks, steps, hash, List.of());
  }

  /**
   * How the game began.
   *
   * @param setupSeed what the sketch's {@code random} was seeded with before it made the game
   * @param width of the game's screen, which differs from the window under a design size
   */
  public record Setup(
      String sketch,
      long seed,
      long setupSeed,
      double stepsPerSecond,
      int width,
      int height,
      int windowWidth,
      int windowHeight) {
    public Setup(
        String sketch, long seed, long setupSeed, double stepsPerSecond, int width, int height) {
      this(sketch, seed, setupSeed, stepsPerSecond, width, height, width, height);
    }
  }

  /** Something that one step saw. */
  public sealed interface StepInput {
    long step();
  }

  /** A key or button went down or came up, on a device as {@link Sample.Change} numbers them. */
  public record Button(long step, Keys key, boolean down, int device) implements StepInput {
    public Button(long step, Keys key, boolean down) {
      this(step, key, down, new Sample.Change(key, down).device());
    }
  }

  /** A pad was plugged in or its sticks moved; with no tilts, it was unplugged. */
  public record Pad(long step, int pad, @Nullable Tilts tilts) implements StepInput {}

  /** The pointer moved to a screen pixel. */
  public record Pointer(long step, double x, double y) implements StepInput {}

  /** The wheel turned. */
  public record Wheel(long step, int notches) implements StepInput {}

  /** The screen had a new size when the step began. */
  public record Resize(long step, int width, int height) implements StepInput {}

  /** Frames, or something that the sketch heard between two of them. */
  public sealed interface Cue {}

  /** So many calls of {@code draw} in a row, in each of which the clock ran so many steps. */
  public record Frames(int steps, int count) implements Cue {}

  /** One of Processing's key events, with its own numbers. */
  public record KeyCue(int action, char character, int code, int modifiers) implements Cue {}

  /** One of Processing's mouse events, with its own numbers. */
  public record MouseCue(int action, int x, int y, int button, int count, int modifiers)
      implements Cue {}

  /** The sketch's {@code width} and {@code height} changed. */
  public record WindowCue(int width, int height) implements Cue {}

  /** The hash after a step: of the whole state, or only of the events so far. */
  public record Checkpoint(long step, boolean wholeState, Hash hash) {}

  /**
   * A hash of the game.
   *
   * @param topics 16 bits for each {@link Topic}; none in version 1, or for the events alone
   */
  public record Hash(long value, List<Integer> topics) {
    public Hash(long value) {
      this(value, List.of());
    }
  }

  /** What each sub-hash covers, in the file's order. A divergence calls them by these names. */
  public enum Topic {
    POSITIONS,
    SCORE,
    CHANCE,
    EVENTS,
    TIMERS,
    COLLIDERS,
    OBJECTS
  }
}
