package ricochet.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import ricochet.cli.internal.compile.SketchSources;
import ricochet.cli.internal.grade.GradeSheet;
import ricochet.cli.internal.grade.Grader;
import ricochet.cli.internal.grade.Outcome;
import ricochet.cli.internal.grade.Outcome.Status;
import ricochet.internal.util.AtomicFiles;

/** {@code test}: runs one sketch's tests, or grades many. */
@Command(
    name = "test",
    description = "Runs the JUnit 5 tests of sketches, each sketch in a process of its own.",
    footer = "%n" + TestCommand.NO_SANDBOX,
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class TestCommand implements Callable<Integer> {
  static final String NO_SANDBOX =
      "This is no sandbox: a sketch can read, change and send whatever you can.";

  private static final int LEAST_MEGABYTES = 32;

  /** Each process may fill its whole heap. */
  private static final int MOST_AT_ONCE = 8;

  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "SKETCH",
      arity = "1..*",
      description = "A sketch's folder, or its .pde or .java file.")
  List<Path> sketches;

  @Option(
      names = "--with",
      paramLabel = "FOLDER",
      description = "Run the tests in this folder, in place of each sketch's own.")
  @Nullable Path with;

  @Option(
      names = "--csv",
      paramLabel = "FILE",
      description = "Write a row for each sketch, with a column for each test.")
  @Nullable Path csv;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "The time for all of one sketch's tests. The default is ${DEFAULT-VALUE}.")
  int seconds = 30;

  @Option(
      names = "--memory",
      paramLabel = "MB",
      description = "The heap for one sketch's tests. The default is ${DEFAULT-VALUE}.")
  int megabytes = 512;

  @Override
  public Integer call() throws InterruptedException, ExecutionException {
    require(seconds >= 1, "--timeout is " + seconds + ", but must be 1 or more.");
    require(
        megabytes >= LEAST_MEGABYTES,
        "--memory is " + megabytes + ", but must be " + LEAST_MEGABYTES + " or more.");
    require(
        csv == null || !(Files.isDirectory(csv) || csv.toString().matches(".*\\.(pde|java)")),
        "--csv is " + csv + ", which is a folder or source code. Name a file, such as grades.csv.");
    List<Path> tests = with == null ? List.of() : SketchSources.testsIn(with);
    PrintWriter out = spec.commandLine().getOut();
    if (with != null) {
      out.println(NO_SANDBOX);
    }
    List<Outcome> outcomes =
        gradeAll(new Grader(tests, new Grader.Limits(seconds, megabytes)), out);
    long passed = outcomes.stream().filter(outcome -> outcome.status() == Status.PASSED).count();
    if (outcomes.size() > 1) {
      out.println(passed + " of " + outcomes.size() + " sketches passed.");
    }
    if (csv != null) {
      AtomicFiles.write(csv, GradeSheet.of(outcomes));
      out.println("Wrote " + csv.toAbsolutePath().normalize());
    }
    return passed == outcomes.size() ? 0 : Main.FAILED;
  }

  private List<Outcome> gradeAll(Grader grader, PrintWriter out)
      throws InterruptedException, ExecutionException {
    ExecutorService pool =
        Executors.newFixedThreadPool(
            Math.min(MOST_AT_ONCE, Runtime.getRuntime().availableProcessors()));
    try {
      List<Future<Outcome>> pending =
          sketches.stream().map(sketch -> pool.submit(() -> grader.grade(sketch))).toList();
      List<Outcome> outcomes = new ArrayList<>();
      for (Future<Outcome> next : pending) {
        Outcome outcome = next.get();
        outcomes.add(outcome);
        if (sketches.size() == 1) {
          printWhole(outcome, out);
        } else {
          out.println(summary(outcome));
          out.print(outcome.headline().indent(4));
          out.flush();
        }
      }
      return outcomes;
    } finally {
      pool.shutdownNow();
    }
  }

  private void printWhole(Outcome outcome, PrintWriter out) {
    out.print(outcome.output().indent(0));
    for (Outcome.Test test : outcome.tests()) {
      out.printf(
          "%-8s%s%n",
          test.status() == Status.FAILED ? "FAILED" : test.status().words(), test.name());
      out.print(test.detail().strip().indent(8));
    }
    out.println(summary(outcome));
    if (!outcome.problem().isEmpty()) {
      spec.commandLine().getErr().println(outcome.problem());
    }
  }

  private static String summary(Outcome outcome) {
    String tally = outcome.count(Status.PASSED) + " of " + outcome.tests().size() + " tests passed";
    boolean whole = outcome.status() == Status.PASSED || outcome.status() == Status.FAILED;
    return outcome.sketch()
        + ": "
        + (whole
            ? tally
            : outcome.status().words() + (outcome.tests().isEmpty() ? "" : "; " + tally));
  }

  private void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new ParameterException(spec.commandLine(), otherwise);
    }
  }
}
