package ricochet.cli.internal.compile;

import static ricochet.cli.internal.compile.Folders.name;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a sketch's tabs, in the editor's order: the main tab, then the others by name. */
final class Tabs {
  private static final Pattern SETUP = Pattern.compile("(?m)^(public\\s+)?void\\s+setup\\s*\\(");
  private static final Pattern MAIN = Pattern.compile("(?m)^main\\s*=\\s*(.*\\.pde)");

  private Tabs() {}

  /** Returns the tabs of a folder that has some. */
  static List<Path> in(Path folder) {
    List<Path> all = all(folder);
    Optional<Path> named = namedMain(folder);
    if (named.isPresent()) {
      return ordered(named.get(), all);
    }
    // A download or a hand-in often has a folder that was renamed.
    List<Path> mains = all.stream().filter(Tabs::hasSetup).toList();
    if (mains.size() > 1) {
      throw new IllegalArgumentException(
          "%s holds several sketches: %s. Give the .pde file of one."
              .formatted(folder, String.join(", ", mains.stream().map(Folders::name).toList())));
    }
    return ordered(mains.isEmpty() ? all.get(0) : mains.get(0), all);
  }

  /** Returns the tabs of the sketch that a file belongs to. Other sketches may lie beside it. */
  static List<Path> beside(Path tab) {
    Path folder = Folders.around(tab);
    List<Path> all = all(folder);
    boolean alone = all.stream().filter(Tabs::hasSetup).count() > 1;
    if (alone && namedMain(folder).isEmpty()) {
      return List.of(tab);
    }
    return all.isEmpty() ? List.of(tab) : in(folder);
  }

  /**
   * Returns the tab that {@code sketch.properties} names, or else the one named like the folder.
   */
  static Optional<Path> namedMain(Path folder) {
    Path properties = folder.resolve("sketch.properties");
    Matcher main =
        MAIN.matcher(Files.isRegularFile(properties) ? SourceFile.readTab(properties) : "");
    String wanted = main.find() ? main.group(1) : name(folder) + ".pde";
    return all(folder).stream().filter(tab -> name(tab).equalsIgnoreCase(wanted)).findFirst();
  }

  private static List<Path> all(Path folder) {
    return Folders.list(folder).stream()
        .filter(Folders::isPde)
        .sorted(Comparator.comparing(Folders::name))
        .toList();
  }

  private static List<Path> ordered(Path main, List<Path> all) {
    return Stream.concat(Stream.of(main), all.stream().filter(tab -> !tab.equals(main))).toList();
  }

  private static boolean hasSetup(Path tab) {
    return SETUP.matcher(SourceFile.readTab(tab)).find();
  }
}
