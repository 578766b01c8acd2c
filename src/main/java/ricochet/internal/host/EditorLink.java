package ricochet.internal.host;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.regex.Pattern;
import processing.core.PApplet;
import ricochet.event.internal.Guard;
import ricochet.internal.loop.CrashReport;

/**
 * Makes the Processing editor highlight the line of a crash.
 *
 * <p>The editor is a debugger that stops the JVM, for good, at an uncaught exception. It takes the
 * line from the throwing thread's stack, and only if that has no call of the sketch's, from the
 * exception. So a game's exception is thrown again on a fresh thread, after all else is done.
 */
public final class EditorLink {
  /** The banner's frame, and one more for it to reach the screen. */
  private static final int FRAMES_FOR_THE_BANNER = 2;

  private static final Duration POLL = Duration.ofMillis(10);
  private static final int MOST_POLLS = 100;

  private EditorLink() {}

  /** Says whether the editor's Run button started the sketch. */
  static boolean runs(PApplet sketch) {
    return SketchInternals.isExternal(sketch);
  }

  /** Returns the warning for a file that the editor's Export Application would leave behind. */
  static String lostOnExport(Path file) {
    return file
        + " is outside the sketch's data folder, so an exported application would not have it. Move it into data.";
  }

  /** Takes the lines of the editor's generated Java out of a trace, since they match no tab. */
  public static String withoutGeneratedLines(PApplet sketch, String trace) {
    String generated = sketch.getClass().getSimpleName() + ".java";
    return runs(sketch) && !new File(sketch.sketchPath(), generated).exists()
        ? trace.replaceAll("\\(" + Pattern.quote(generated) + ":\\d+\\)", "()")
        : trace;
  }

  /** Highlights a crash once the window shows its banner. With no debugger this does nothing. */
  static void highlightAfterBanner(PApplet sketch, Throwable crash) {
    int shown = sketch.frameCount + FRAMES_FOR_THE_BANNER;
    rethrow(
        crash,
        () -> {
          for (int i = 0; i < MOST_POLLS && sketch.frameCount < shown; i++) {
            Uninterruptibles.sleepUninterruptibly(POLL);
          }
        });
  }

  /** Highlights a crash now, ahead of the call in {@code setup}, say, that it is about to leave. */
  static void highlightNow(Throwable crash) {
    Uninterruptibles.joinUninterruptibly(rethrow(crash, () -> {}));
  }

  /** Says whether a tab has a {@code catch}, so that an exception may not be the sketch's end. */
  static boolean mayCatch(PApplet sketch) {
    File[] tabs =
        new File(sketch.sketchPath()).listFiles((folder, name) -> name.matches(".*\\.(pde|java)"));
    Pattern clause = Pattern.compile("\\bcatch\\s*\\(");
    return tabs == null
        || Arrays.stream(tabs)
            .filter(File::isFile)
            .map(PApplet::loadStrings)
            .anyMatch(lines -> lines == null || clause.matcher(String.join("\n", lines)).find());
  }

  private static Thread rethrow(Throwable crash, Runnable first) {
    Thread thread =
        new Thread(
            () -> {
              first.run();
              Guard.raise(CrashReport.authorsFault(crash));
            },
            "Ricochet crash");
    thread.setDaemon(true);
    thread.setUncaughtExceptionHandler((dying, printedAlready) -> {});
    thread.start();
    return thread;
  }
}
