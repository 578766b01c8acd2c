package ricochet.cli.internal.compile;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A sketch's tabs, joined, and where each line came from. The Java that is made of them has the
 * same line numbers, and the main tab's file name. A Java sketch's map is empty.
 */
public final class LineMap {
  /** What the preprocessor moves into a {@code settings} of its own, after the last line. */
  private static final Pattern SETTING =
      Pattern.compile("(?<![.\\w])(size|fullScreen|pixelDensity|smooth|noSmooth)\\s*\\(");

  /** A line of a tab. Numbers count from 1. */
  record Line(Path tab, int number, String text) {}

  private final List<Line> lines = new ArrayList<>();

  private LineMap() {}

  static LineMap read(List<Path> tabs) {
    LineMap map = new LineMap();
    for (Path tab : tabs) {
      List<String> text = SourceFile.readTab(tab).lines().toList();
      for (int i = 0; i < Math.max(1, text.size()); i++) {
        map.lines.add(new Line(tab, i + 1, text.isEmpty() ? "" : text.get(i)));
      }
    }
    return map;
  }

  /** Reads an {@link #outline}. The map translates, but has no text. */
  public static LineMap ofOutline(String outline) {
    LineMap map = new LineMap();
    for (String tab : outline.lines().toList()) {
      int space = tab.indexOf(' ');
      Path name = Path.of(tab.substring(space + 1));
      for (int number = 1; number <= Integer.parseInt(tab.substring(0, space)); number++) {
        map.lines.add(new Line(name, number, ""));
      }
    }
    return map;
  }

  /** Returns a line for each tab, with its length and its name. */
  public String outline() {
    Map<Path, Integer> lengths = new LinkedHashMap<>();
    lines.forEach(line -> lengths.put(line.tab(), line.number()));
    return lengths.entrySet().stream()
        .map(tab -> tab.getValue() + " " + Folders.name(tab.getKey()))
        .collect(joining("\n"));
  }

  /** Rewrites the stack frames in a text, so that each names its tab and its line there. */
  public String translate(String text) {
    if (isEmpty()) {
      return text;
    }
    return Pattern.compile("\\(" + Pattern.quote(Folders.name(mainTab())) + ":(\\d{1,9})\\)")
        .matcher(text)
        .replaceAll(
            frame -> {
              Line line = ofJava(Integer.parseInt(frame.group(1)));
              return Matcher.quoteReplacement(
                  "(" + Folders.name(line.tab()) + ":" + line.number() + ")");
            });
  }

  /** Returns the text of some of the tabs. */
  public String textOf(List<Path> tabs) {
    return lines.stream()
        .filter(line -> tabs.contains(line.tab()))
        .map(Line::text)
        .collect(joining("\n"));
  }

  boolean isEmpty() {
    return lines.isEmpty();
  }

  Path mainTab() {
    return lines.get(0).tab();
  }

  String joined() {
    return lines.stream().map(Line::text).collect(joining("\n", "", "\n"));
  }

  /** Returns a line of the joined tabs, or the nearest that there is. */
  Line at(int number) {
    return lines.get(Math.max(1, Math.min(number, lines.size())) - 1);
  }

  /** Returns the line that a line of the Java was made from. */
  Line ofJava(int number) {
    return number <= lines.size() ? at(number) : find(SETTING).orElse(at(1));
  }

  Optional<Line> find(Pattern pattern) {
    return lines.stream().filter(line -> pattern.matcher(line.text()).find()).findFirst();
  }
}
