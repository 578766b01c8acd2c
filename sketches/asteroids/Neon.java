package asteroids;

import static processing.core.PConstants.CENTER;
import static processing.core.PConstants.CLOSE;
import static processing.core.PConstants.ROUND;

import processing.core.PGraphics;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;

/** The palette, and lines that glow. */
final class Neon {
  static final int NIGHT = 0xFF060818;
  static final int WHITE = 0xFFF2F6FF;
  static final int DIM = 0xFF9AA6D6;
  static final int CYAN = 0xFF4DE8FF;
  static final int VIOLET = 0xFF9D8CFF;
  static final int ORCHID = 0xFFD58AFF;
  static final int PINK = 0xFFFF5C9E;
  static final int AMBER = 0xFFFFC15E;
  static final int MINT = 0xFF6BFFB8;

  private Neon() {}

  /** Runs {@code lines} three times: two faint halos and a bright core. Brightness is 0 to 1. */
  static void glow(PGraphics g, int color, float weight, float brightness, Runnable lines) {
    g.noFill();
    g.strokeJoin(ROUND);
    g.stroke(color, 30 * brightness);
    g.strokeWeight(weight * 2 + 8);
    lines.run();
    g.stroke(color, 75 * brightness);
    g.strokeWeight(weight * 1.5f + 2.5f);
    lines.run();
    g.stroke(g.lerpColor(color, WHITE, 0.35f), 255 * brightness);
    g.strokeWeight(weight);
    lines.run();
  }

  /** Draws a polygon with a dark inside and a glowing edge. */
  static void solid(PGraphics g, Shape polygon, int color) {
    g.noStroke();
    g.fill(g.lerpColor(NIGHT, color, 0.14f));
    trace(g, polygon);
    glow(g, color, 1.8f, 1, () -> trace(g, polygon));
  }

  /** Draws a polygon in the current style. */
  static void trace(PGraphics g, Shape polygon) {
    g.beginShape();
    for (Vec2 point : polygon.points()) {
      g.vertex(point.x(), point.y());
    }
    g.endShape(CLOSE);
  }

  /** Draws a line of plain text, centred on the screen. */
  static void caption(PGraphics g, String text, float y, int color) {
    g.fill(color);
    g.textSize(20);
    g.textAlign(CENTER, CENTER);
    g.text(text, g.width / 2f, y);
  }
}
