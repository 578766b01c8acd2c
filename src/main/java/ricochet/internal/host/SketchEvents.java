package ricochet.internal.host;

import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;
import processing.event.Event;
import ricochet.audio.internal.AudioAccess;
import ricochet.data.ReplayDivergedException;
import ricochet.input.Keys;
import ricochet.internal.loop.DebugKeys;
import ricochet.internal.loop.FrameLoop;
import ricochet.internal.loop.Simulation;
import ricochet.internal.warnings.Mistakes;

/** Takes what happens at the sketch to the part of the game that it concerns. */
final class SketchEvents implements SketchLink.Listener {
  private final Simulation simulation;
  private final FrameLoop loop;
  private final DebugKeys debugKeys;
  private final SketchCues cues;
  private final GameWindow window;
  private final Mistakes mistakes;

  SketchEvents(
      Simulation simulation,
      FrameLoop loop,
      SketchCues cues,
      GameWindow window,
      Mistakes mistakes) {
    this.mistakes = mistakes;
    this.window = window;
    this.simulation = simulation;
    this.loop = loop;
    this.cues = cues;
    debugKeys = loop.debugKeys;
  }

  @Override
  public void key(@Nullable Keys name, @Nullable Keys position, boolean down) {
    if (name != null && !down) {
      debugKeys.release(name);
    }
    if (name == null || !down || !debugKeys.takes(name)) {
      simulation.feed.key(name, position, down);
    }
  }

  @Override
  public DebugKeys debugKeys() {
    return debugKeys;
  }

  @Override
  public void focusLost() {
    debugKeys.releaseAll();
    simulation.feed.releaseAll();
  }

  /** An OpenGL sketch need not draw on the thread that ran its setup. */
  @Override
  public boolean frameStarting() {
    simulation.engine.guard.claim();
    boolean remade = window.applyChanges();
    cues.frameStarting(loop.isFrozen() || loop.isStopped());
    return remade;
  }

  @Override
  public void frameEnded() {
    mistakes.sketchDrew();
    try {
      if (!loop.isStopped()) {
        cues.frameEnded();
      }
    } catch (ReplayDivergedException diverged) {
      loop.fail(diverged);
    } catch (Error error) {
      // Processing only prints an Error that leaves a hook.
      throw new IllegalStateException("The sketch failed on a replayed key or mouse event.", error);
    }
  }

  @Override
  public void heard(Event event) {
    cues.heard(event);
  }

  @Override
  public void disposed() {
    AudioAccess.INSTANCE.close(simulation.director.services().audio());
    try {
      simulation.engine.guard.claim(); // After noLoop, the toolkit's thread ends the sketch.
      simulation.replays.end();
    } catch (UncheckedIOException refused) {
      System.err.println(refused.getMessage()); // Thrown, it would keep the window from closing.
    }
  }
}
