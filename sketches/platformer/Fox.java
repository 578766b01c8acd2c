package platformer;

import processing.core.PApplet;
import processing.core.PGraphics;

/** The hero's picture, facing right, with its feet at the origin. */
final class Fox {
  private Fox() {}

  /** Paints it with its legs {@code step} apart, from -1 to 1. */
  static void paint(PGraphics g, float step, float time) {
    g.noStroke();
    g.fill(Palette.INK);
    g.rect(-6 + 5 * step, -7, 5, 7, 2);
    g.rect(1 - 5 * step, -7, 5, 7, 2);
    g.translate(0, -Math.abs(step) * 1.5f);

    g.pushMatrix();
    g.translate(-6, -9);
    g.rotate(0.55f + 0.18f * PApplet.sin(time * 5) - 0.3f * Math.abs(step));
    g.fill(Palette.FOX);
    g.ellipse(-9, 0, 20, 11);
    g.fill(Palette.CREAM);
    g.ellipse(-16, 0, 9, 8);
    g.popMatrix();

    g.fill(Palette.FOX);
    g.rect(-8, -18, 16, 14, 6);
    g.fill(Palette.CREAM);
    g.ellipse(3, -10, 8, 9);
    g.translate(1, -22);
    head(g, time % 3.3f < 0.12f);
    g.fill(0xFF2F6FDE);
    g.rect(-9, 6, 16, 4, 2);
  }

  /** Paints the head around the origin. */
  static void head(PGraphics g, boolean blinking) {
    g.noStroke();
    g.fill(Palette.FOX);
    g.triangle(-10, -2, -9, -16, -1, -7);
    g.triangle(1, -7, 8, -16, 10, -2);
    g.ellipse(0, 0, 22, 18);
    g.fill(Palette.CREAM);
    g.ellipse(5, 4, 15, 9);
    g.fill(Palette.INK);
    g.triangle(-8, -7, -8, -13, -4, -8);
    g.triangle(4, -8, 7, -13, 8, -7);
    g.circle(12, 2, 4);
    g.ellipse(0, -2, 3, blinking ? 1 : 5);
    g.ellipse(6, -2, 3, blinking ? 1 : 5);
  }
}
