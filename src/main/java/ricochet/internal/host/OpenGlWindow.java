package ricochet.internal.host;

import static ricochet.internal.util.Jogl.call;

import com.google.common.util.concurrent.Uninterruptibles;
import java.nio.file.Path;
import java.util.function.Consumer;
import processing.core.PApplet;
import processing.core.PSurface;
import ricochet.internal.util.Jogl;

/**
 * Runs a P2D copy in a window of its own, since its textures and shaders belong to that window's
 * context. OpenGL sketches share one lock for their frames, so the old one draws no more of them
 * unless the copy is discarded.
 */
final class OpenGlWindow implements Successor {
  private final PApplet old;
  private final PApplet fresh;
  private final Path folder;
  private final Launch launch;
  private final Consumer<Throwable> crashed;

  OpenGlWindow(
      PApplet old, PApplet fresh, Path folder, Launch launch, Consumer<Throwable> crashed) {
    this.old = old;
    this.fresh = fresh;
    this.folder = folder;
    this.launch = launch;
    this.crashed = crashed;
  }

  @Override
  public void start() {
    old.getSurface().pauseThread();
    Uninterruptibles.joinUninterruptibly(WindowedSketch.open(fresh, folder, launch, crashed));
    if (fresh.getSurface() == null) {
      return; // Its settings threw, which has been reported.
    }
    Successor.checkRenderer(old, fresh);
    endFramesOnceOneThrows(fresh);
    Object before = old.getSurface().getNative();
    if (!fresh.sketchFullScreen() && Boolean.FALSE.equals(call(before, "isFullscreen"))) {
      call(
          fresh.getSurface().getNative(),
          "setPosition",
          call(before, "getX"),
          call(before, "getY"));
    }
  }

  /**
   * The work runs on the window's thread, after a frame and before that frame is shown. It is
   * dropped if a frame has thrown meanwhile, which is reported as a crash.
   */
  @Override
  public boolean run(Runnable work) {
    Runnable unlessCrashed =
        () -> {
          if (!SketchInternals.isInsideDraw(fresh)) {
            work.run();
          }
        };
    return fresh.frameCount > 0 && afterFrame(fresh, unlessCrashed, /* wait= */ false);
  }

  /**
   * After work that threw, the window's thread goes on until the copy is discarded. This is static
   * so that the window, which keeps the listener, does not keep the old sketch.
   */
  private static void endFramesOnceOneThrows(PApplet sketch) {
    Object listener =
        Jogl.callback(
            "com.jogamp.opengl.GLEventListener",
            (method, drawable) -> {
              if (method.equals("display") && SketchInternals.isInsideDraw(sketch)) {
                sketch.finished = true;
              }
            });
    call(sketch.getSurface().getNative(), "addGLEventListener", 0, listener);
  }

  /** Says false, and does nothing, if the window's thread has ended. */
  private static boolean afterFrame(PApplet sketch, Runnable work, boolean wait) {
    if (sketch.getSurface().isStopped()) {
      return false;
    }
    Object task = Jogl.callback("com.jogamp.opengl.GLRunnable", (method, drawable) -> work.run());
    call(sketch.getSurface().getNative(), "invoke", wait, task);
    return true;
  }

  @Override
  public void takeOver(Consumer<Runnable> betweenOldFrames) {
    close(old, fresh);
  }

  @Override
  public void discard() {
    close(fresh, old);
    old.getSurface().resumeThread();
  }

  /** Processing's own way would stop every OpenGL window, and end the JVM. */
  private static void close(PApplet sketch, PApplet survivor) {
    PSurface surface = sketch.getSurface();
    Object window = surface == null ? null : surface.getNative();
    if (window == null) {
      Successor.retire(sketch);
    } else if (!sketch.g.isGL()) {
      Successor.retire(sketch);
      surface.setVisible(false);
    } else {
      call(SketchInternals.releaseAnimator(surface), "stop");
      // Processing's list of them has no lock, and the other window's thread uses it.
      Runnable forget = () -> SketchInternals.forgetOpenGlResources(sketch);
      if (!afterFrame(survivor, forget, /* wait= */ true)) {
        forget.run();
      }
      if (call(window, "getWindowListeners") instanceof Object[] listeners) {
        for (Object listener : listeners) {
          if (listener.getClass().getName().startsWith("processing.")) {
            call(window, "removeWindowListener", listener);
          }
        }
      }
      // Destroying one context while another draws can corrupt the driver's memory.
      survivor.getSurface().pauseThread();
      try {
        call(window, "destroy");
      } finally {
        survivor.getSurface().resumeThread();
      }
      Successor.retire(sketch);
    }
  }
}
