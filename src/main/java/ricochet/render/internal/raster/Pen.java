package ricochet.render.internal.raster;

import processing.core.PConstants;
import processing.core.PGraphics;
import ricochet.internal.util.Trig;

/** Draws shapes and lines that are given in screen pixels. */
public final class Pen {
  private final PGraphics g;
  private final RenderingQuality quality;
  private final CircleRasterizer discs = new CircleRasterizer();
  private int fill;
  private int stroke;
  private double weight;

  Pen(PGraphics g, RenderingQuality quality) {
    this.g = g;
    this.quality = quality;
  }

  /** Call this at the start of a frame. */
  void begin() {
    discs.begin(g);
  }

  /** Sets the colours and the line width of what follows. */
  public void ink(int fill, int stroke, double weight) {
    this.fill = fill;
    this.stroke = weight > 0 ? stroke : Colors.NONE;
    this.weight = weight;
  }

  public void circle(double x, double y, double radius) {
    if (radius > 0 && !discs.draw(x, y, radius, fill, stroke, weight)) {
      prepare(true);
      g.ellipse((float) x, (float) y, (float) (2 * radius), (float) (2 * radius));
    }
  }

  /** Draws the part of a line that is near the screen, so its ends may be any distance away. */
  public void line(double x0, double y0, double x1, double y1) {
    double length = StrictMath.hypot(x1 - x0, y1 - y0);
    double dx = (x1 - x0) / length;
    double dy = (y1 - y0) / length;
    double nearest = (g.width / 2.0 - x0) * dx + (g.height / 2.0 - y0) * dy;
    double from = Math.max(0, nearest - g.width - g.height);
    double to = Math.min(length, nearest + g.width + g.height);
    if (from < to) {
      prepare(true);
      g.line(
          (float) (x0 + dx * from),
          (float) (y0 + dy * from),
          (float) (x0 + dx * to),
          (float) (y0 + dy * to));
    }
  }

  public void rect(double left, double top, double width, double height) {
    prepare(false);
    g.rect((float) left, (float) top, (float) width, (float) height);
  }

  /** Draws what {@code Placed} calls a core: a circle's centre, a capsule's axis, or corners. */
  public void outline(double[] xy, double radius) {
    if (xy.length == 2) {
      circle(xy[0], xy[1], radius);
    } else if (xy.length == 4) {
      capsule(xy, radius);
    } else if (xy.length == 8 && isUprightBox(xy)) {
      double left = Math.min(xy[0], xy[4]);
      rect(left, Math.min(xy[1], xy[5]), Math.abs(xy[4] - xy[0]), Math.abs(xy[5] - xy[1]));
    } else {
      prepare(true);
      g.beginShape();
      for (int i = 0; i < xy.length; i += 2) {
        g.vertex((float) xy[i], (float) xy[i + 1]);
      }
      g.endShape(PConstants.CLOSE);
    }
  }

  private static boolean isUprightBox(double[] xy) {
    return (xy[1] == xy[3] && xy[2] == xy[4] && xy[5] == xy[7] && xy[6] == xy[0])
        || (xy[0] == xy[2] && xy[3] == xy[5] && xy[4] == xy[6] && xy[7] == xy[1]);
  }

  /** Processing's rounded rectangle will not do: its corners are not circular. */
  private void capsule(double[] axis, double radius) {
    double side = StrictMath.atan2(axis[3] - axis[1], axis[2] - axis[0]) + Math.PI / 2;
    // So many chords stay within a twentieth of a pixel of a half circle.
    int chords = (int) Math.min(256, 4 + 5 * Math.sqrt(radius * g.pixelDensity));
    prepare(true);
    g.beginShape();
    for (int end = 0; end < 2; end++) {
      for (int i = 0; i <= chords; i++) {
        double angle = side + Math.PI * (end + (double) i / chords);
        g.vertex(
            (float) (axis[2 * end] + radius * Trig.cos(angle)),
            (float) (axis[2 * end + 1] + radius * Trig.sin(angle)));
      }
    }
    g.endShape(PConstants.CLOSE);
  }

  private void prepare(boolean exactStrokes) {
    if (Colors.alpha(fill) == 0) {
      g.noFill();
    } else if (!g.fill || g.fillColor != fill) {
      g.fill(fill);
    }
    if (Colors.alpha(stroke) == 0) {
      g.noStroke();
      return;
    }
    if (!g.stroke || g.strokeColor != stroke) {
      g.stroke(stroke);
    }
    if (g.strokeWeight != (float) weight) {
      g.strokeWeight((float) weight);
    }
    quality.exactStrokes(exactStrokes);
  }
}
