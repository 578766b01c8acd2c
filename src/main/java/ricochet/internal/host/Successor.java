package ricochet.internal.host;

import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import processing.core.PApplet;
import processing.core.PGraphics;
import processing.core.PSurfaceNone;

/** Where a fresh copy of a sketch runs until it takes the place of the one that is showing. */
public sealed interface Successor permits SameWindow, OpenGlWindow {
  /**
   * Chooses the place. None of the copy's code runs yet.
   *
   * @param crashed gets what the threads of a new window throw
   */
  static Successor of(
      PApplet old, PApplet fresh, Path folder, Launch launch, Consumer<Throwable> crashed) {
    return old.g.isGL()
        ? new OpenGlWindow(old, fresh, folder, launch, crashed)
        : new SameWindow(old, fresh, folder, launch);
  }

  /** Runs the copy's {@code settings} and {@code setup}, or has them run soon. */
  void start();

  /** Runs work that may call the copy's {@code handleDraw}, and says false if it is too early. */
  boolean run(Runnable work);

  /**
   * Shows the copy, and ends the old sketch.
   *
   * @param betweenOldFrames runs a task while the old sketch is in no frame, and waits for it
   */
  void takeOver(Consumer<Runnable> betweenOldFrames);

  /** Ends the copy, and leaves the old sketch as it was. */
  void discard();

  /** How long to work at a time, so that progress shows. */
  Duration SLICE = Duration.ofMillis(100);

  /** Runs a sketch's {@code dispose} and its hooks, and keeps that from stopping any window. */
  static void retire(PApplet sketch) {
    PGraphics nothing = new PGraphics();
    sketch.g = nothing;
    SketchInternals.set(
        sketch,
        "surface",
        new PSurfaceNone(nothing) {
          @Override
          public boolean stopThread() {
            return true; // Or dispose would skip the hooks.
          }
        });
    try {
      sketch.dispose();
    } catch (RuntimeException failure) {
      System.err.println("The replaced sketch failed in dispose(): " + failure);
    }
  }

  /** Refuses a copy that needs another kind of window. */
  static void checkRenderer(PApplet old, PApplet fresh) {
    if (!fresh.sketchRenderer().equals(old.sketchRenderer())) {
      throw new IllegalStateException("The renderer has changed. Close the window and run again.");
    }
  }
}
