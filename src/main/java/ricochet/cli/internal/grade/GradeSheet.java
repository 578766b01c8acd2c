package ricochet.cli.internal.grade;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import ricochet.cli.internal.grade.Outcome.Status;

/** The CSV of many outcomes: a row for each sketch, and a column for each test. */
public final class GradeSheet {
  private static final List<String> HEADINGS =
      List.of("sketch", "status", "passed", "failed", "total", "problem");

  /** What a spreadsheet would take for a formula, a number, a date or a truth value. */
  private static final Pattern NOT_TEXT =
      Pattern.compile(
          "(?is)\\s*([=+@-].*|[$(]?[.,]?\\d[\\d\\s.,:/e%)+-]*([ap]m)?|true|false"
              + "|[\\d\\s./-]*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\\s./-]*\\d[\\d\\s,./-]*"
              + "|\\d+[\\s./-]*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*)");

  /** Where a spreadsheet splits at semicolons, each of these would start a cell. */
  private static final Pattern LATER_FORMULA = Pattern.compile(";(?=[\\s\"]*[=+@-])");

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
        new StringBuilder(
            headings.stream().map(GradeSheet::text).collect(joining(",", "", "\r\n")));
    // The most that any sketch had, so that one which stopped early is not marked out of fewer.
    int total = outcomes.stream().mapToInt(outcome -> outcome.tests().size()).max().orElse(0);
    outcomes.forEach(
        outcome -> csv.append(String.join(",", row(outcome, tests, total))).append("\r\n"));
    // Excel reads UTF-8 only after a byte order mark.
    return (CharMatcher.ascii().matchesAllOf(csv) ? "" : "\uFEFF") + csv;
  }

  private static List<String> row(Outcome outcome, List<String> tests, int total) {
    List<String> cells = new ArrayList<>();
    cells.add(text(outcome.sketch().toString()));
    cells.add(text(outcome.status().words()));
    cells.add(Long.toString(outcome.count(Status.PASSED)));
    cells.add(Long.toString(outcome.count(Status.FAILED)));
    cells.add(Integer.toString(outcome.problem().isEmpty() ? outcome.tests().size() : total));
    cells.add(text(outcome.headline()));
    for (String name : tests) {
      Status status =
          outcome.tests().stream()
              .filter(test -> test.name().equals(name))
              .map(Outcome.Test::status)
              .findFirst()
              .orElse(Status.NOT_RUN);
      cells.add(text(status.words()));
    }
    return cells;
  }

  /** Quotes a cell of one line, with an apostrophe before whatever would not stay text. */
  static String text(String cell) {
    String line = LATER_FORMULA.matcher(cell.replaceAll("\\p{Cntrl}", " ")).replaceAll(";'");
    return '"' + (NOT_TEXT.matcher(line).matches() ? "'" : "") + line.replace("\"", "\"\"") + '"';
  }
}
