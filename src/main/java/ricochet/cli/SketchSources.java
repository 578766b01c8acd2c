package ricochet.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import ricochet.internal.util.Names;

/** Finds the source files of a sketch. */
final class SketchSources {
  /** Tests need JUnit, and a build's output is not source. */
  private static final Set<String> SKIPPED_FOLDERS = Set.of("test", "target");

  /** Far above any sketch; it ends the search when {@code run} is pointed at a whole disk. */
  private static final int DEEPEST_FOLDER = 12;

  private SketchSources() {}

  /** Returns the file itself, or a folder's {@code .java} files in order of path; never none. */
  static List<Path> of(Path sketch) {
    if (!Files.exists(sketch)) {
      Path parent = sketch.toAbsolutePath().resolveSibling("");
      List<String> known =
          !Files.isDirectory(parent)
              ? List.of()
              : list(parent).stream()
                  .filter(p -> Files.isDirectory(p) || isJava(p))
                  .map(SketchSources::name)
                  .toList();
      throw new IllegalArgumentException(
          "Cannot find the sketch "
              + sketch.toAbsolutePath()
              + "."
              + Names.suggest(name(sketch), known)
              + " Give a sketch's folder or its .java file.");
    }
    List<Path> sources = new ArrayList<>();
    collect(sketch, 0, sources);
    if (sources.isEmpty()) {
      List<Path> files = Files.isDirectory(sketch) ? list(sketch) : List.of(sketch);
      throw new IllegalArgumentException(
          files.stream().anyMatch(file -> name(file).endsWith(".pde"))
              ? sketch
                  + " is a .pde sketch. Open it in the Processing editor; the launcher runs .java files."
              : "There is no .java file in "
                  + sketch
                  + ". Give a sketch's folder or its .java file.");
    }
    return sources;
  }

  /** Returns the last part of a path. */
  static String name(Path path) {
    return String.valueOf(path.toAbsolutePath().normalize().getFileName());
  }

  private static void collect(Path path, int depth, List<Path> sources) {
    if (isJava(path)) {
      sources.add(path);
    } else if (Files.isDirectory(path) && depth < DEEPEST_FOLDER) {
      for (Path inside : list(path)) {
        boolean linkedFolder = Files.isSymbolicLink(inside) && Files.isDirectory(inside);
        if (!name(inside).startsWith(".")
            && !SKIPPED_FOLDERS.contains(name(inside))
            && !linkedFolder) {
          collect(inside, depth + 1, sources);
        }
      }
    }
  }

  private static boolean isJava(Path path) {
    return name(path).endsWith(".java") && Files.isRegularFile(path);
  }

  private static List<Path> list(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Cannot read the folder " + folder + ". Check its permissions.", e);
    }
  }
}
