package breakout;

import static processing.core.PConstants.CENTER;

import java.util.List;
import processing.core.PGraphics;
import ricochet.effects.Particles;
import ricochet.geometry.Shape;

/** Printer's inks on cream paper. */
final class Palette {
  static final int INK = 0xFF22304A;
  static final int SLATE = 0xFF66758F;
  static final int MIST = 0xFFAEB9CC;
  static final int PAPER = 0xFFFBF3E2;
  static final int SHADE = 0xFFEADDC3;
  static final int RED = 0xFFEE5A52;
  static final int ORANGE = 0xFFF68E44;
  static final int YELLOW = 0xFFF6C343;
  static final int GREEN = 0xFF3DB896;
  static final int BLUE = 0xFF4A94DB;
  static final List<Integer> RAINBOW = List.of(RED, ORANGE, YELLOW, GREEN, BLUE);

  /** Chips that fly up, tumble and shrink away. */
  static final Particles CONFETTI =
      new Particles()
          .withShape(Shape.rect(3, 2))
          .withSize(10, 15)
          .withArea(48, 16)
          .withDrift(0, -90)
          .withSpeed(30, 140)
          .withGravity(800)
          .withSpin(10)
          .withLife(0.8, 0.8)
          .withEndScale(0)
          .withFadeOut(0);

  private Palette() {}

  /** Draws a centred, rounded tile with a darker lip and a shadow on the paper. */
  static void tile(PGraphics g, float width, float height, float corner, int color) {
    g.noStroke();
    g.rectMode(CENTER);
    g.fill(INK, 28);
    g.rect(3, 4, width, height, corner);
    g.fill(g.lerpColor(color, INK, 0.3f));
    g.rect(0, 0, width, height, corner);
    g.fill(color);
    g.rect(0, -1.5f, width, height - 3, corner);
  }
}
