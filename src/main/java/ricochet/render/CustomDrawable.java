package ricochet.render;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import processing.core.PGraphics;
import ricochet.geometry.Bounds;
import ricochet.internal.util.Check;
import ricochet.render.internal.raster.Canvas;

/**
 * Draws with ordinary Processing calls, in its entity's own coordinates. Each call starts from
 * Processing's default style, and nothing that it sets outlasts it.
 */
public final class CustomDrawable extends Drawable<CustomDrawable> {
  private @Nullable Consumer<PGraphics> paint;
  private @Nullable Bounds bounds;

  /** Creates one that draws nothing yet. */
  public CustomDrawable() {}

  /** Creates one that calls {@code paint} in every frame. */
  public CustomDrawable(Consumer<PGraphics> paint) {
    paint(paint);
  }

  /** Replaces the code that draws it. */
  public CustomDrawable paint(Consumer<PGraphics> paint) {
    checkThread();
    this.paint = Check.given(paint, "The code that draws");
    return this;
  }

  /** Returns the area that it draws in, or null if that is unknown. */
  public @Nullable Bounds bounds() {
    return bounds;
  }

  /**
   * Promises that it draws only in this area of its own coordinates, so that it can be skipped when
   * off screen. With null it is never skipped. Nothing is clipped.
   */
  public CustomDrawable bounds(@Nullable Bounds bounds) {
    checkThread();
    this.bounds = bounds;
    return this;
  }

  @Override
  void render(Canvas canvas) {
    if (paint != null && (bounds == null || canvas.shows(bounds))) {
      canvas.paint(paint, opacity());
    }
  }
}
