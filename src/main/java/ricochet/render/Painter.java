package ricochet.render;

import java.util.function.Consumer;
import processing.core.PGraphics;
import ricochet.render.internal.raster.Canvas;

/** Calls an actor's {@code paint}. The game attaches it on spawning, so scenes leave it out. */
final class Painter extends Drawable<Painter> {
  private final Consumer<PGraphics> paint;

  Painter(Consumer<PGraphics> paint) {
    this.paint = paint;
  }

  @Override
  void render(Canvas canvas) {
    canvas.paint(paint, opacity());
  }
}
