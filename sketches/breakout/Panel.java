package breakout;

import java.util.Locale;
import processing.core.PGraphics;
import ricochet.actor.Actor;

/** The column beside the court: score, lives, what the capsules do, and the keys. */
final class Panel extends Actor {
  private static final float LEFT_EDGE = 728;
  private static final float MIDDLE = 828;
  private static final String[][] KEYS = {
    {"Left, Right", "move, or mouse"},
    {"Space", "serve, or click"},
    {"P", "pause"},
    {"M", "mute"},
    {"F1", "show colliders"},
  };

  private final int round;

  Panel(int round) {
    this.round = round;
    tickWhenPaused(true);
  }

  @Override
  public void tick(float dt) {
    if (input().pressed("mute")) {
      audio().setMuted(!audio().isMuted());
    }
  }

  @Override
  public void paint(PGraphics g) {
    heading(g, "SCORE", 36);
    BlockFont.paint(g, String.valueOf(state().score()), MIDDLE, 60, 8);
    heading(g, "ROUND " + round + ": " + Rules.layout(round).name().toUpperCase(Locale.ROOT), 140);
    g.fill(Palette.PAPER);
    int lives = Math.min(state().lives(), 8);
    for (int i = 0; i < lives; i++) {
      g.circle(MIDDLE + (i - (lives - 1) / 2f) * 25, 174, Ball.RADIUS * 2);
    }

    heading(g, "CATCH", 226);
    float y = 258;
    for (PowerUp.Kind kind : PowerUp.Kind.values()) {
      label(g, kind.meaning, LEFT_EDGE + 78, y + 5, Palette.MIST);
      g.push();
      g.translate(LEFT_EDGE + 27, y);
      kind.paint(g);
      g.pop();
      y += 30;
    }

    heading(g, "KEYS", 436);
    for (int i = 0; i < KEYS.length; i++) {
      label(g, KEYS[i][0], LEFT_EDGE, 470 + i * 25, Palette.PAPER);
      label(g, KEYS[i][1], LEFT_EDGE + 78, 470 + i * 25, Palette.MIST);
    }
  }

  private static void heading(PGraphics g, String text, float y) {
    label(g, text, LEFT_EDGE, y, Palette.YELLOW);
    g.noStroke();
    g.fill(Palette.SLATE);
    g.rect(LEFT_EDGE, y + 8, 200, 1);
  }

  private static void label(PGraphics g, String text, float x, float y, int color) {
    g.fill(color);
    g.textSize(15);
    g.text(text, x, y);
  }
}
