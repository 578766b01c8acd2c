package ricochet.cli.internal.grade;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import ricochet.cli.internal.compile.CompiledSketch;
import ricochet.cli.internal.compile.LineMap;
import ricochet.cli.internal.compile.SketchCompiler;
import ricochet.cli.internal.compile.SketchSources;
import ricochet.cli.internal.grade.Outcome.Status;
import ricochet.cli.internal.grade.TestLog.Kind;

/**
 * Compiles a sketch and runs its tests. Whatever is wrong with the sketch becomes its outcome.
 * Compiling runs none of its code, so it is done in this JVM, where the compiler is warm.
 */
public final class Grader {
  /** The status with which {@code -XX:+ExitOnOutOfMemoryError} ends a JVM. */
  private static final int OUT_OF_MEMORY = 3;

  /** A cold compiler on a busy machine may need longer than the tests are given. */
  private static final int COMPILE_SECONDS = 60;

  /** What one sketch's test process may take. */
  public record Limits(int seconds, int megabytes) {}

  private final List<Path> given;
  private final Limits limits;

  /** Runs the tests in the {@code given} files or, if there are none, each sketch's own. */
  public Grader(List<Path> given, Limits limits) {
    this.given = given;
    this.limits = limits;
  }

  public Outcome grade(Path sketch) throws InterruptedException {
    SketchSources sources;
    try {
      SketchSources own = SketchSources.of(sketch);
      sources = given.isEmpty() ? own.with(own.ownTests()) : own.withoutNamesOf(given).with(given);
    } catch (IllegalArgumentException | UncheckedIOException e) {
      return Outcome.notRun(sketch, Status.NO_SKETCH, String.valueOf(e.getMessage()));
    }
    CompiledSketch compiled;
    try {
      compiled = compile(sources);
    } catch (ExecutionException e) {
      Throwable cause = e.getCause();
      return Outcome.notRun(
          sketch,
          Status.DOES_NOT_COMPILE,
          cause instanceof IllegalArgumentException || cause instanceof UncheckedIOException
              ? String.valueOf(cause.getMessage())
              : "The compiler failed with " + cause);
    } catch (TimeoutException e) {
      return Outcome.notRun(
          sketch, Status.DOES_NOT_COMPILE, "Compiling took over " + COMPILE_SECONDS + " s.");
    }
    try {
      return judge(sketch, run(compiled), compiled.lines());
    } catch (IOException e) {
      return Outcome.notRun(sketch, Status.NOT_RUN, "Cannot run the tests: " + e);
    }
  }

  private static CompiledSketch compile(SketchSources sources)
      throws ExecutionException, InterruptedException, TimeoutException {
    FutureTask<CompiledSketch> task = new FutureTask<>(() -> SketchCompiler.compile(sources));
    Thread thread = new Thread(task, "Compiler");
    thread.setDaemon(true);
    thread.start();
    return task.get(COMPILE_SECONDS, TimeUnit.SECONDS);
  }

  private TestProcess.End run(CompiledSketch sketch) throws IOException, InterruptedException {
    List<String> chosen =
        given.isEmpty() ? Selection.everything(sketch) : Selection.from(given, sketch);
    Path scratch = Files.createTempDirectory("ricochet-test").toAbsolutePath();
    try {
      return TestProcess.run(sketch, chosen, limits, scratch);
    } finally {
      MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  private Outcome judge(Path sketch, TestProcess.End end, LineMap lines) {
    Map<String, Outcome.Test> tests = new LinkedHashMap<>();
    String running = "";
    for (TestLog.Entry entry : end.log()) {
      if (entry.kind() != Kind.EXITED && entry.kind() != Kind.FINISHED) {
        running = entry.kind() == Kind.STARTED ? " in " + entry.test() : "";
        // A test that started, and of which no more is heard, has failed.
        Status status =
            switch (entry.kind()) {
              case PLANNED -> Status.NOT_RUN;
              case PASSED -> Status.PASSED;
              case SKIPPED -> Status.SKIPPED;
              default -> Status.FAILED;
            };
        tests.put(
            entry.test(), new Outcome.Test(entry.test(), status, lines.translate(entry.detail())));
      }
    }
    List<Outcome.Test> all = List.copyOf(tests.values());
    Status status = status(end, all);
    return new Outcome(
        sketch, status, problem(status, running, end), all, lines.translate(end.output()));
  }

  private static Status status(TestProcess.End end, List<Outcome.Test> tests) {
    List<Kind> heard = end.log().stream().map(TestLog.Entry::kind).toList();
    if (heard.contains(Kind.FINISHED)) {
      return tests.isEmpty()
          ? Status.NO_TESTS
          : heard.contains(Kind.FAILED) ? Status.FAILED : Status.PASSED;
    }
    if (end.timedOut()) {
      return Status.TIMED_OUT;
    }
    return end.status() == OUT_OF_MEMORY && !heard.contains(Kind.EXITED)
        ? Status.OUT_OF_MEMORY
        : Status.EXITED;
  }

  private String problem(Status status, String running, TestProcess.End end) {
    return switch (status) {
      case NO_TESTS ->
          given.isEmpty()
              ? "There are no tests. Put JUnit 5 tests in the sketch's \"test\" folder, or in a tab."
              : "The folder of --with holds no test. Mark each with org.junit.jupiter.api.Test.";
      case TIMED_OUT ->
          "Stopped after %d s%s. Look for an endless loop, or raise --timeout."
              .formatted(limits.seconds(), running);
      case OUT_OF_MEMORY ->
          "Used over %d MB%s. Look for something that grows without end, or raise --memory."
              .formatted(limits.megabytes(), running);
      case EXITED ->
          "The process ended with status %d%s. Look for System.exit."
              .formatted(end.status(), running);
      default -> "";
    };
  }
}
