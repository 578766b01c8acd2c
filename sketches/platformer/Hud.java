package platformer;

import processing.core.PConstants;
import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.render.CustomDrawable;

/** Lives, score, the controls, and a card for whatever has just happened. */
final class Hud extends Actor {
  private static final String CONTROLS =
      "ARROWS or A D  run        SPACE  jump        DOWN  drop        P  pause        R  restart"
          + "        M  mute        F1  colliders";

  Hud() {
    attach(new CustomDrawable(this::show).setScreenSpace(true).layer(9));
  }

  private void show(PGraphics g) {
    Rules rules = level().mode(Rules.class);
    g.noStroke();
    g.fill(Palette.INK, 170);
    g.rect(14, 12, 216, 42, 21);
    g.pushMatrix();
    g.translate(42, 35);
    Fox.head(g, false);
    g.translate(80, -2);
    Coin.face(g, 1);
    g.popMatrix();
    g.textAlign(PConstants.LEFT);
    g.textSize(22);
    g.fill(Palette.CREAM);
    g.text("x " + state().lives(), 62, 40);
    g.text(state().score(), 140, 40);
    controls(g);

    String again = "Score " + state().score() + ".   Press ENTER to play again";
    if (state().isOver()) {
      card(g, rules.isCleared() ? "Home at last!" : "Game over", again, 1);
    } else if (world().isPaused()) {
      card(g, "Paused", "Press P to go on", 1);
    } else if (rules.isCleared()) {
      card(g, "Level clear!", "100 points for each life left", 1);
    } else if (world().time() < 2) {
      String number = rules.course.equals(Course.MEADOW) ? "Level 1 of 2" : "Level 2 of 2";
      card(g, rules.course.name(), number, Math.min(1, (2 - world().time()) * 3));
    }
  }

  static void controls(PGraphics g) {
    g.noStroke();
    g.fill(Palette.INK, 170);
    g.rect(0, g.height - 26, g.width, 26);
    g.fill(Palette.CREAM);
    g.textAlign(PConstants.CENTER);
    g.textSize(15);
    g.text(CONTROLS, g.width / 2f, g.height - 8);
  }

  static void card(PGraphics g, String heading, String line, float opacity) {
    float middle = g.width / 2f;
    g.noStroke();
    g.fill(Palette.INK, 215 * opacity);
    g.rect(middle - 240, 70, 480, 130, 24);
    g.textAlign(PConstants.CENTER);
    g.textSize(54);
    g.fill(Palette.GOLD, 255 * opacity);
    g.text(heading, middle, 136);
    g.textSize(20);
    g.fill(Palette.CREAM, 255 * opacity);
    g.text(line, middle, 174);
  }
}
