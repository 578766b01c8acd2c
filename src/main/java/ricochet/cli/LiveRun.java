package ricochet.cli;

import java.io.PrintStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import ricochet.cli.internal.compile.CompiledSketch;
import ricochet.cli.internal.live.Copy;
import ricochet.cli.internal.live.Session;
import ricochet.internal.host.Launch;

/** A run in a window and in real time, which reports on whichever copy is playing when it ends. */
final class LiveRun implements Session.Listener {
  private final CommandLine console;
  private final Report report;
  private final PrintStream err = System.err;
  private final ExitStatus status = new ExitStatus();

  LiveRun(CommandLine console, Report report) {
    this.console = console;
    this.report = report;
  }

  /** Returns the exit status. Closing the window may end the JVM instead. */
  int play(Path source, CompiledSketch code, Launch launch, boolean watch, @Nullable Long from) {
    Session session = new Session(source, code, watch, this);
    Runnable serve =
        () -> {
          try {
            session.run(launch, from);
          } catch (Throwable crash) {
            status.end(() -> report.crashed(code.name(), 0, crash));
          }
        };
    new Thread(serve, "Rewind and reload").start();
    return status.await();
  }

  @Override
  public void follow(Copy copy) {
    report.follow(copy.launch, copy.code.lines());
    System.setErr(new TabNames(err, copy.code.lines()));
  }

  @Override
  public void say(String line) {
    console.getOut().println(line);
  }

  @Override
  public void warn(String text) {
    console.getErr().println(text);
  }

  @Override
  public void disposed() {
    report.saveRecording();
  }

  @Override
  public void finish(Copy copy) {
    report.capture(copy.sketch);
    copy.sketch.dispose();
    status.end(() -> report.finished(copy.sketch.frameCount));
  }

  @Override
  public void crashed(Copy copy, Throwable crash) {
    follow(copy);
    status.end(() -> report.crashed(copy.code.name(), copy.sketch.frameCount, crash));
  }
}
