package asteroids;

import static processing.core.PApplet.max;
import static processing.core.PConstants.BASELINE;
import static processing.core.PConstants.CENTER;
import static processing.core.PConstants.HALF_PI;
import static processing.core.PConstants.RIGHT;

import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.render.CustomDrawable;

/** Score, lives, weapon meters and messages. It reads the game and changes nothing. */
final class Hud extends Actor {
  private static final float MARGIN = 26;

  private final Rules rules;

  Hud(Rules rules) {
    this.rules = rules;
    attach(new CustomDrawable(this::paintScreen).setScreenSpace(true).layer(10));
  }

  private void paintScreen(PGraphics g) {
    if (state().isOver() && rules.canRestart()) {
      banner(g, "GAME OVER", Neon.PINK, "Press Space or Enter to play again");
      Neon.caption(g, state().score() + " points, wave " + rules.wave(), 310, Neon.AMBER);
    } else if (world().isPaused()) {
      banner(g, "PAUSED", Neon.CYAN, "Press P to play on");
    } else if (rules.isBetweenWaves()) {
      Lettering.heading(g, "WAVE " + rules.wave(), 170, 42, Neon.VIOLET);
    }

    Lettering.paint(g, String.valueOf(state().score()), MARGIN, MARGIN, 26, Neon.CYAN);
    paintLives(g);
    g.fill(Neon.DIM);
    g.textSize(16);
    g.textAlign(CENTER, BASELINE);
    g.text("WAVE " + max(1, rules.wave()) + "      BEST " + rules.best(), g.width / 2f, 38);
    if (state().player(0).pawn() instanceof Ship ship) {
      meter(g, 0, "LASER", ship.laser.charge(), Neon.PINK);
      meter(g, 1, "BOMB", ship.bomb.charge(), Neon.AMBER);
      meter(g, 2, "SHIELD", ship.shield.secondsLeft() / ShieldPickup.SHIELD_SECONDS, Neon.MINT);
    }
    Controls.paint(g);
  }

  private void paintLives(PGraphics g) {
    for (int i = 0; i < state().lives(); i++) {
      g.pushMatrix();
      g.translate(MARGIN + 8 + i * 24, MARGIN + 52);
      g.rotate(-HALF_PI);
      g.scale(0.6f);
      Neon.solid(g, Ship.HULL, Neon.CYAN);
      g.popMatrix();
    }
  }

  private static void meter(PGraphics g, int row, String name, float level, int color) {
    float x = g.width - MARGIN - 110;
    float y = MARGIN + 3 + row * 20;
    g.noStroke();
    g.fill(color, 45);
    g.rect(x, y, 110, 7);
    g.fill(color, level < 1 ? 170 : 255);
    g.rect(x, y, 110 * level, 7);
    g.fill(level < 1 ? Neon.DIM : color);
    g.textSize(13);
    g.textAlign(RIGHT, BASELINE);
    g.text(name, x - 10, y + 8);
  }

  private static void banner(PGraphics g, String heading, int color, String prompt) {
    g.noStroke();
    g.fill(Neon.NIGHT, 205);
    g.rect(0, 180, g.width, 210);
    Lettering.heading(g, heading, 220, 56, color);
    Neon.caption(g, prompt, 345, Neon.WHITE);
  }
}
