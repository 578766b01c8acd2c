package ricochet.cli.internal.compile;

import static ricochet.cli.internal.compile.Folders.name;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ricochet.internal.util.Names;

/**
 * The source files of a sketch.
 *
 * @param given the folder or file that the user named
 * @param folder the folder that holds its {@code data}
 * @param tabs its {@code .pde} files, the main tab first; none for a Java sketch
 */
public record SketchSources(Path given, Path folder, List<Path> tabs, List<Path> java) {
  private static final String TESTS = "test";

  /** Tests are compiled only on request, and a build's output is not source. */
  private static final Set<String> SKIPPED_FOLDERS = Set.of(TESTS, "target");

  private static final Pattern SKETCH_CLASS = Pattern.compile("extends\\s+[\\w.]*PApplet\\b");

  /** What editors write beside a file that is being edited. */
  private static final String BACKUP = ".*(~|#|\\.tmp|\\.bak)";

  private static final String HINT = " Give a sketch's folder, or its .pde or .java file.";

  /**
   * Finds the sources in a folder, or those that go with one file.
   *
   * @throws IllegalArgumentException with a message for the sketch's author
   */
  public static SketchSources of(Path sketch) {
    if (Folders.isJava(sketch)) {
      return new SketchSources(sketch, Folders.around(sketch), List.of(), List.of(sketch));
    }
    if (Folders.isPde(sketch)) {
      return ofTabs(sketch, Folders.around(sketch), Tabs.beside(sketch));
    }
    if (!Files.exists(sketch)) {
      throw missing(sketch);
    }
    List<Path> all = Files.isDirectory(sketch) ? contents(sketch) : List.of();
    List<Path> java = all.stream().filter(Folders::isJava).toList();
    List<Path> homes = all.stream().filter(Folders::isPde).map(Folders::around).distinct().toList();
    // A sketch that was handed in often lies one folder further down.
    Path home = homes.size() == 1 ? homes.get(0) : sketch;
    if (homes.contains(home)
        && (Tabs.namedMain(sketch).isPresent()
            || java.stream().noneMatch(SketchSources::isJavaSketch))) {
      return ofTabs(sketch, home, Tabs.in(home));
    }
    if (java.isEmpty()) {
      throw new IllegalArgumentException(
          (homes.isEmpty()
                  ? "There is no .pde and no .java file in " + sketch + "."
                  : sketch + " holds several sketches.")
              + HINT);
    }
    return new SketchSources(sketch, sketch, List.of(), java);
  }

  /** Returns the {@code .java} and {@code .pde} files in a folder of tests; never none. */
  public static List<Path> testsIn(Path folder) {
    List<Path> tests = Files.isDirectory(folder) ? sourcesIn(folder) : List.of();
    if (tests.isEmpty()) {
      throw new IllegalArgumentException(
          "Cannot find a test in " + folder + ". Give a folder of .java or .pde files.");
    }
    return tests;
  }

  /** Returns the sources in this sketch's folders named {@code test}. */
  public List<Path> ownTests() {
    Stream<Path> places =
        Files.isDirectory(given) ? contents(folder).stream() : Stream.of(folder.resolve(TESTS));
    return places
        .filter(place -> name(place).equals(TESTS) && Files.isDirectory(place))
        .flatMap(place -> sourcesIn(place).stream())
        .toList();
  }

  /** Lists, as they are now, the files that may be its sources and those in its data folder. */
  public Stream<Path> watchedFiles() {
    Path data = folder.resolve("data");
    List<Path> assets = Files.isDirectory(data) ? Folders.walk(data, inside -> true) : List.of();
    List<Path> near = Files.isDirectory(given) ? contents(given) : Folders.list(folder);
    return Stream.concat(
        near.stream().filter(file -> Folders.isJava(file) || Folders.isPde(file)),
        assets.stream().filter(file -> !name(file).matches(BACKUP)));
  }

  /** Adds files, the {@code .pde} ones as the last tabs. */
  public SketchSources with(List<Path> more) {
    if (tabs.isEmpty() && more.stream().anyMatch(Folders::isPde)) {
      throw new IllegalArgumentException(
          given + " is a Java sketch, so it cannot take .pde tests. Write them as .java files.");
    }
    return new SketchSources(
        given,
        folder,
        Stream.concat(tabs.stream(), more.stream().filter(Folders::isPde)).toList(),
        Stream.concat(java.stream(), more.stream().filter(Folders::isJava)).toList());
  }

  /** Leaves out the files that are named like one of these. */
  public SketchSources withoutNamesOf(List<Path> others) {
    List<String> names = others.stream().map(Folders::name).toList();
    return new SketchSources(
        given,
        folder,
        tabs.stream().filter(tab -> tab.equals(tabs.get(0)) || !names.contains(name(tab))).toList(),
        java.stream().filter(file -> !names.contains(name(file))).toList());
  }

  private static SketchSources ofTabs(Path given, Path folder, List<Path> tabs) {
    List<Path> java = Folders.list(folder).stream().filter(Folders::isJava).toList();
    return new SketchSources(given, folder, tabs, java);
  }

  private static boolean isJavaSketch(Path file) {
    return SKETCH_CLASS.matcher(SourceFile.readJava(file)).find();
  }

  private static List<Path> contents(Path folder) {
    return Folders.walk(folder, inside -> !SKIPPED_FOLDERS.contains(name(inside)));
  }

  private static List<Path> sourcesIn(Path folder) {
    return Folders.walk(folder, inside -> true).stream()
        .filter(file -> Folders.isJava(file) || Folders.isPde(file))
        .toList();
  }

  private static IllegalArgumentException missing(Path sketch) {
    Path parent = Folders.around(sketch.toAbsolutePath());
    List<String> known =
        !Files.isDirectory(parent)
            ? List.of()
            : Folders.list(parent).stream()
                .filter(
                    path -> Files.isDirectory(path) || Folders.isJava(path) || Folders.isPde(path))
                .map(Folders::name)
                .toList();
    return new IllegalArgumentException(
        "Cannot find the sketch %s.%s%s"
            .formatted(sketch.toAbsolutePath(), Names.suggest(name(sketch), known), HINT));
  }
}
