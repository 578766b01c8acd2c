package ricochet.internal;

import ricochet.Game;
import ricochet.GameOptions;
import ricochet.geometry.Bounds;
import ricochet.input.internal.InputFeed;
import ricochet.internal.util.Friends;

/** The parts of a game that only the test kit uses. */
public interface GameAccess {
  GameAccess GET = Friends.load(GameAccess.class);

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
