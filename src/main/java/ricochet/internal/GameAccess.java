package ricochet.internal;

import ricochet.Game;
import ricochet.GameOptions;
import ricochet.internal.host.GameParts;
import ricochet.internal.host.Settings;
import ricochet.internal.util.Friends;

/** What lies behind a game and its options, for the launcher and the test kit. */
public interface GameAccess {
  GameAccess GET = Friends.load(GameAccess.class);

  GameParts parts(Game game);

  /** Returns the options' own values, which must not be changed. */
  Settings settings(GameOptions options);
}
