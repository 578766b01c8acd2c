package ricochet.internal.host;

import processing.core.PApplet;
import ricochet.data.ReplayDivergedException;
import ricochet.event.internal.Guard;
import ricochet.internal.loop.CrashReport;
import ricochet.internal.loop.FrameLoop;

/** What a crash does in a sketch that neither the launcher nor the test kit runs. */
final class Crashes {
  private final PApplet sketch;
  private final SketchCues cues;

  private Crashes(PApplet sketch, SketchCues cues) {
    this.sketch = sketch;
    this.cues = cues;
  }

  static void watch(PApplet sketch, FrameLoop loop, Guard guard, SketchCues cues) {
    Crashes crashes = new Crashes(sketch, cues);
    loop.wording = trace -> EditorLink.withoutGeneratedLines(sketch, trace);
    loop.onStop = crashes::stoppedTheGame;
    SketchLink.exitOnCrash(cues::crashed);
    if (EditorLink.runs(sketch)) {
      guard.beforeRaising =
          crash -> {
            if (!loop.isInFrame()) {
              crashes.leavesTheEngine(crash);
            }
          };
    }
  }

  private void stoppedTheGame(Throwable crash) {
    cues.crashed(crash);
    if (sketch.getSurface() != null && !(crash instanceof ReplayDivergedException)) {
      EditorLink.highlightAfterBanner(sketch, crash);
    }
  }

  /** The editor would highlight the {@code spawn} or {@code open} that ran the failing hook. */
  private void leavesTheEngine(Throwable crash) {
    if (!EditorLink.mayCatch(sketch)) {
      System.err.print(EditorLink.withoutGeneratedLines(sketch, CrashReport.of(crash)));
      cues.crashed(crash);
      EditorLink.highlightNow(crash);
    }
  }
}
