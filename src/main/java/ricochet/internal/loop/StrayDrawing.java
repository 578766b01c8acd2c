package ricochet.internal.loop;

import processing.core.PApplet;
import processing.core.PGraphics;
import processing.core.PImage;
import processing.core.PShape;
import ricochet.ecs.internal.Warnings;

/**
 * Warns, once, when a hook draws on the sketch during a step. Such drawing seems to work, but
 * ignores the camera and is missing from every frame that runs no step.
 *
 * <p>A sketch repeats each drawing call to its {@code recorder}, so this stands in as that while
 * steps run. It draws nothing, and the sketch's own canvas gets each call as usual.
 */
public final class StrayDrawing extends PGraphics {
  private final Warnings warnings;
  private boolean warned;

  public StrayDrawing(PApplet sketch, Warnings warnings) {
    this.warnings = warnings;
    setParent(sketch);
    defaultSettings();
  }

  /** Starts to watch, unless the sketch is recording. */
  public void watch() {
    if (!warned && warnings.isEnabled() && parent.recorder == null) {
      parent.recorder = this;
    }
  }

  void stopWatching() {
    if (equals(parent.recorder)) {
      parent.recorder = null;
    }
  }

  private void warn() {
    stopWatching();
    if (!warned) {
      warned = true;
      warnings.raise(
          "The sketch drew during a step, so that drawing will flicker and ignore the"
              + " camera. Draw in the actor's paint(PGraphics g), where (0, 0) is its position."
              + FrameLoop.authorsLine(new Throwable()));
    }
  }

  /** Every point, line, rectangle, triangle and curve begins a shape. */
  @Override
  public void beginShape(int kind) {
    super.beginShape(kind);
    warn();
  }

  @Override
  protected void ellipseImpl(float x, float y, float w, float h) {
    warn();
  }

  @Override
  protected void arcImpl(float x, float y, float w, float h, float start, float stop, int mode) {
    warn();
  }

  @Override
  protected void rectImpl(
      float x1, float y1, float x2, float y2, float tl, float tr, float br, float bl) {
    warn();
  }

  @Override
  protected void imageImpl(
      PImage image, float x1, float y1, float x2, float y2, int u1, int v1, int u2, int v2) {
    warn();
  }

  @Override
  protected void textLineImpl(char[] text, int start, int stop, float x, float y) {
    warn();
  }

  @Override
  public void shape(PShape shape) {
    warn();
  }

  @Override
  public void shape(PShape shape, float x, float y) {
    warn();
  }

  @Override
  public void shape(PShape shape, float a, float b, float c, float d) {
    warn();
  }

  @Override
  public void pushMatrix() {
    warn();
  }

  @Override
  public void translate(float x, float y) {
    warn();
  }

  @Override
  public void rotate(float angle) {
    warn();
  }

  @Override
  public void scale(float factor) {
    warn();
  }

  @Override
  public void scale(float x, float y) {
    warn();
  }

  // A handler may clear or filter the canvas on purpose, and this has no pixels to do it to.

  @Override
  protected void backgroundImpl() {}

  @Override
  public void background(PImage image) {}

  @Override
  public void filter(int kind) {}

  @Override
  public void filter(int kind, float amount) {}

  @Override
  public void mask(PImage mask) {}

  @Override
  public void set(int x, int y, PImage image) {}

  @Override
  public void blend(
      PImage image, int sx, int sy, int sw, int sh, int x, int y, int w, int h, int mode) {}

  @Override
  protected void blendModeImpl() {}
}
