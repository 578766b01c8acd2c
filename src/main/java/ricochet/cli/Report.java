package ricochet.cli;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import ricochet.Game;
import ricochet.actor.MatchState;
import ricochet.cli.internal.compile.LineMap;
import ricochet.data.ReplayDivergedException;
import ricochet.internal.GameAccess;
import ricochet.internal.host.Launch;
import ricochet.internal.host.Screenshot;
import ricochet.internal.loop.CrashReport;
import ricochet.internal.loop.Simulation;
import ricochet.internal.replay.Replays;

/** What a run leaves behind: its screenshot, replay and last line, or the story of its crash. */
final class Report {
  private final PrintWriter out;
  private final PrintWriter err;
  private final @Nullable Path screenshotFile;
  private volatile LineMap lines;
  private volatile Launch launch;
  private @Nullable Path recording;
  private boolean lostRecording;
  private @Nullable Screenshot screenshot;
  private String outcome = "phase=none score=0 lives=0 hash=0000000000000000";

  /** In real time a frame may run any number of steps, so the game's own count is the true one. */
  private OptionalLong stepsByTheClock = OptionalLong.empty();

  Report(
      PrintWriter out,
      PrintWriter err,
      LineMap lines,
      Launch launch,
      @Nullable Path screenshotFile,
      @Nullable Path recording) {
    this.lines = lines;
    this.launch = launch;
    this.recording = recording;
    this.out = out;
    this.err = err;
    this.screenshotFile = screenshotFile;
  }

  /** Reports from now on about another copy of the sketch. */
  void follow(Launch launch, LineMap lines) {
    this.launch = launch;
    this.lines = lines;
  }

  /** Notes how things stand. Only the sketch's thread may read the canvas and the game. */
  void capture(PApplet sketch) {
    if (screenshotFile != null) {
      screenshot = Screenshot.of(sketch);
    }
    if (launch.game() instanceof Game game) {
      outcome = describe(game);
      stepsByTheClock = framesAreSteps() ? OptionalLong.empty() : OptionalLong.of(game.stepCount());
    }
  }

  /** Writes the file of {@code --record}, once. */
  synchronized void saveRecording() {
    Path file = recording;
    recording = null;
    if (file != null) {
      Replays.Saved saved =
          launch.game() instanceof Game game
              ? rescue(GameAccess.GET.parts(game).simulation, file)
              : new Replays.Saved(
                  false, "The sketch made no Game, so there is no replay to write.");
      lostRecording = !saved.inPlace();
      (lostRecording ? err : out).println(saved.message());
    }
  }

  /** The sketch is ending, perhaps on another thread than the game's. */
  private static Replays.Saved rescue(Simulation simulation, Path file) {
    simulation.engine.guard.claim();
    return simulation.replays.rescue(file, /* crashed= */ false);
  }

  private boolean framesAreSteps() {
    return launch.lockstep() && launch.replay() == null;
  }

  private static String describe(Game game) {
    MatchState state = game.state();
    return String.format(
        Locale.ROOT,
        "phase=%s score=%d lives=%d hash=%016x",
        state.phase().name().toLowerCase(Locale.ROOT),
        state.score(),
        state.lives(),
        game.stateHash());
  }

  /** Writes the screenshot and the last line, and returns the exit status. */
  int finished(long frames) {
    saveRecording();
    int status = lostRecording ? Main.FAILED : 0;
    if (screenshot != null && screenshotFile != null) {
      try {
        screenshot.save(screenshotFile);
        out.println("Wrote the screenshot " + screenshotFile.toAbsolutePath().normalize());
      } catch (UncheckedIOException e) {
        err.println(e.getMessage());
        status = Main.FAILED;
      }
    }
    out.println("steps=" + stepsByTheClock.orElse(frames) + " " + outcome);
    return status;
  }

  /** Prints a crash, and returns the exit status. Step 0 is everything before the first frame. */
  synchronized int crashed(String name, long frames, Throwable crash) {
    if (crash instanceof ReplayDivergedException) {
      err.println(crash.getMessage());
      return Main.FAILED;
    }
    long step =
        frames > 0 && !framesAreSteps() && launch.game() instanceof Game game
            ? game.stepCount()
            : frames;
    err.println(name + " crashed " + (frames == 0 ? "while starting" : "in step " + step) + ":");
    CrashReport.of(crash).lines().map(lines::translate).forEach(err::println);
    // A replay that crashes is the crash's replay already.
    if (launch.game() instanceof Game game && (launch.replay() == null || recording != null)) {
      err.println(
          requireNonNull(GameAccess.GET.parts(game).cues).saveCrash(crash, recording).message());
      recording = null;
    }
    return Main.FAILED;
  }
}
