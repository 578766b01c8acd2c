package ricochet.internal.loop;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import ricochet.event.internal.Guard;
import ricochet.input.Keys;
import ricochet.internal.replay.Playback;

/** One frame: the debug keys, the steps that are due, the drawing, and what an error does. */
public final class FrameLoop {
  public final FrameClock clock;
  public final DebugKeys debugKeys = new DebugKeys();
  private final Simulation simulation;
  private final Screen screen;
  private final boolean showsErrors;
  private boolean frozen;
  private boolean stopped;
  private boolean inFrame;

  /** Hears of the error that stops the game on screen. */
  public Consumer<Throwable> onStop = error -> {};

  /** Has the last word on how that error is printed and shown. */
  public UnaryOperator<String> wording = UnaryOperator.identity();

  /** No frame runs a step past this one. */
  public long lastStep = Long.MAX_VALUE;

  /** With {@code showsErrors}, an exception stops the game on screen instead of leaving a frame. */
  public FrameLoop(Simulation simulation, Screen screen, boolean showsErrors) {
    this.simulation = simulation;
    this.screen = screen;
    this.showsErrors = showsErrors;
    clock = new FrameClock(simulation.engine.stepsPerSecond);
  }

  /** Runs a frame after so much real time or, in lockstep, a frame of exactly one step. */
  public void frame(double seconds, boolean lockstep) {
    inFrame = true;
    try {
      stepAndDraw(seconds, lockstep);
    } finally {
      inFrame = false;
    }
  }

  /** Says whether an exception would now end in {@link #fail}. */
  public boolean isInFrame() {
    return inFrame;
  }

  private void stepAndDraw(double seconds, boolean lockstep) {
    int singleSteps = readDebugKeys();
    Playback playback = simulation.replays.playing();
    int recorded = playback == null ? -1 : playback.due();
    try {
      if (!stopped) {
        simulation.runLater();
        stepByClock(
            frozen
                ? singleSteps
                : recorded >= 0 ? recorded : lockstep ? 1 : clock.advance(seconds));
      }
    } catch (Throwable thrown) {
      fail(thrown);
    }
    draw(lockstep || frozen || stopped || recorded >= 0 ? 1 : clock.alpha());
  }

  /** Runs exactly so many steps, unless one of them throws. */
  public void step(int count) {
    for (int i = 0; i < count; i++) {
      boolean timed = screen.showsDiagnostics();
      long start = timed ? System.nanoTime() : 0;
      screen.guardStep(true);
      try {
        simulation.step();
      } finally {
        screen.guardStep(false);
      }
      if (timed) {
        screen.stepTimed(System.nanoTime() - start);
      }
    }
  }

  public void draw(double alpha) {
    try {
      screen.draw(simulation.director.current().world(), simulation.director.fade(), alpha);
    } catch (Throwable thrown) {
      fail(thrown);
    }
  }

  public boolean isStopped() {
    return stopped;
  }

  public boolean isFrozen() {
    return frozen;
  }

  private void stepByClock(int due) {
    simulation.replays.byClock = true;
    try {
      step((int) Math.min(due, lastStep - simulation.steps()));
    } finally {
      simulation.replays.byClock = false;
    }
  }

  /** Acts on the debug keys, and returns the single steps that they asked for. */
  private int readDebugKeys() {
    int singleSteps = 0;
    frozen &= debugKeys.isEnabled();
    for (Keys key = debugKeys.nextPress(); key != null; key = debugKeys.nextPress()) {
      if (key == DebugKeys.OVERLAY) {
        screen.setOverlay(!screen.showsOverlay());
      } else if (key == DebugKeys.DIAGNOSTICS) {
        screen.setDiagnostics(!screen.showsDiagnostics());
      } else if (key == DebugKeys.FREEZE) {
        frozen = !frozen;
      } else {
        frozen = true;
        singleSteps++;
      }
    }
    screen.showNote(frozen ? "Frozen: F3 resumes, F4 steps" : null);
    return singleSteps;
  }

  /** Only the first error is told: a drawable that threw will throw again in every frame. */
  public void fail(Throwable thrown) {
    if (!showsErrors) {
      Guard.raise(thrown);
    } else if (!stopped) {
      stopped = true;
      System.err.print(wording.apply(CrashReport.of(thrown)));
      screen.showMessage(
          wording.apply(
              "The game stopped. " + thrown + authorsLine(CrashReport.authorsFault(thrown))));
      onStop.accept(thrown);
    }
  }

  /** Returns, on a line of its own, the innermost call that is in the game's own code. */
  static String authorsLine(Throwable thrown) {
    return CrashReport.authorsFrames(thrown).stream()
        .findFirst()
        .map(at -> "\nat " + at)
        .orElse("");
  }
}
