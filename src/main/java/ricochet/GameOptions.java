package ricochet;

import java.nio.file.Path;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import ricochet.data.internal.replay.Stored;
import ricochet.data.internal.save.SaveFolder;
import ricochet.data.internal.save.Values;
import ricochet.internal.host.Launch;
import ricochet.internal.host.Settings;
import ricochet.internal.util.Check;

/** What is fixed when a {@link Game} is made. Immutable; each method returns a changed copy. */
public final class GameOptions {
  final Settings settings;

  /** Creates the defaults: no seed, 60 steps a second, and a screen of 640 by 360. */
  public GameOptions() {
    this(new Settings());
  }

  private GameOptions(Settings settings) {
    this.settings = settings;
  }

  /** Seeds the game's random source, and the sketch's {@code random} and {@code noise}. */
  public GameOptions withSeed(long seed) {
    return with(s -> s.seed = OptionalLong.of(seed));
  }

  /** Sets the step rate, from 1 to 10,000 a second. */
  public GameOptions withStepsPerSecond(double stepsPerSecond) {
    if (!(stepsPerSecond >= 1 && stepsPerSecond <= 10_000)) {
      throw new IllegalArgumentException(
          "The step rate is " + stepsPerSecond + ", but must be from 1 to 10000 a second.");
    }
    return with(s -> s.stepsPerSecond = stepsPerSecond);
  }

  /**
   * Sets the screen's size, in pixels, for a game with no sketch. A sketch has its own. With a
   * design size, this is the size of the test kit's window.
   */
  public GameOptions withScreen(int width, int height) {
    Check.positive(width, "The screen's width");
    Check.positive(height, "The screen's height");
    return with(
        s -> {
          s.width = width;
          s.height = height;
          s.sizeChosen = true;
        });
  }

  /**
   * Gives the game a screen of this size, from 1 to 8,192 pixels each way, whatever its window's.
   * It is drawn as large as fits, centred between black bars. The camera, the level's bounds,
   * screen space and the pointer are all in its pixels, and so is the sketch's own drawing.
   */
  public GameOptions withDesignSize(int width, int height) {
    Launch.checkDrawable(width, height, "The design size");
    return with(
        s -> {
          s.designWidth = width;
          s.designHeight = height;
          if (!s.sizeChosen) {
            s.width = width;
            s.height = height;
          }
        });
  }

  /**
   * Enlarges the design size only by a whole number, so that all pixels of pixel art are equal. A
   * window that is smaller than the design size still shows all of it.
   */
  public GameOptions withWholeNumberScale() {
    return with(s -> s.wholeScale = true);
  }

  /**
   * Writes a replay of the game when it is closed, its sketch ends or it crashes in a window. The
   * file goes where {@link Game#saveReplay} would put it, and has periodic hashes of the whole
   * state.
   */
  public GameOptions withRecording(String file) {
    Check.name(file, "The recording's file");
    return with(s -> s.recording = file);
  }

  /**
   * Plays a replay in place of the player's input, with its seed, step rate and screen size. When
   * it ends the player takes over. The file is found as for {@link Game#loadChannels}.
   *
   * <p>Making the game throws {@link ricochet.data.BadFileException} for a bad file or another
   * sketch's; a step that differs throws {@link ricochet.data.ReplayDivergedException}.
   */
  public GameOptions withReplay(String file) {
    return withReplay(file, /* inputsOnly= */ false);
  }

  /**
   * Plays a replay as {@link #withReplay} does, but compares none of its hashes, so that it plays
   * on in a game that has changed.
   */
  public GameOptions withReplayInputs(String file) {
    return withReplay(file, /* inputsOnly= */ true);
  }

  /**
   * Names the game's folder in the user's application data. Otherwise it has the name of the
   * sketch's class, which another game may have too.
   */
  public GameOptions withStorageName(String name) {
    SaveFolder.checkName(name, "The storage's name");
    return with(s -> s.storageName = name);
  }

  /**
   * Keeps {@link Game#storage} in this folder, found from the sketch's. For a sketch it is the real
   * folder, which tests leave alone. A game with no sketch keeps files only if it is given one.
   */
  public GameOptions withStorageFolder(Path folder) {
    Check.given(folder, "The storage's folder");
    return with(s -> s.storageFolder = folder);
  }

  /**
   * Starts {@link Game#storage} with a number, boolean or String, whatever its folder holds for
   * that key. It is meant for tests, and is not written.
   */
  public GameOptions withStoredValue(String key, Object value) {
    Stored given = Values.given(key, value);
    return with(
        s -> s.storedValues = Stream.concat(s.storedValues.stream(), Stream.of(given)).toList());
  }

  private GameOptions withReplay(String file, boolean inputsOnly) {
    Check.name(file, "The replay's file");
    return with(
        s -> {
          s.replay = file;
          s.inputsOnly = inputsOnly;
        });
  }

  private GameOptions with(Consumer<Settings> change) {
    Settings copy = settings.clone();
    change.accept(copy);
    return new GameOptions(copy);
  }
}
