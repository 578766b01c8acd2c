package ricochet.internal.util;

import java.util.regex.Pattern;

/** Cells of a CSV file that a spreadsheet will open. */
public final class Csv {
  /** What a spreadsheet would take for a formula, a number, a date or a truth value. */
  private static final Pattern NOT_TEXT =
      Pattern.compile(
          "(?is)\\s*([=+@-].*|[$(]?[.,]?\\d[\\d\\s.,:/e%)+-]*([ap]m)?|true|false"
              + "|[\\d\\s./-]*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\\s./-]*\\d[\\d\\s,./-]*"
              + "|\\d+[\\s./-]*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*)");

  /** Where a spreadsheet splits at semicolons, each of these would start a cell. */
  private static final Pattern LATER_FORMULA = Pattern.compile(";(?=[\\s\"]*[=+@-])");

  private Csv() {}

  /** Quotes a cell of one line, with an apostrophe before whatever would not stay text. */
  public static String text(String cell) {
    String line = LATER_FORMULA.matcher(cell.replaceAll("\\p{Cntrl}", " ")).replaceAll(";'");
    return '"' + (NOT_TEXT.matcher(line).matches() ? "'" : "") + line.replace("\"", "\"\"") + '"';
  }
}
