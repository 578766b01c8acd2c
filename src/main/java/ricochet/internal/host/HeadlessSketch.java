package ricochet.internal.host;

import java.nio.file.Path;
import processing.awt.PGraphicsJava2D;
import processing.core.PApplet;
import processing.core.PSurfaceNone;

/**
 * Runs a whole sketch with no display, a frame at a time, on the caller's thread. Whatever the
 * sketch throws reaches the caller. A sketch that asks for P2D is drawn by JAVA2D.
 *
 * <pre>{@code
 * try (HeadlessSketch run = HeadlessSketch.start(new Pong(), folder, new Launch().setSeed(1))) {
 *   run.player().down(Keys.SPACE);
 *   run.frame();
 *   Screenshot.of(run.sketch()).save(file);
 * }
 * }</pre>
 */
public final class HeadlessSketch implements AutoCloseable {
  /** The display that a sketch is told it has, and fills with {@code fullScreen}. */
  private static final int DISPLAY_WIDTH = 1920;

  private static final int DISPLAY_HEIGHT = 1080;

  /** Unwinds a sketch that Processing is about to end the JVM for. */
  private static final class Exit extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final PApplet sketch;
  private final ScriptedPlayer player;
  private boolean insideSketch;
  private boolean closed;

  private HeadlessSketch(PApplet sketch, Launch launch) {
    this.sketch = sketch;
    this.player = new ScriptedPlayer(sketch, launch);
  }

  /**
   * Runs a new sketch's {@code settings} and {@code setup}.
   *
   * @param folder the sketch's folder, which holds {@code data}
   * @param launch options for the sketch's game; afterwards it holds that game
   */
  public static HeadlessSketch start(PApplet sketch, Path folder, Launch launch) {
    launch.hangOn(sketch, /* headless= */ true);
    SketchInternals.set(sketch, "sketchPath", folder.toAbsolutePath().normalize().toString());
    HeadlessSketch run = new HeadlessSketch(sketch, launch);
    run.configure(launch);
    run.frame();
    return run;
  }

  /** Returns the sketch. */
  public PApplet sketch() {
    return sketch;
  }

  /** Returns the keyboard and mouse. What they do reaches the sketch as the next frame starts. */
  public ScriptedPlayer player() {
    return player;
  }

  /** Runs one frame. After {@code noLoop} it only delivers input; after {@code exit}, nothing. */
  public void frame() {
    enter(/* draw= */ true);
  }

  /** Lets the sketch hear now what the player has done, without a frame. */
  public void deliverInput() {
    enter(/* draw= */ false);
  }

  private void enter(boolean draw) {
    if (exited()) {
      return;
    }
    insideSketch = true;
    try {
      player.deliver();
      if (draw) {
        sketch.handleDraw();
      }
    } catch (Exit exit) {
      // The sketch is marked finished, which is all that exit() means here.
    } finally {
      insideSketch = false;
      // Left set by a throw, this would make Processing end the JVM in the next frame.
      SketchInternals.set(sketch, "insideDraw", false);
    }
  }

  /** Returns whether the sketch has called {@code exit}, as Escape makes it do, or was closed. */
  public boolean exited() {
    return sketch.finished;
  }

  /** Runs the sketch's {@code dispose}, once. */
  @Override
  public void close() {
    if (!closed) {
      sketch.dispose();
    }
  }

  private void configure(Launch launch) {
    sketch.displayWidth = DISPLAY_WIDTH;
    sketch.displayHeight = DISPLAY_HEIGHT;
    sketch.focused = true;
    PGraphicsJava2D graphics = new PGraphicsJava2D();
    Surface surface = new Surface(graphics);
    SketchInternals.set(sketch, "surface", surface);
    SketchInternals.runSettingsWithoutDisplay(sketch);
    if (sketch.sketchFullScreen()) {
      sketch.width = DISPLAY_WIDTH;
      sketch.height = DISPLAY_HEIGHT;
    }
    launch.fitToReplay(sketch);
    graphics.setParent(sketch);
    graphics.setPrimary(true);
    sketch.g = graphics;
    surface.setSize(sketch.width, sketch.height);
  }

  private final class Surface extends PSurfaceNone {
    Surface(PGraphicsJava2D graphics) {
      super(graphics);
      this.sketch = HeadlessSketch.this.sketch;
    }

    @Override
    public void setSize(int width, int height) {
      if (width <= 0 || height <= 0) {
        throw new IllegalArgumentException(
            "The sketch's size is " + width + " by " + height + ", but both must be more than 0.");
      }
      boolean changed = width != graphics.width || height != graphics.height;
      this.sketch.setSize(width, height);
      graphics.setSize(width, height);
      if (changed && graphics.image != null) {
        graphics.beginDraw(); // Only this makes an image of the new size.
      }
    }

    /** A sketch whose surface has stopped ends the JVM as soon as it calls {@code exit}. */
    @Override
    public boolean isStopped() {
      return false;
    }

    /** Called by {@code dispose}. After {@code noLoop}, {@code exit} ends the JVM right after. */
    @Override
    public boolean stopThread() {
      if (insideSketch) {
        throw new Exit();
      }
      closed = true;
      return true;
    }
  }
}
