package ricochet.internal.testwriter;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A test's file as it is written: its lines, and the imports that they need. */
final class Source {
  private static final String ASSERTIONS = "org.junit.jupiter.api.Assertions";

  final SketchScope scope;
  private final Set<String> assertions = new TreeSet<>();
  private final Set<String> imports = new TreeSet<>();
  private final List<String> lines = new ArrayList<>();

  Source(SketchScope scope) {
    this.scope = scope;
  }

  /** Adds a line to the method that is being written. */
  void line(String line) {
    lines.add("    " + line);
  }

  void comment(String text) {
    line("// " + plain(text));
  }

  /** Returns text for a comment, in which nothing can end it or be a Unicode escape. */
  static String plain(String text) {
    return text.replaceAll("[^\\p{L}\\p{N} .,:;'_$()-]", "?");
  }

  void gap() {
    if (!lines.isEmpty() && !lines.get(lines.size() - 1).isEmpty()) {
      lines.add("");
    }
  }

  void beginTest(String name) {
    gap();
    lines.add("  @" + library("org.junit.jupiter.api.Test"));
    lines.add("  void " + name + "() {");
  }

  void endTest() {
    if (lines.get(lines.size() - 1).isEmpty()) {
      lines.remove(lines.size() - 1);
    }
    lines.add("  }");
  }

  /** Adds one of JUnit's assertions. */
  void check(String assertion, String... arguments) {
    assertions.add(assertion);
    line(assertion + "(" + String.join(", ", arguments) + ");");
  }

  /** Returns what the test calls a class that it can see. */
  String name(Class<?> type) {
    String full = requireNonNull(type.getCanonicalName());
    if (!OwnFields.isGames(type)) {
      Class<?> outer = type.getEnclosingClass();
      return outer == null ? library(full) : name(outer) + "." + type.getSimpleName();
    }
    String home = scope.sketch().getName() + ".";
    if (!scope.tabs() || !full.startsWith(home)) {
      home = type.getPackageName().equals(scope.sketch().getPackageName()) ? packagePrefix() : "";
    }
    return full.substring(home.length());
  }

  /** Imports a class by its full name, unless the sketch has one of that name. */
  String library(String full) {
    String simple = full.substring(full.lastIndexOf('.') + 1);
    if (scope.hides(simple)) {
      return full;
    }
    if (!full.equals("java.lang." + simple)) {
      imports.add(full);
    }
    return simple;
  }

  /** Returns the whole file. */
  String finish(String className, String about) {
    StringBuilder text = new StringBuilder();
    if (!packagePrefix().isEmpty()) {
      text.append("package ").append(scope.sketch().getPackageName()).append(";\n\n");
    }
    assertions.forEach(each -> text.append("import static " + ASSERTIONS + "." + each + ";\n"));
    text.append('\n');
    imports.forEach(each -> text.append("import " + each + ";\n"));
    text.append("\n/** " + about + " */\nclass " + className + " {\n");
    lines.forEach(line -> text.append(line).append('\n'));
    return text.append("}\n").toString();
  }

  private String packagePrefix() {
    String name = scope.sketch().getPackageName();
    return name.isEmpty() ? "" : name + ".";
  }
}
