package ricochet.testing;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import ricochet.Game;
import ricochet.GameOptions;
import ricochet.geometry.Bounds;
import ricochet.internal.GameAccess;
import ricochet.internal.util.Check;

/** The canvas of a test game that has no sketch of its own. Its frames draw, and never step. */
final class BlankSketch extends PApplet {
  private final GameOptions options;
  private @Nullable Game game;

  BlankSketch(GameOptions options) {
    this.options = Check.given(options, "The options");
  }

  @Override
  public void settings() {
    Bounds screen = GameAccess.GET.screen(options);
    size((int) screen.width(), (int) screen.height());
  }

  @Override
  public void setup() {
    game = new Game(this, options.withSeed(GameAccess.GET.seed(options)));
  }

  @Override
  public void draw() {
    background(0);
    GameAccess.GET.draw(Objects.requireNonNull(game));
  }
}
