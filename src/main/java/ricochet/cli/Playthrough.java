package ricochet.cli;

import java.util.concurrent.atomic.AtomicLong;
import processing.core.PApplet;
import ricochet.Game;
import ricochet.cli.internal.compile.Playable;
import ricochet.internal.GameAccess;
import ricochet.internal.host.HeadlessSketch;
import ricochet.internal.host.Launch;
import ricochet.internal.host.ScriptedPlayer;
import ricochet.internal.host.WindowedSketch;

/** One run of a sketch, from its constructor to its last step or its crash. */
final class Playthrough {
  /** Follows a headless run. An export has none, and so leaves out the code that would. */
  interface Follower {
    default void afterFrame(PApplet sketch) {}

    /** Comes before the run's last line, or the story of its crash. */
    default void ended() {}
  }

  private final Playable compiled;
  private final Launch launch;
  private final KeyScript script;
  private final long limit;
  private final Report report;
  private final AtomicLong step = new AtomicLong();

  Playthrough(Playable compiled, Launch launch, KeyScript script, long limit, Report report) {
    this.compiled = compiled;
    this.launch = launch;
    this.script = script;
    this.limit = limit;
    this.report = report;
  }

  /** Plays with no display, and returns the exit status. */
  int headless(Follower follower) {
    // AWT reads this once, when it is first used.
    System.setProperty("java.awt.headless", "true");
    try (HeadlessSketch run =
        HeadlessSketch.start(compiled.newInstance(), compiled.folder(), launch)) {
      if (launch.replay() != null) {
        playReplay(run, follower);
      }
      while (launch.replay() == null && step.get() < limit && !run.exited()) {
        script.play(step.incrementAndGet(), run.player());
        run.frame();
        follower.afterFrame(run.sketch());
      }
      report.capture(run.sketch());
    } catch (Throwable crash) {
      follower.ended();
      return report.crashed(compiled.name(), step.get(), crash);
    }
    follower.ended();
    return report.finished(step.get());
  }

  /** Plays in a window, and returns the exit status. Closing the window ends the JVM instead. */
  int windowed() {
    if (limit == 0) {
      throw new IllegalArgumentException(
          "A window needs at least one step. Add --headless, or raise --steps.");
    }
    try {
      Window window = new Window(compiled.newInstance());
      WindowedSketch.open(window.sketch, compiled.folder(), launch, window, window::crashed);
      return window.status.await();
    } catch (Throwable crash) {
      return report.crashed(compiled.name(), step.get(), crash);
    }
  }

  private void playReplay(HeadlessSketch run, Follower follower) {
    GameAccess.GET
        .parts(replayed())
        .simulation
        .replays
        .playOut(
            limit,
            () -> {
              step.incrementAndGet();
              run.frame();
              follower.afterFrame(run.sketch());
            });
  }

  private Game replayed() {
    if (launch.game() instanceof Game game) {
      return game;
    }
    throw new IllegalStateException("A replay needs the sketch to make its Game in setup().");
  }

  /** Ends the run at its last step or its first crash, on whichever thread that comes. */
  private final class Window implements WindowedSketch.Director {
    final PApplet sketch;
    final ExitStatus status = new ExitStatus();

    Window(PApplet sketch) {
      this.sketch = sketch;
    }

    @Override
    public void beforeFrame(ScriptedPlayer player) {
      script.play(step.incrementAndGet(), player);
    }

    @Override
    public void afterFrame(boolean drawn) {
      // A sketch with no draw finishes at once. Its window stays open unless the run has a limit.
      boolean last =
          isPlayed() || sketch.exitCalled() || (sketch.finished && limit < Long.MAX_VALUE);
      // After noLoop, any frame may be the last that is drawn.
      if (drawn && (last || !sketch.isLooping())) {
        report.capture(sketch);
      }
      if (last) {
        sketch.dispose();
        status.end(() -> report.finished(step.get()));
      }
    }

    @Override
    public void disposed() {
      report.saveRecording();
    }

    private boolean isPlayed() {
      return launch.replay() == null
          ? step.get() >= limit
          : !replayed().isReplaying() || replayed().stepCount() >= limit;
    }

    void crashed(Throwable crash) {
      status.end(() -> report.crashed(compiled.name(), step.get(), crash));
    }
  }
}
