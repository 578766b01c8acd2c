package ricochet;

import ricochet.geometry.Bounds;
import ricochet.input.internal.InputFeed;
import ricochet.internal.GameAccess;

/** Opens this package to the test kit. */
final class Access implements GameAccess {
  @Override
  public InputFeed feed(Game game) {
    return game.simulation.feed;
  }

  @Override
  public void settle(Game game) {
    game.simulation.director.settle();
  }

  @Override
  public void draw(Game game) {
    game.loop.draw(1);
  }

  @Override
  public Bounds screen(GameOptions options) {
    return Bounds.of(0, 0, options.width, options.height);
  }

  @Override
  public long seed(GameOptions options) {
    return options.seed.orElse(Game.SEED_WITHOUT_SKETCH);
  }
}
