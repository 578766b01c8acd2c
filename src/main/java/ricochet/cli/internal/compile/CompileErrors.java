package ricochet.cli.internal.compile;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Shows the errors of a {@code .pde} sketch with the tab, line and text that its author wrote. */
final class CompileErrors {
  private static final Pattern IMPORT = Pattern.compile("import (?:static )?([\\w.$*]+);");

  private CompileErrors() {}

  /** Rewrites javac's messages: each has a heading, the line of Java, and a caret under it. */
  static String inTabs(String messages, LineMap lines) {
    if (lines.isEmpty()) {
      return messages;
    }
    String file = Pattern.quote(lines.mainTab().toString());
    return Pattern.compile("(?m)^" + file + ":(\\d+): error: (.*)\\R(.*)\\R( *)\\^$")
        .matcher(messages)
        .replaceAll(error -> Matcher.quoteReplacement(inTab(error, lines)));
  }

  /** Writes an error as javac does. A negative column, counted from 0, leaves out the caret. */
  static String describe(LineMap.Line line, int column, String message) {
    String caret =
        column < 0 || column > line.text().length()
            ? ""
            : "\n" + line.text().substring(0, column).replaceAll("[^\t]", " ") + "^";
    return line.tab() + ":" + line.number() + ": error: " + message + "\n" + line.text() + caret;
  }

  private static String inTab(MatchResult error, LineMap lines) {
    String java = error.group(3);
    int column = Math.min(error.group(4).length(), java.length());
    // The imports of every tab are moved to the first line.
    LineMap.Line line =
        IMPORT
            .matcher(java)
            .results()
            .filter(found -> found.start() <= column && column < found.end())
            .findFirst()
            .flatMap(
                found -> lines.find(Pattern.compile("import\\s.*" + Pattern.quote(found.group(1)))))
            .orElse(lines.ofJava(Integer.parseInt(error.group(1))));
    return describe(line, columnIn(line.text(), java, column), error.group(2));
  }

  /** Finds the column if the preprocessor left one side of it alone. */
  private static int columnIn(String tab, String java, int column) {
    if (tab.endsWith(java.substring(column))) {
      return tab.length() - (java.length() - column);
    }
    return tab.startsWith(java.substring(0, column)) ? column : -1;
  }
}
