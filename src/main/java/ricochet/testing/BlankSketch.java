package ricochet.testing;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import ricochet.Game;
import ricochet.GameOptions;
import ricochet.internal.GameAccess;
import ricochet.internal.host.Settings;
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
    Settings settings = GameAccess.GET.settings(options);
    size(settings.width, settings.height);
  }

  @Override
  public void setup() {
    long seed = GameAccess.GET.settings(options).seed.orElse(Settings.SEED_WITHOUT_SKETCH);
    game = new Game(this, options.withSeed(seed));
  }

  @Override
  public void draw() {
    background(0);
    GameAccess.GET.parts(Objects.requireNonNull(game)).loop.draw(1);
  }
}
