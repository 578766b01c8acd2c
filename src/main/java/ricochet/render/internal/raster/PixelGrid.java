package ricochet.render.internal.raster;

import processing.core.PGraphics;

/**
 * Rounds screen coordinates to borders between the device's pixels. A point's place in the world
 * and the world's place on screen are rounded apart, so that all still things step together as the
 * camera moves, and keep their distances.
 */
final class PixelGrid {
  /** Settles a point that is just halfway, which rounding errors would send either way. */
  private static final double HALF = 0.5 + 1e-6;

  private double density = 1;
  private double pixel = 1;

  // Where the world's origin is on screen, and that rounded; in pixels of the device.
  private double originX;
  private double originY;
  private double wholeX;
  private double wholeY;

  /** Sets where the world's origin is on screen. From (0, 0), a point is simply rounded. */
  void anchor(PGraphics g, double x, double y) {
    // P2D itself rounds upright rectangles, but not slopes, to whole pixels of the sketch.
    density = g.isGL() ? 1 : g.pixelDensity;
    pixel = 1 / density;
    originX = x * density;
    originY = y * density;
    wholeX = Math.floor(originX + HALF);
    wholeY = Math.floor(originY + HALF);
  }

  double snapX(double x) {
    return (Math.floor(x * density - originX + HALF) + wholeX) * pixel;
  }

  double snapY(double y) {
    return (Math.floor(y * density - originY + HALF) + wholeY) * pixel;
  }
}
