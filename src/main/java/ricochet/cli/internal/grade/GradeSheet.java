package ricochet.cli.internal.grade;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import ricochet.cli.internal.grade.Outcome.Status;
import ricochet.internal.util.Csv;

/** The CSV of many outcomes: a row for each sketch, and a column for each test. */
public final class GradeSheet {
  private static final List<String> HEADINGS =
      List.of("sketch", "status", "passed", "failed", "total", "problem");

  private GradeSheet() {}

  public static String of(List<Outcome> outcomes) {
    List<String> tests =
        outcomes.stream()
            .flatMap(outcome -> outcome.tests().stream())
            .map(Outcome.Test::name)
            .distinct()
            .toList();
    List<String> headings = new ArrayList<>(HEADINGS);
    headings.addAll(tests);
    StringBuilder csv =
        new StringBuilder(headings.stream().map(Csv::text).collect(joining(",", "", "\r\n")));
    // The most that any sketch had, so that one which stopped early is not marked out of fewer.
    int total = outcomes.stream().mapToInt(outcome -> outcome.tests().size()).max().orElse(0);
    outcomes.forEach(
        outcome -> csv.append(String.join(",", row(outcome, tests, total))).append("\r\n"));
    // Excel reads UTF-8 only after a byte order mark.
    return (CharMatcher.ascii().matchesAllOf(csv) ? "" : "\uFEFF") + csv;
  }

  private static List<String> row(Outcome outcome, List<String> tests, int total) {
    List<String> cells = new ArrayList<>();
    cells.add(Csv.text(outcome.sketch().toString()));
    cells.add(Csv.text(outcome.status().words()));
    cells.add(Long.toString(outcome.count(Status.PASSED)));
    cells.add(Long.toString(outcome.count(Status.FAILED)));
    cells.add(Integer.toString(outcome.problem().isEmpty() ? outcome.tests().size() : total));
    cells.add(Csv.text(outcome.headline()));
    for (String name : tests) {
      Status status =
          outcome.tests().stream()
              .filter(test -> test.name().equals(name))
              .map(Outcome.Test::status)
              .findFirst()
              .orElse(Status.NOT_RUN);
      cells.add(Csv.text(status.words()));
    }
    return cells;
  }
}
