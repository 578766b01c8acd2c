package asteroids;

import static processing.core.PConstants.BASELINE;
import static processing.core.PConstants.LEFT;

import processing.core.PGraphics;
import ricochet.Game;
import ricochet.input.KeyPress;
import ricochet.input.Keys;

/** The keys, and the legend that shows them. */
final class Controls {
  private static final String[][] LEGEND = {
    {"LEFT  RIGHT", "turn"},
    {"UP", "thrust"},
    {"SPACE", "fire"},
    {"X", "laser"},
    {"B", "bomb"},
    {"P", "pause"},
    {"M", "mute"},
    {"F1", "colliders"},
  };

  private Controls() {}

  static void bind(Game game) {
    game.input()
        .bind("left", Keys.LEFT, Keys.A)
        .bind("right", Keys.RIGHT, Keys.D)
        .bind("thrust", Keys.UP, Keys.W)
        .bind("fire", Keys.SPACE)
        .bind("laser", Keys.X, Keys.L)
        .bind("bomb", Keys.B)
        .bind("pause", Keys.P)
        .bind("start", Keys.ENTER, Keys.SPACE);
    game.on(
        KeyPress.class,
        press -> {
          if (press.key() == Keys.M) {
            game.audio().setMuted(!game.audio().isMuted());
          }
        });
  }

  /** Draws a row of key caps along the bottom of the screen. */
  static void paint(PGraphics g) {
    g.textSize(14);
    g.textAlign(LEFT, BASELINE);
    float width = -22;
    for (String[] entry : LEGEND) {
      width += g.textWidth(entry[0]) + g.textWidth(entry[1]) + 42;
    }
    float x = (g.width - width) / 2;
    float y = g.height - 28;
    g.noStroke();
    for (String[] entry : LEGEND) {
      float cap = g.textWidth(entry[0]) + 14;
      g.fill(Neon.DIM, 56);
      g.rect(x, y - 15, cap, 21, 5);
      g.fill(Neon.WHITE);
      g.text(entry[0], x + 7, y);
      g.fill(Neon.DIM);
      g.text(entry[1], x + cap + 6, y);
      x += cap + g.textWidth(entry[1]) + 28;
    }
  }
}
