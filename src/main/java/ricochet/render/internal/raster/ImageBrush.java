package ricochet.render.internal.raster;

import processing.core.PGraphics;
import ricochet.render.internal.surface.ImageRasterizer;
import ricochet.render.internal.surface.Surface;

/** Draws pictures that are placed in screen pixels: on the surface, or else through Processing. */
final class ImageBrush {
  private final PGraphics g;
  private final Surface surface;
  private final RenderingQuality quality;
  private final Images images;
  private final ImageRasterizer rasterizer;

  ImageBrush(PGraphics g, Surface surface, RenderingQuality quality, Images images) {
    this.g = g;
    this.surface = surface;
    this.quality = quality;
    this.images = images;
    rasterizer = new ImageRasterizer(surface);
  }

  /** Call this at the start of a frame. */
  void begin() {
    rasterizer.begin();
  }

  /** Call this after the sketch's code has run, since that may change any of its images. */
  void mayHaveChanged() {
    rasterizer.mayHaveChanged();
  }

  /** Draws one with its corner at (x, y), its top along (ux, uy) and its left along (vx, vy). */
  void draw(
      ImageRegion picture,
      double x,
      double y,
      double ux,
      double uy,
      double vx,
      double vy,
      int tint,
      boolean pixelArt) {
    if (Colors.alpha(tint) == 0) {
      return; // Processing could take such a colour for a grey.
    }
    if (g.isGL()) {
      quality.pixelArt(pixelArt);
      // Texel for pixel nothing can bleed in, and frames that share a sheet share a batch.
      boolean exact =
          ux == picture.width()
              && vy == picture.height()
              && x == Math.rint(x)
              && y == Math.rint(y)
              && uy == 0
              && (pixelArt || g.pixelDensity == 1);
      ImageRegion part = exact ? picture : images.isolate(picture);
      quality.admit(part.image(), exact);
      quality.quads.picture(part, x, y, ux, uy, vx, vy, tint);
    } else if (!surface.isOpen()) {
      quality.pixelArt(pixelArt);
      g.applyMatrix((float) ux, (float) vx, (float) x, (float) uy, (float) vy, (float) y);
      drawOverUnitSquare(picture, tint);
      g.resetMatrix();
    } else if (rasterizer.select(
        picture.image(),
        picture.file() == null,
        picture.x(),
        picture.y(),
        picture.width(),
        picture.height(),
        pixelArt || g.smooth == 0)) {
      int dense = g.pixelDensity;
      rasterizer.draw(x * dense, y * dense, ux * dense, uy * dense, vx * dense, vy * dense, tint);
    }
  }

  /** Draws a picture over the unit square of Processing's matrix. JAVA2D would round any other. */
  private void drawOverUnitSquare(ImageRegion picture, int tint) {
    ImageRegion part = images.isolate(picture);
    // JAVA2D copies an image whenever its tint changes, so there the alpha goes another way.
    boolean faded = Colors.alpha(tint) < 255 && quality.fade(Colors.alpha(tint) / 255f);
    int rest = faded ? tint | 0xFF000000 : tint;
    if (rest != Colors.WHITE) {
      g.tint(rest);
    }
    int right = part.x() + part.width();
    int bottom = part.y() + part.height();
    g.image(part.image(), 0, 0, 1, 1, part.x(), part.y(), right, bottom);
    g.noTint();
    if (faded) {
      quality.fade(1);
    }
  }
}
