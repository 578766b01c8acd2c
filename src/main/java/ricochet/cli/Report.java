package ricochet.cli;

import com.google.common.base.Throwables;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import ricochet.Game;
import ricochet.actor.MatchState;
import ricochet.internal.host.Launch;
import ricochet.internal.host.Screenshot;

/** What a run leaves behind: its screenshot and last line, or the story of its crash. */
final class Report {
  private static final int MOST_STACK_LINES = 30;

  private final PrintWriter out;
  private final PrintWriter err;
  private final @Nullable Path screenshotFile;
  private @Nullable Screenshot screenshot;
  private String outcome = "phase=none score=0 lives=0 hash=0000000000000000";

  /** In real time a frame may run any number of steps, so the game's own count is the true one. */
  private OptionalLong stepsByTheClock = OptionalLong.empty();

  Report(PrintWriter out, PrintWriter err, @Nullable Path screenshotFile) {
    this.out = out;
    this.err = err;
    this.screenshotFile = screenshotFile;
  }

  /** Notes how things stand. Only the sketch's thread may read the canvas and the game. */
  void capture(PApplet sketch, Launch launch) {
    if (screenshotFile != null) {
      screenshot = Screenshot.of(sketch);
    }
    if (launch.game() instanceof Game game) {
      outcome = describe(game);
      stepsByTheClock =
          launch.lockstep() ? OptionalLong.empty() : OptionalLong.of(game.stepCount());
    }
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
    int status = 0;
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
  int crashed(String name, long step, Throwable crash) {
    err.println(name + " crashed " + (step == 0 ? "while starting" : "in step " + step) + ":");
    String lead = "";
    for (Throwable error : Throwables.getCausalChain(crash)) {
      err.println(lead + error);
      Arrays.stream(error.getStackTrace())
          .takeWhile(frame -> !startsTheSketch(frame))
          .limit(MOST_STACK_LINES)
          .forEach(frame -> err.println("    at " + frame));
      for (Throwable other : error.getSuppressed()) {
        err.println("Also: " + other);
      }
      lead = "Caused by: ";
    }
    return Main.FAILED;
  }

  /** From such a frame down, the stack is the same for every sketch. */
  private static boolean startsTheSketch(StackTraceElement frame) {
    String type = frame.getClassName();
    return type.startsWith("ricochet.cli.")
        || type.startsWith("ricochet.internal.host.")
        || (type.equals(PApplet.class.getName()) && frame.getMethodName().equals("handleDraw"));
  }
}
