package ricochet.internal.loop;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import ricochet.event.internal.Guard;
import ricochet.input.Keys;
import ricochet.internal.replay.Playback;
import ricochet.render.internal.history.Breakpoints;
import ricochet.render.internal.timeline.Debugger;

/** One frame: the debug keys, the steps that are due, the drawing, and what an error does. */
public final class FrameLoop {
  private static final long SAY_NANOS = 6_000_000_000L;

  public final FrameClock clock;
  public final Debugger debugger;
  public final DebugKeys debugKeys;
  private final Simulation simulation;
  private final Screen screen;
  private boolean frozen;
  private boolean stopped;
  private boolean inFrame;
  private boolean drawing;
  private int singleSteps;
  private Breakpoints.@Nullable Stop stop;
  private @Nullable String said;
  private long saidAt;

  /** Whether there is a window at which someone could resume a frozen game. */
  public boolean attended;

  /** While set, frames run their steps but draw nothing, and pass over breakpoints. */
  public boolean unseen;

  /** Whether an exception stops the game on screen, instead of leaving a frame. */
  public boolean showsErrors;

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
    debugger = screen.debugger;
    debugger.recorder.steps = simulation::steps;
    debugKeys = new DebugKeys(debugger);
    debugKeys.bindAlways(Keys.F1, false, () -> screen.setOverlay(!screen.showsOverlay()));
    debugKeys.bindAlways(Keys.F2, false, () -> screen.setDiagnostics(!screen.showsDiagnostics()));
    debugKeys.bindAlways(Keys.F3, false, () -> frozen = !frozen);
    debugKeys.bindAlways(
        Keys.F4,
        true,
        () -> {
          frozen = true;
          singleSteps++;
        });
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
    int asked = readDebugKeys();
    Playback playback = simulation.replays.playing();
    int recorded = playback == null ? -1 : playback.due();
    try {
      if (!stopped) {
        simulation.runLater();
        stepByClock(
            frozen ? asked : recorded >= 0 ? recorded : lockstep ? 1 : clock.advance(seconds));
      }
    } catch (Throwable thrown) {
      fail(thrown);
    }
    draw(lockstep || frozen || stopped || recorded >= 0 ? 1 : clock.alpha());
  }

  /** Runs exactly so many steps, unless one throws, or a frame's reaches a breakpoint. */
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
      // A replay's frame must run the steps that were recorded in it.
      if (debugger.breakpoints.isWaiting()
          && reachedBreakpoint()
          && simulation.replays.byClock
          && simulation.replays.playing() == null) {
        return;
      }
    }
  }

  public void draw(double alpha) {
    if (unseen) {
      return;
    }
    setFrozen(frozen);
    if (stop != null) {
      debugger.show(stop);
      say(stop.reason());
      stop = null;
    }
    showNote();
    drawing = true;
    try {
      screen.draw(simulation.director.current().world(), simulation.director.fade(), alpha);
    } catch (Throwable thrown) {
      fail(thrown);
    } finally {
      drawing = false;
    }
  }

  public boolean isDrawing() {
    return drawing;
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
    singleSteps = 0;
    setFrozen(frozen && debugKeys.isEnabled());
    for (Runnable next = debugKeys.nextAction(); next != null; next = debugKeys.nextAction()) {
      next.run();
      setFrozen(frozen);
    }
    return singleSteps;
  }

  /** Freezes the game, or lets it run. With the overlay on, a frozen game shows the debugger. */
  public void setFrozen(boolean on) {
    frozen = on;
    debugger.setFrozen(on);
    debugKeys.setOpen(debugger.isOpen());
  }

  /** Freezes the game and opens the debugger. */
  public void freeze() {
    screen.setOverlay(true);
    setFrozen(true);
  }

  public void resume() {
    setFrozen(false);
  }

  /** Shows one line at the top of the window for a few seconds; null removes it. */
  public void say(@Nullable String line) {
    said = line;
    saidAt = System.nanoTime();
  }

  /** Shows an error over everything else; null removes it. */
  public void showError(@Nullable String message) {
    screen.showMessage(message);
  }

  /** Adds a breakpoint, unless nobody is there to resume the game. */
  public void addBreakpoint(Consumer<Breakpoints> add) {
    simulation.engine.guard.checkThread();
    if (attended && debugKeys.isEnabled()) {
      add.accept(debugger.breakpoints);
      debugger.update();
    }
  }

  /** Says whether the step that has just ended reached a breakpoint. */
  private boolean reachedBreakpoint() {
    if (!debugKeys.isEnabled()) {
      debugger.breakpoints.clear();
    }
    Breakpoints.Stop reached = debugger.breakpoints.afterStep(simulation.steps());
    if (reached != null && stop == null && !unseen) {
      stop = reached;
      frozen = true;
      screen.setOverlay(true);
    }
    debugger.update();
    return stop != null;
  }

  private void showNote() {
    if (said != null && System.nanoTime() - saidAt > SAY_NANOS) {
      said = null;
    }
    boolean plain = frozen && !debugger.isOpen();
    screen.showNote(said == null && plain ? "Frozen: F3 resumes, F4 steps, F1 inspects" : said);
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
