package ricochet;

import ricochet.internal.GameAccess;
import ricochet.internal.host.GameParts;
import ricochet.internal.host.Settings;

/** Opens this package to the launcher and the test kit. */
final class Access implements GameAccess {
  @Override
  public GameParts parts(Game game) {
    return game.parts;
  }

  @Override
  public Settings settings(GameOptions options) {
    return options.settings;
  }
}
