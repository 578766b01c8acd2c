package ricochet.internal.host;

import java.nio.file.Path;
import java.util.function.Consumer;
import processing.core.PApplet;

/**
 * Runs a sketch in a real window, and reports each frame and any crash. It takes over the JVM's
 * handler of uncaught exceptions, and closing the window ends the JVM, so it suits only a launcher.
 */
public final class WindowedSketch {
  private static final int IDLE_FRAME_MILLIS = 16;

  /** Follows the frames. Calls come from more than one thread, but never two at once. */
  public interface Director {
    /** A frame is about to run; what the player does now arrives before it. */
    void beforeFrame(ScriptedPlayer player);

    /**
     * A frame has run.
     *
     * @param drawn true on the sketch's thread, with the canvas readable; false for the frames that
     *     pass while {@code noLoop} holds the sketch
     */
    void afterFrame(boolean drawn);

    /** The sketch is ending, perhaps because its window was closed. */
    void disposed();
  }

  private final PApplet sketch;
  private final ScriptedPlayer player;
  private final Director director;
  private final Consumer<Throwable> crashed;
  private boolean idle;

  private WindowedSketch(
      PApplet sketch, Launch launch, Director director, Consumer<Throwable> crashed) {
    this.sketch = sketch;
    this.player = new ScriptedPlayer(sketch, launch);
    this.director = director;
    this.crashed = crashed;
  }

  /**
   * Opens the window, and returns without waiting for it.
   *
   * @param crashed gets whatever the sketch throws, on any thread
   */
  public static void open(
      PApplet sketch, Path folder, Launch launch, Director director, Consumer<Throwable> crashed) {
    launch.hangOn(sketch, /* headless= */ false);
    WindowedSketch window = new WindowedSketch(sketch, launch, director, crashed);
    sketch.registerMethod("pre", window);
    sketch.registerMethod("draw", window);
    sketch.registerMethod("dispose", window);
    start(sketch, folder, crashed, window::passIdleFrames);
  }

  /** Opens a window that follows no script, and returns the thread that ends once it is open. */
  public static Thread open(
      PApplet sketch, Path folder, Launch launch, Consumer<Throwable> crashed) {
    launch.hangOn(sketch, /* headless= */ false);
    return start(sketch, folder, crashed, () -> {});
  }

  private static Thread start(
      PApplet sketch, Path folder, Consumer<Throwable> onCrash, Runnable afterwards) {
    // On Ctrl-C, JOGL stops P2D's thread with an error, which is no fault of the sketch's.
    Consumer<Throwable> crashed =
        error -> {
          if (!isShuttingDown()) {
            onCrash.accept(error);
          }
        };
    // runSketch installs a default handler that only prints, which leaves a dead window open. A
    // group's handler comes before it, and the sketch's threads inherit the group.
    ThreadGroup group =
        new ThreadGroup("Sketch") {
          @Override
          public void uncaughtException(Thread thread, Throwable error) {
            crashed.accept(error);
          }
        };
    Runnable host =
        () -> {
          run(sketch, folder, crashed);
          afterwards.run();
        };
    Thread thread = new Thread(group, host, "Sketch host");
    thread.start();
    return thread;
  }

  /** Processing's hook before the sketch's {@code draw}. */
  public synchronized void pre() {
    idle = false;
    guarded(this::startFrame);
  }

  /** Processing's hook after the sketch's {@code draw}. */
  public synchronized void draw() {
    guarded(() -> director.afterFrame(/* drawn= */ true));
    idle = !sketch.isLooping();
  }

  /** Processing's hook for the end of the sketch. */
  public void dispose() {
    director.disposed();
  }

  private static void run(PApplet sketch, Path folder, Consumer<Throwable> crashed) {
    String[] args = {
      PApplet.ARGS_SKETCH_FOLDER + "=" + folder.toAbsolutePath().normalize(),
      sketch.getClass().getName(),
      Launch.MARK
    };
    PApplet.runSketch(args, sketch);
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> crashed.accept(error));
  }

  /** The JVM tells this only by refusing to change its hooks. */
  private static boolean isShuttingDown() {
    try {
      Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
      return false;
    } catch (IllegalStateException refused) {
      return true;
    }
  }

  private void passIdleFrames() {
    while (!sketch.finished) {
      sketch.delay(IDLE_FRAME_MILLIS);
      passIdleFrame();
    }
  }

  /** Keeps a script going while the sketch draws nothing, as it would go headless. */
  private synchronized void passIdleFrame() {
    if (idle && !sketch.isLooping()) {
      startFrame();
      director.afterFrame(/* drawn= */ false);
    }
  }

  private void startFrame() {
    director.beforeFrame(player);
    player.deliver();
  }

  /** Processing only prints an {@link Error} that leaves a hook. */
  private void guarded(Runnable hook) {
    try {
      hook.run();
    } catch (Error error) {
      crashed.accept(error);
    }
  }
}
