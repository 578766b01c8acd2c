package ricochet.render.internal.raster;

import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import processing.awt.PGraphicsJava2D;
import processing.core.PGraphics;

/**
 * Draws smooth circles straight into JAVA2D's pixels, which is many times faster than its general
 * path filler. A pixel's coverage follows from its distance to the centre, so every position, size
 * and colour costs the same and nothing is cached.
 */
final class CircleRasterizer {
  /** In pixels of the device. Beyond it, floats would blur the edge. */
  private static final double LARGEST_RADIUS = 2000;

  private static final int[] NO_PIXELS = {};

  /** The soft edge of a disc: coverage falls from all to none over one pixel. */
  private static final class Edge {
    /** The distance from the centre at which coverage ends. */
    float end;

    /** The coverage inside, out of 256. It is less only for a disc smaller than a pixel. */
    float most;

    /** A soft edge adds pi / 12 to the area, so the radius shrinks to make up for it. */
    void set(double radius) {
      double squared = radius > 0 ? radius * radius : 0;
      end = (float) (Math.sqrt(Math.max(squared, 1.0 / 3) - 1.0 / 12) + 0.5);
      most = (float) (256 * Math.min(1, 3 * squared));
    }

    int coverage(float distance) {
      float depth = end - distance;
      return depth <= 0 ? 0 : (int) (depth >= 1 ? most : depth * most);
    }
  }

  private final Edge body = new Edge();
  private final Edge outer = new Edge();
  private final Edge inner = new Edge();
  private int[] pixels = NO_PIXELS;
  private int width;
  private int height;
  private int density;

  /** Takes hold of a renderer's pixels, if drawing into them gives what it would draw itself. */
  void begin(PGraphics g) {
    pixels = NO_PIXELS;
    if (g instanceof PGraphicsJava2D java2d
        && java2d.image instanceof BufferedImage image
        && image.getType() == BufferedImage.TYPE_INT_ARGB
        && java2d.g2.getClip() == null
        && RenderingHints.VALUE_ANTIALIAS_ON.equals(
            java2d.g2.getRenderingHint(RenderingHints.KEY_ANTIALIASING))) {
      pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
      width = image.getWidth();
      height = image.getHeight();
      density = g.pixelDensity;
    }
  }

  /** Draws a circle given in screen pixels, or returns false if Processing must. */
  boolean draw(double x, double y, double radius, int fill, int stroke, double weight) {
    double half = Colors.alpha(stroke) == 0 ? 0 : weight / 2;
    if (pixels.length == 0 || (radius + half) * density > LARGEST_RADIUS) {
      return false;
    }
    body.set(radius * density);
    outer.set((radius + half) * density);
    inner.set((radius - half) * density);
    // From here on a pixel's centre has whole coordinates.
    float centreX = (float) (x * density - 0.5);
    float centreY = (float) (y * density - 0.5);
    int last = Math.min(height - 1, (int) Math.floor(centreY + outer.end));
    for (int row = Math.max(0, (int) Math.ceil(centreY - outer.end)); row <= last; row++) {
      drawRow(row * width, centreX, (row - centreY) * (row - centreY), fill, stroke);
    }
    return true;
  }

  private void drawRow(int start, float centreX, float dySquared, int fill, int stroke) {
    float reach = (float) Math.sqrt(Math.max(0, outer.end * outer.end - dySquared));
    int first = Math.max(0, (int) Math.ceil(centreX - reach));
    int last = Math.min(width - 1, (int) Math.floor(centreX + reach));
    // Nearer to the centre than this there is only fill.
    float plain = inner.end > 1 ? (inner.end - 1) * (inner.end - 1) : -1;
    int fillAlpha = outOf256(fill);
    int strokeAlpha = outOf256(stroke);
    int[] target = pixels;
    for (int column = first; column <= last; column++) {
      float squared = (column - centreX) * (column - centreX) + dySquared;
      int pixel = target[start + column];
      if (squared <= plain) {
        pixel = fillAlpha == 256 ? fill : over(pixel, fill, fillAlpha);
      } else {
        float distance = (float) Math.sqrt(squared);
        pixel = over(pixel, fill, (body.coverage(distance) * fillAlpha) >> 8);
        if (strokeAlpha != 0) {
          int ring = Math.max(0, outer.coverage(distance) - inner.coverage(distance));
          pixel = over(pixel, stroke, (ring * strokeAlpha) >> 8);
        }
      }
      target[start + column] = pixel;
    }
  }

  private static int outOf256(int argb) {
    return Colors.alpha(argb) + (Colors.alpha(argb) >> 7);
  }

  /** Lays a colour over a pixel, with an alpha out of 256. */
  private static int over(int pixel, int color, int alpha) {
    int below = Colors.alpha(pixel);
    if (below == 255) {
      return 0xFF000000 | mix(pixel, color, alpha);
    }
    int total = alpha * 255 + below * (256 - alpha);
    return total == 0 ? pixel : (total >> 8) << 24 | mix(pixel, color, alpha * 255 * 256 / total);
  }

  /** Mixes red and blue in one multiplication, and green in another. */
  private static int mix(int from, int to, int share) {
    int rest = 256 - share;
    int redBlue = (from & 0xFF00FF) * rest + (to & 0xFF00FF) * share + 0x800080;
    int green = (from & 0xFF00) * rest + (to & 0xFF00) * share + 0x8000;
    return ((redBlue & 0xFF00FF00) | (green & 0xFF0000)) >>> 8;
  }
}
