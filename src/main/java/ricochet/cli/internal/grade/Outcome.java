package ricochet.cli.internal.grade;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * How one sketch's tests went.
 *
 * @param problem why the run did not reach its end, or nothing
 * @param output the start of what the sketch and its tests printed
 */
public record Outcome(Path sketch, Status status, String problem, List<Test> tests, String output) {
  /** The word for a sketch, or for one test. */
  public enum Status {
    PASSED,
    FAILED,
    SKIPPED,
    NOT_RUN,
    NO_TESTS,
    NO_SKETCH,
    DOES_NOT_COMPILE,
    TIMED_OUT,
    OUT_OF_MEMORY,
    EXITED;

    public String words() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /** One test. The detail is its failure, or why it was skipped. */
  public record Test(String name, Status status, String detail) {}

  static Outcome notRun(Path sketch, Status status, String problem) {
    return new Outcome(sketch, status, problem, List.of(), "");
  }

  public long count(Status wanted) {
    return tests.stream().filter(test -> test.status() == wanted).count();
  }

  /** Returns one line on the problem, or else on the first failure. */
  public String headline() {
    if (!problem.isEmpty()) {
      List<String> lines = problem.lines().toList();
      return lines.get(lines.size() > 1 && lines.get(0).endsWith(":") ? 1 : 0);
    }
    return tests.stream()
        .filter(test -> test.status() == Status.FAILED)
        .findFirst()
        .map(test -> test.name() + ": " + test.detail().strip().lines().findFirst().orElse(""))
        .orElse("");
  }
}
