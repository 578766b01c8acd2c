package ricochet.render.internal.raster;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import org.jspecify.annotations.Nullable;
import processing.awt.PGraphicsJava2D;
import processing.core.PGraphics;
import processing.core.PImage;

/** The settings that Processing's style does not cover, in the terms of each renderer. */
final class RenderingQuality {
  /** Processing's {@code Texture.POINT}. Naming that class would load OpenGL. */
  private static final int POINT_SAMPLING = 2;

  /** What waits to be drawn with the present settings. */
  final QuadBatch quads;

  private final PGraphics g;
  private final ReflectedIntField sampling;
  private @Nullable Graphics2D java2d;
  private RenderingHints found = new RenderingHints(null);
  private java.awt.@Nullable Shape foundClip;
  private int foundSampling;
  private boolean hardEdges;
  private @Nullable Anisotropy anisotropy;

  RenderingQuality(PGraphics g) {
    this.g = g;
    quads = new QuadBatch(g);
    sampling = new ReflectedIntField(g, "textureSampling");
  }

  /** Notes the sketch's settings. Here and in {@link #restore} the matrix must be the screen's. */
  void begin() {
    java2d = g instanceof PGraphicsJava2D renderer ? renderer.g2 : null;
    if (java2d != null) {
      found = java2d.getRenderingHints();
      foundClip = java2d.getClip();
    }
    foundSampling = sampling.value();
  }

  /** Goes back to the sketch's settings. */
  void restore() {
    quads.finish();
    if (java2d != null) {
      java2d.setRenderingHints(found);
      java2d.setClip(foundClip);
    }
    hardEdges = false;
    sample(foundSampling);
  }

  /**
   * Chooses whether lines lie exactly where they are put. JAVA2D otherwise moves each corner to the
   * middle of a pixel, which keeps upright edges crisp and makes all others wobble as they move.
   */
  void exactStrokes(boolean exact) {
    if (java2d != null) {
      java2d.setRenderingHint(
          RenderingHints.KEY_STROKE_CONTROL,
          exact ? RenderingHints.VALUE_STROKE_PURE : RenderingHints.VALUE_STROKE_DEFAULT);
    }
  }

  /** Turns JAVA2D's smoothing of edges off until {@link #restore}. */
  void hardEdges() {
    hardEdges = true;
    if (java2d != null) {
      java2d.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
    }
  }

  boolean hasHardEdges() {
    return hardEdges;
  }

  /** Chooses between hard and blended pixels in images. After {@code noSmooth} all are hard. */
  void pixelArt(boolean pixelArt) {
    boolean hard = pixelArt || g.smooth == 0;
    if (java2d != null) {
      java2d.setRenderingHint(
          RenderingHints.KEY_INTERPOLATION,
          hard
              ? RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR
              : RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    } else {
      sample(hard ? POINT_SAMPLING : foundSampling);
    }
  }

  /**
   * Call this before drawing an image, so that {@link #pixelArt} holds for it, and so that it stays
   * sharp if it is drawn {@code exact}ly texel for pixel.
   */
  void admit(PImage image, boolean exact) {
    if (g.isGL() && (exact || sampling.value() == POINT_SAMPLING)) {
      if (anisotropy == null) {
        anisotropy = new Anisotropy();
      }
      anisotropy.switchOff(g, image);
    }
  }

  /** Fades all that is drawn from now on, and says whether the renderer can do that. */
  boolean fade(float opacity) {
    if (java2d != null) {
      java2d.setComposite(AlphaComposite.SrcOver.derive(opacity));
    }
    return java2d != null;
  }

  private void sample(int mode) {
    if (sampling.value() != mode && g.isGL()) {
      quads.finish();
      g.flush(); // OpenGL reads the mode only when it draws what it has gathered.
      sampling.set(mode);
    }
  }
}
