package ricochet.render.internal.raster;

import org.jspecify.annotations.Nullable;
import processing.core.PConstants;
import processing.core.PGraphics;
import ricochet.internal.util.Trig;
import ricochet.render.internal.surface.BoxRasterizer;
import ricochet.render.internal.surface.CircleRasterizer;
import ricochet.render.internal.surface.DotRasterizer;
import ricochet.render.internal.surface.PolygonRasterizer;
import ricochet.render.internal.surface.Surface;

/** Draws shapes and lines that are given in screen pixels: on the surface, where it can. */
public final class Pen {
  /** The most chords in a half circle. */
  private static final int MOST_CHORDS = 256;

  private final PGraphics g;
  private final RenderingQuality quality;
  private final Surface surface;
  private final CircleRasterizer discs;
  private final DotRasterizer dots;
  private final BoxRasterizer boxes;
  private final PolygonRasterizer polygons;
  private final double[] capsuleCorners = new double[4 * (MOST_CHORDS + 1)];
  private int fill;
  private int stroke;
  private double weight;

  Pen(PGraphics g, Surface surface, RenderingQuality quality) {
    this.g = g;
    this.surface = surface;
    this.quality = quality;
    discs = new CircleRasterizer(surface);
    dots = new DotRasterizer(surface);
    boxes = new BoxRasterizer(surface);
    polygons = new PolygonRasterizer(surface);
  }

  /** Call this at the start of a frame. */
  void begin() {
    discs.begin();
  }

  /** Sets the colours and the line width of what follows. */
  public void ink(int fill, int stroke, double weight) {
    this.fill = fill;
    this.stroke = weight > 0 ? stroke : Colors.NONE;
    this.weight = Colors.alpha(stroke) == 0 ? 0 : weight;
  }

  /** Returns the quick way to draw small dots, or null if Processing must draw them. */
  @Nullable DotRasterizer dots() {
    return isDirect() ? dots : null;
  }

  public void circle(double x, double y, double radius) {
    int dense = g.pixelDensity;
    if (radius > 0
        && !(isDirect()
            && discs.draw(x * dense, y * dense, radius * dense, fill, stroke, weight * dense))) {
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
    if (!isDirect() || width < 0 || height < 0) {
      prepare(false);
      g.rect((float) left, (float) top, (float) width, (float) height);
      return;
    }
    int dense = g.pixelDensity;
    double right = (left + width) * dense;
    double bottom = (top + height) * dense;
    boxes.fill(left * dense, top * dense, right, bottom, fill);
    if (weight > 0) {
      boxes.stroke(left * dense, top * dense, right, bottom, stroke, weight * dense);
    }
  }

  /** Draws what {@code Placed} calls a core: a circle's centre, a capsule's axis, or corners. */
  public void outline(double[] xy, double radius) {
    if (xy.length == 2) {
      circle(xy[0], xy[1], radius);
    } else if (xy.length == 4) {
      capsule(xy, radius);
    } else if (xy.length == 8 && isUprightBox(xy)) {
      box(xy);
    } else {
      polygon(xy, xy.length);
    }
  }

  private void box(double[] xy) {
    double left = Math.min(xy[0], xy[4]);
    double top = Math.min(xy[1], xy[5]);
    double width = Math.abs(xy[4] - xy[0]);
    double height = Math.abs(xy[5] - xy[1]);
    if (g.isGL() && weight <= 0 && Colors.alpha(fill) > 0) {
      quality.quads.box(
          (float) left, (float) top, (float) (left + width), (float) (top + height), fill);
    } else {
      rect(left, top, width, height);
    }
  }

  private void polygon(double[] xy, int count) {
    int dense = g.pixelDensity;
    if (!(isDirect() && polygons.draw(xy, count, dense, fill, stroke, weight * dense))) {
      prepare(true);
      g.beginShape();
      for (int i = 0; i < count; i += 2) {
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
    double dx = axis[2] - axis[0];
    double dy = axis[3] - axis[1];
    double length = Math.sqrt(dx * dx + dy * dy);
    if (length == 0) {
      circle(axis[0], axis[1], radius);
      return;
    }
    // So many chords stay within a twentieth of a pixel of a half circle.
    int chords = (int) Math.min(MOST_CHORDS, 4 + 5 * Math.sqrt(radius * g.pixelDensity));
    double cos = Trig.cos(Math.PI / chords);
    double sin = Trig.sin(Math.PI / chords);
    double spokeX = -dy / length * radius;
    double spokeY = dx / length * radius;
    int half = 2 * (chords + 1);
    for (int i = 0; i < half; i += 2) {
      capsuleCorners[i] = axis[0] + spokeX;
      capsuleCorners[i + 1] = axis[1] + spokeY;
      capsuleCorners[half + i] = axis[2] - spokeX;
      capsuleCorners[half + i + 1] = axis[3] - spokeY;
      double turnedX = spokeX * cos - spokeY * sin;
      spokeY = spokeX * sin + spokeY * cos;
      spokeX = turnedX;
    }
    polygon(capsuleCorners, 2 * half);
  }

  private boolean isDirect() {
    return surface.isSmooth() && !quality.hasHardEdges();
  }

  private void prepare(boolean exactStrokes) {
    quality.quads.finish();
    surface.settle();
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
