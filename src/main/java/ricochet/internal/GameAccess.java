package ricochet.internal;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import ricochet.Game;
import ricochet.GameOptions;
import ricochet.geometry.Bounds;
import ricochet.input.internal.InputFeed;
import ricochet.internal.host.Launch;
import ricochet.internal.util.Friends;

/** The parts of a game that only the launcher and the test kit use. */
public interface GameAccess {
  GameAccess GET = Friends.load(GameAccess.class);

  /** What became of a replay's file: whether it is where it was meant to be, and what to print. */
  record Saved(boolean inPlace, String message) {}

  /** Sets a launch up to play a replay, and returns its steps. Refuses another sketch's. */
  long prepareReplay(Launch launch, Class<?> sketch, Path file);

  /** Plays the rest of the game's replay, or up to an earlier step, drawing with {@code frame}. */
  void playOut(Game game, long lastStep, Runnable frame);

  /** Writes the replay of a game whose sketch is ending, on any thread. */
  Saved saveRecording(Game game, Path file);

  /** Writes the replay up to a crash; with no file, in the sketch's folder. */
  Saved saveCrash(Game game, Throwable crash, @Nullable Path file);

  /** Returns where the player's keys and pointer wait for a step. */
  InputFeed feed(Game game);

  /** Opens a level that a handler asked for outside a step. */
  void settle(Game game);

  /** Draws things where the last step left them, and runs no step. */
  void draw(Game game);

  /** Returns the screen size that the options give a game with no sketch. */
  Bounds screen(GameOptions options);

  /** Returns the options' seed, or the one that a game with no sketch takes without. */
  long seed(GameOptions options);
}
