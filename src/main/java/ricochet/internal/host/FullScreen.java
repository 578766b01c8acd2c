package ricochet.internal.host;

import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.GraphicsDevice;
import java.awt.Point;
import java.awt.Rectangle;
import java.beans.Statement;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import processing.awt.PSurfaceAWT;
import processing.core.PApplet;
import processing.core.PSurface;

/** Switches a running sketch's window to full screen and back, which Processing cannot. */
final class FullScreen {
  private static final int WAIT_MILLIS = 100;
  private static final int MOST_WAITS = 10;

  private final PApplet sketch;
  private boolean on;
  private boolean hadWindow;

  // The window to go back to.
  private Dimension size;
  private @Nullable Point place;
  private boolean resizable = true;

  FullScreen(PApplet sketch) {
    this.sketch = sketch;
    on = sketch.sketchFullScreen();
    // For a sketch that began with fullScreen(), and so never had a window.
    size = new Dimension(sketch.width * 2 / 3, sketch.height * 2 / 3);
  }

  boolean isOn() {
    return on;
  }

  /** Takes on the state of a window that another sketch had. */
  void inherit(FullScreen before) {
    on = before.on;
    hadWindow = before.hadWindow;
    size = before.size;
    place = before.place;
    resizable = before.resizable;
  }

  /** Switches, on the sketch's thread, and returns the size that the sketch should come to have. */
  Dimension toggle(boolean headless) {
    on = !on;
    if (on) {
      size = new Dimension(sketch.width, sketch.height);
      hadWindow = true;
    }
    PSurface surface = sketch.getSurface();
    if (!headless && surface != null) {
      if (surface.getNative() instanceof PSurfaceAWT.SmoothCanvas canvas) {
        toggle(canvas);
      } else if (sketch.g.isGL()) {
        setOpenGl(surface.getNative(), on, hadWindow ? null : size);
      }
    }
    return on ? new Dimension(sketch.displayWidth, sketch.displayHeight) : size;
  }

  /** The sketch's thread waits throughout: drawing on a window that is changing crashes AWT. */
  private void toggle(PSurfaceAWT.SmoothCanvas canvas) {
    Frame frame = canvas.getFrame();
    inToolkit(() -> remake(frame));
    settle(frame);
    if (!on) {
      // Until the window showed, the size of its border was only a guess.
      inToolkit(() -> restoreBounds(frame));
      settle(frame);
    }
    inToolkit(canvas::requestFocus);
    sketch.postWindowResized(sketch.width, sketch.height);
  }

  private void remake(Frame frame) {
    GraphicsDevice display = frame.getGraphicsConfiguration().getDevice();
    if (on) {
      place = frame.isShowing() ? frame.getLocationOnScreen() : null;
      resizable = frame.isResizable();
    } else if (frame.equals(display.getFullScreenWindow())) {
      display.setFullScreenWindow(null);
    }
    frame.dispose(); // Only then may its border come or go.
    frame.setUndecorated(on);
    frame.setResizable(on || resizable); // A window manager does not enlarge a fixed window.
    frame.addNotify();
    if (on) {
      Rectangle whole = display.getDefaultConfiguration().getBounds();
      sketch.windowResize(whole.width, whole.height);
      display.setFullScreenWindow(frame);
    } else {
      restoreBounds(frame);
    }
    frame.setVisible(true);
  }

  private void restoreBounds(Frame frame) {
    sketch.windowResize(size.width, size.height);
    if (place != null) {
      frame.setLocation(place);
    } else {
      frame.setLocationRelativeTo(null);
    }
  }

  /** Waits for the window manager, which answers in several events and never says when done. */
  private void settle(Frame frame) {
    Rectangle before = null;
    for (int i = 0; i < MOST_WAITS && !frame.getBounds().equals(before); i++) {
      before = frame.getBounds();
      sketch.delay(WAIT_MILLIS);
      inToolkit(frame.getToolkit()::sync);
    }
  }

  /** Runs work on AWT's thread, and waits for it. */
  static void inToolkit(Runnable work) {
    CompletableFuture.runAsync(work, EventQueue::invokeLater).join();
  }

  /**
   * It does not wait for the change: the sketch's thread holds the window's lock while it draws.
   */
  private static void setOpenGl(Object window, boolean on, @Nullable Dimension firstSize) {
    Runnable change =
        () -> {
          call(window, "setFullscreen", on);
          if (!on && firstSize != null) {
            call(window, "setUndecorated", false);
            call(window, "setResizable", true);
            call(window, "setMaximized", false, false);
            call(window, "setSize", firstSize.width, firstSize.height);
            call(window, "setPosition", firstSize.width / 4, firstSize.height / 4);
          }
        };
    // Asked by the lock's holder, JOGL would make the change at once, and draw inside this frame.
    new Thread(() -> call(window, "runOnEDTIfAvail", false, change), "Full screen").start();
  }

  /** Calls JOGL's {@code GLWindow} by name, since Processing brings JOGL only at run time. */
  private static void call(Object window, String method, Object... arguments) {
    try {
      new Statement(window, method, arguments).execute();
    } catch (Exception e) {
      throw new IllegalStateException("P2D's window refused " + method + " for full screen.", e);
    }
  }
}
