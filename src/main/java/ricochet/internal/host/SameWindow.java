package ricochet.internal.host;

import java.awt.Frame;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.event.WindowListener;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import processing.awt.PGraphicsJava2D;
import processing.awt.PSurfaceAWT;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PSurface;

/**
 * Runs a JAVA2D copy on the caller's thread, on an image of its own, and then gives it the old
 * sketch's window and animation thread. What it asks of the window meanwhile waits until then.
 */
final class SameWindow implements Successor {
  /** What lasts. A link that was opened, or a place that was chosen, is not asked for again. */
  private static final Set<String> KEPT =
      Set.of(
          "setTitle",
          "setIcon",
          "setAlwaysOnTop",
          "setFrameRate",
          "setCursor",
          "showCursor",
          "hideCursor");

  private static final int DEFAULT_FRAME_RATE = 60;

  private static final class CloseButton extends WindowAdapter {
    private final PApplet sketch;

    CloseButton(PApplet sketch) {
      this.sketch = sketch;
    }

    @Override
    public void windowClosing(WindowEvent event) {
      sketch.exit();
    }
  }

  private final PApplet old;
  private final PApplet fresh;
  private final Path folder;
  private final Launch launch;
  private final PSurface window;
  private final Map<Method, Object[]> asked = new LinkedHashMap<>();
  private boolean resizable;

  SameWindow(PApplet old, PApplet fresh, Path folder, Launch launch) {
    this.old = old;
    this.fresh = fresh;
    this.folder = folder;
    this.launch = launch;
    window = old.getSurface();
  }

  @Override
  public void start() {
    launch.hangOn(fresh, /* headless= */ false);
    launch.waitsForWindow = true;
    SketchInternals.set(fresh, "sketchPath", folder.toString());
    SketchInternals.set(
        fresh,
        "surface",
        Proxy.newProxyInstance(
            PSurface.class.getClassLoader(),
            new Class<?>[] {PSurface.class},
            (proxy, method, arguments) ->
                answer(method, arguments == null ? new Object[0] : arguments)));
    fresh.pixelDensity = old.pixelDensity;
    fresh.displayWidth = old.displayWidth;
    fresh.displayHeight = old.displayHeight;
    fresh.focused = true;
    SketchInternals.set(fresh, "insideSettings", true);
    fresh.settings();
    SketchInternals.set(fresh, "insideSettings", false);
    Successor.checkRenderer(old, fresh);
    fresh.g = new PGraphicsJava2D();
    fresh.g.setParent(fresh);
    fresh.g.setPrimary(true);
    fresh.g.smooth = fresh.sketchSmooth();
    if (fresh.sketchFullScreen()) {
      resize(old.displayWidth, old.displayHeight);
    } else {
      resize(fresh.width, fresh.height);
    }
    fresh.start();
    fresh.handleDraw();
  }

  @Override
  public boolean run(Runnable work) {
    work.run();
    return true;
  }

  @Override
  public void takeOver(Consumer<Runnable> betweenOldFrames) {
    betweenOldFrames.accept(
        () -> {
          boolean stopped = window.isStopped();
          moveIn();
          Successor.retire(old);
          if (stopped) {
            window.stopThread(); // Forgets the thread that a crash ended.
            window.startThread();
          }
        });
  }

  @Override
  public void discard() {
    Successor.retire(fresh);
  }

  private void moveIn() {
    launch.waitsForWindow = false;
    GameWindow before = Launch.of(old).window;
    boolean fillsDisplay = before != null && launch.window != null && launch.window.inherit(before);
    int width = fillsDisplay ? old.width : fresh.width;
    int height = fillsDisplay ? old.height : fresh.height;
    fresh.focused = old.focused;
    fresh.windowX = old.windowX;
    fresh.windowY = old.windowY;
    // The window resizes only for a size that its sketch does not have yet.
    fresh.setSize(old.width, old.height);
    SketchInternals.set(fresh, "surface", window);
    SketchInternals.giveSurface(window, fresh);
    if (width != old.width || height != old.height) {
      window.setSize(width, height);
    } else if (fresh.g.width != width || fresh.g.height != height) {
      fresh.g.setSize(width, height);
    }
    window.setFrameRate(DEFAULT_FRAME_RATE);
    window.setCursor(PConstants.ARROW);
    asked.forEach(this::forward);
    Frame frame = ((PSurfaceAWT.SmoothCanvas) window.getNative()).getFrame();
    if (!fillsDisplay && resizable != frame.isResizable()) {
      window.setResizable(resizable);
    }
    // Processing's own listener is the one part of the window that keeps its first sketch.
    for (WindowListener listener : frame.getWindowListeners()) {
      if (listener instanceof CloseButton
          || PSurfaceAWT.class.equals(listener.getClass().getEnclosingClass())) {
        frame.removeWindowListener(listener);
      }
    }
    frame.addWindowListener(new CloseButton(fresh));
  }

  private @Nullable Object answer(Method method, Object[] arguments) {
    switch (method.getName()) {
      case "setSize" -> resize((Integer) arguments[0], (Integer) arguments[1]);
      case "setResizable" -> resizable = (Boolean) arguments[0];
      // After noLoop, exit() comes here on its way to ending the JVM.
      case "stopThread" -> throw new IllegalStateException("The sketch called exit().");
      case "getNative", "loadImage", "hashCode", "toString" -> {
        return forward(method, arguments);
      }
      default -> {
        if (KEPT.contains(method.getName())) {
          asked.remove(method); // So that the latest call comes last.
          asked.put(method, arguments);
        }
      }
    }
    return method.getReturnType() == boolean.class ? false : null;
  }

  private @Nullable Object forward(Method method, Object[] arguments) {
    try {
      return method.invoke(window, arguments);
    } catch (InvocationTargetException e) {
      throw new IllegalStateException(e.getCause());
    } catch (IllegalAccessException e) {
      throw new LinkageError("A surface's methods are public.", e);
    }
  }

  private void resize(int width, int height) {
    Launch.checkDrawable(width, height, "The sketch's size");
    boolean changed = width != fresh.g.width || height != fresh.g.height;
    fresh.setSize(width, height);
    if (changed) {
      boolean drawing = fresh.g.image != null;
      fresh.g.setSize(width, height);
      if (drawing) {
        fresh.g.beginDraw(); // Only this makes an image of the new size.
        fresh.postWindowResized(width, height);
      }
    }
  }
}
