package ricochet;

import ricochet.audio.internal.AudioAccess;
import ricochet.input.Keys;
import ricochet.internal.SketchLink;

/** Takes what happens at the sketch to the part of the game that it concerns. */
final class SketchEvents implements SketchLink.Listener {
  private final Simulation simulation;
  private final DebugKeys debugKeys;

  SketchEvents(Simulation simulation, DebugKeys debugKeys) {
    this.simulation = simulation;
    this.debugKeys = debugKeys;
  }

  @Override
  public void key(Keys key, boolean down) {
    if (!down) {
      debugKeys.release(key);
      simulation.feed.up(key);
    } else if (!debugKeys.takes(key)) {
      simulation.feed.down(key);
    }
  }

  @Override
  public void focusLost() {
    debugKeys.releaseAll();
    simulation.feed.releaseAll();
  }

  /** An OpenGL sketch need not draw on the thread that ran its setup. */
  @Override
  public void frameStarting() {
    simulation.engine.guard.claim();
  }

  @Override
  public void disposed() {
    AudioAccess.INSTANCE.close(simulation.director.services().audio());
  }
}
