package ricochet.testing;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import ricochet.Game;
import ricochet.GameOptions;
import ricochet.internal.GameAccess;
import ricochet.internal.host.GameParts;
import ricochet.internal.host.GameWindow;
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
    GameParts parts = GameAccess.GET.parts(Objects.requireNonNull(game));
    GameWindow window = Objects.requireNonNull(parts.window);
    window.applyChanges();
    window.fit();
    background(0);
    parts.loop.draw(1);
  }
}
