package ricochet.cli.internal.compile;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lists folders in order of path, without their hidden files. */
final class Folders {
  /** Far above any sketch; it ends the search when the launcher is pointed at a whole disk. */
  private static final int DEEPEST = 12;

  private Folders() {}

  /** Returns the last part of a path. */
  static String name(Path path) {
    return String.valueOf(path.toAbsolutePath().normalize().getFileName());
  }

  /** Returns the folder that a file is in, spelt as the file's path is. */
  static Path around(Path file) {
    return file.resolveSibling("");
  }

  static boolean isJava(Path path) {
    return name(path).endsWith(".java") && Files.isRegularFile(path);
  }

  static boolean isPde(Path path) {
    return name(path).matches("(?i).*\\.pde") && Files.isRegularFile(path);
  }

  static List<Path> list(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> !name(file).startsWith(".")).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Cannot read the folder " + folder + ". Check its permissions.", e);
    }
  }

  /** Returns all that lies in a folder and in the folders that {@code enter} accepts. */
  static List<Path> walk(Path folder, Predicate<Path> enter) {
    List<Path> found = new ArrayList<>();
    walk(folder, enter, 1, found);
    return found;
  }

  private static void walk(Path folder, Predicate<Path> enter, int depth, List<Path> found) {
    for (Path inside : list(folder)) {
      found.add(inside);
      if (depth < DEEPEST
          && Files.isDirectory(inside)
          && !Files.isSymbolicLink(inside)
          && enter.test(inside)) {
        walk(inside, enter, depth + 1, found);
      }
    }
  }
}
