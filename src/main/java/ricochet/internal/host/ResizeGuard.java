package ricochet.internal.host;

import java.awt.image.BufferStrategy;
import org.jspecify.annotations.Nullable;
import processing.awt.PSurfaceAWT;
import processing.core.PApplet;
import processing.core.PConstants;

/**
 * Keeps JAVA2D from crashing on Linux while its window is resized. Processing shows frames from two
 * threads, and one flips the window's buffers while the other makes them anew. The sketch's image
 * is a back buffer already, so a window that can be resized is given none.
 */
final class ResizeGuard {
  private final PApplet sketch;
  private @Nullable BufferStrategy unbuffered;

  ResizeGuard(PApplet sketch) {
    this.sketch = sketch;
  }

  /** Call it in each frame: {@code windowResizable} and full screen bring the buffers back. */
  void check() {
    if (PApplet.platform == PConstants.LINUX
        && sketch.getSurface() instanceof PSurfaceAWT surface
        && surface.getNative() instanceof PSurfaceAWT.SmoothCanvas canvas
        && canvas.getFrame().isResizable()
        && (unbuffered == null || !unbuffered.equals(canvas.getBufferStrategy()))) {
      FullScreen.inToolkit(
          () -> {
            if (canvas.isDisplayable()) {
              canvas.createBufferStrategy(1);
              unbuffered = canvas.getBufferStrategy();
            }
          });
    }
  }
}
