package ricochet.render.internal.raster;

import processing.core.PConstants;
import processing.core.PGraphics;
import processing.core.PStyle;

/**
 * A renderer's style and matrix, to be put back later. Unlike {@code pushStyle} it survives code in
 * between that pushed and never popped, as code that throws does.
 */
final class SavedState {
  private final PGraphics g;
  private final ReflectedIntField styleDepth;
  private final ReflectedIntField matrixDepth;
  private final PStyle style = new PStyle();
  private int styles;
  private int matrices;

  SavedState(PGraphics g) {
    this.g = g;
    styleDepth = new ReflectedIntField(g, "styleStackDepth");
    matrixDepth = new ReflectedIntField(g, "transformCount", "modelviewStackDepth");
  }

  void save() {
    g.getStyle(style);
    styles = styleDepth.value();
    g.pushMatrix();
    matrices = matrixDepth.value();
  }

  void restore() {
    styleDepth.set(styles);
    matrixDepth.set(matrices);
    g.popMatrix();
    g.colorMode(PConstants.RGB, 255);
    g.style(style);
    // Text takes the last fill even after noFill, so the colour must come back either way.
    g.fill(style.fillColor);
    // Processing reads an invisible dark colour back as a solid grey.
    if (g.fillColor != style.fillColor) {
      g.fill(style.fillColor | 0xFF000000, 0);
    }
    if (!style.fill) {
      g.noFill();
    }
    if (style.stroke && g.strokeColor != style.strokeColor) {
      g.stroke(style.strokeColor | 0xFF000000, 0);
    }
    if (style.tint && g.tintColor != style.tintColor) {
      g.tint(style.tintColor | 0xFF000000, 0);
    }
    // It also keeps the later font if there was none before.
    if (style.textFont == null) {
      g.textFont = null;
      g.textSize = style.textSize;
      g.textLeading = style.textLeading;
    }
  }

  /** Gives the renderer the style of a new sketch, but for the font, and no transformation. */
  void reset() {
    g.resetMatrix();
    g.colorMode(PConstants.RGB, 255);
    g.blendMode(PConstants.BLEND);
    g.rectMode(PConstants.CORNER);
    g.ellipseMode(PConstants.CENTER);
    g.imageMode(PConstants.CORNER);
    g.shapeMode(PConstants.CORNER);
    g.fill(255);
    g.stroke(0);
    g.strokeWeight(1);
    g.strokeCap(PConstants.ROUND);
    g.strokeJoin(PConstants.MITER);
    g.noTint();
    g.textAlign(PConstants.LEFT, PConstants.BASELINE);
  }
}
