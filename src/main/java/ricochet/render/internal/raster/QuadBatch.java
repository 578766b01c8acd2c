package ricochet.render.internal.raster;

import org.jspecify.annotations.Nullable;
import processing.core.PConstants;
import processing.core.PGraphics;
import processing.core.PImage;

/**
 * Gathers P2D's quadrilaterals into one shape, which Processing prepares once. Whoever else is
 * about to draw, or to change the matrix or a setting, must {@link #finish} it first.
 */
final class QuadBatch {
  /** So many keep Processing's buffers in the processor's cache. */
  private static final int MOST = 128;

  private final PGraphics g;
  private @Nullable PImage texture;
  private boolean upright;
  private int count;
  private int sketchMode;

  QuadBatch(PGraphics g) {
    this.g = g;
  }

  /** Adds a picture with its corner at (x, y), its top along (ux, uy), its left along (vx, vy). */
  void picture(
      ImageRegion part, double x, double y, double ux, double uy, double vx, double vy, int tint) {
    admit(part.image(), (uy == 0 && vx == 0) || (ux == 0 && vy == 0));
    if (!g.tint || g.tintColor != tint) {
      g.tint(tint);
    }
    int right = part.x() + part.width();
    int bottom = part.y() + part.height();
    g.vertex((float) x, (float) y, part.x(), part.y());
    g.vertex((float) (x + vx), (float) (y + vy), part.x(), bottom);
    g.vertex((float) (x + ux + vx), (float) (y + uy + vy), right, bottom);
    g.vertex((float) (x + ux), (float) (y + uy), right, part.y());
  }

  /** Adds a filled box with no outline. */
  void box(float left, float top, float right, float bottom, int fill) {
    admit(null, true);
    if (!g.fill || g.fillColor != fill) {
      g.fill(fill);
    }
    g.vertex(left, top);
    g.vertex(right, top);
    g.vertex(right, bottom);
    g.vertex(left, bottom);
  }

  /** Hands what has been gathered to Processing. */
  void finish() {
    if (count > 0) {
      count = 0;
      texture = null;
      g.endShape();
      g.noTint();
      g.textureMode(sketchMode);
    }
  }

  /** P2D rounds a shape to whole pixels only if all of it is upright, so the kinds stay apart. */
  private void admit(@Nullable PImage image, boolean isUpright) {
    if (image != texture || isUpright != upright || count == MOST) {
      finish();
    }
    if (count++ == 0) {
      texture = image;
      upright = isUpright;
      sketchMode = g.textureMode;
      g.textureMode(PConstants.IMAGE);
      g.noStroke();
      g.beginShape(PConstants.QUADS);
      g.texture(image);
    }
  }
}
