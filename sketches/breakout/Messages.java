package breakout;

import static processing.core.PConstants.BASELINE;
import static processing.core.PConstants.CENTER;

import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.render.CustomDrawable;

/** What is written across the court. It reads the game and changes nothing. */
final class Messages extends Actor {
  private final Rules rules;

  Messages(Rules rules) {
    this.rules = rules;
    attach(new CustomDrawable(this::paintMessage).layer(2));
  }

  /** Draws a heading and a line of text on a dark card. */
  static void card(PGraphics g, String heading, String line) {
    g.noStroke();
    g.fill(Palette.INK, 40);
    g.rect(Court.MIDDLE - 285, 307, 580, 150, 12);
    g.fill(Palette.INK);
    g.rect(Court.MIDDLE - 290, 300, 580, 150, 12);
    BlockFont.paint(g, heading, Court.MIDDLE, 328, heading.length() > 8 ? 12 : 13);
    line(g, line, 426, Palette.PAPER);
  }

  private static void line(PGraphics g, String text, float y, int color) {
    g.fill(color);
    g.textSize(19);
    g.textAlign(CENTER, BASELINE);
    g.text(text, Court.MIDDLE, y);
  }

  private void paintMessage(PGraphics g) {
    if (state().isOver()) {
      card(g, "GAME OVER", state().score() + " points. Press Space to play again");
    } else if (world().isPaused()) {
      card(g, "PAUSED", "Press P to play on");
    } else if (rules.isCleared()) {
      card(g, "CLEAR", "Next: " + Rules.layout(rules.round + 1).name());
    } else if (rules.isServing()) {
      line(g, "Press Space or click to serve", 426, Palette.INK);
    } else if (rules.bonus() > 1) {
      line(g, "Streak: points x " + rules.bonus(), 590, Palette.SLATE);
    }
  }
}
