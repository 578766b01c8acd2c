package ricochet.cli.internal.export;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The files that a game needs: its data folder, what the strings in its code name, and what those
 * files name in turn. None of the game's code runs.
 */
final class NeededFiles {
  /** A value's place in a string: the compiler's mark for {@code +}, or a format's. */
  private static final Pattern GAP = Pattern.compile("(\\x01|%\\d*[ds])+");

  private static final Pattern EXTENSION = Pattern.compile("(?s).*\\.\\w{2,6}");
  private static final Pattern NEVER =
      Pattern.compile("(?i)\\..*|.*\\.(java|pde|class|jar)|.*-crash\\.replay|Thumbs\\.db");
  private static final int LONGEST_NAME = 255;

  final Set<Path> files = new TreeSet<>();

  /** The strings in those of the files that are maps or scenes. */
  final Set<String> words = new TreeSet<>();

  final Set<String> warnings = new TreeSet<>();
  private final Path sketch;
  private final Path output;

  NeededFiles(Path sketch, Path output, Collection<String> strings, List<Path> included)
      throws IOException {
    this.sketch = sketch;
    this.output = output;
    addAll(sketch.resolve("data"));
    for (Path given : included) {
      if (!Files.exists(given)) {
        throw new IllegalArgumentException(
            "Cannot find " + given.toAbsolutePath() + " to include. Check its name.");
      }
      Path place = given.toAbsolutePath().normalize();
      if (Files.isRegularFile(place)) {
        add(place);
      }
      addAll(place);
    }
    for (String string : strings) {
      follow(string, List.of());
    }
  }

  /** Returns the deepest folder that holds the sketch and all of its files. */
  Path root() {
    Path root = sketch;
    for (Path file : files) {
      while (!file.startsWith(root) && root.getParent() != null) {
        root = root.resolveSibling("");
      }
    }
    return root;
  }

  /** Adds what a string names, if anything, looking first in {@code beside}. */
  private void follow(String string, List<Path> beside) throws IOException {
    String name = string.replace('\\', '/');
    if (name.length() > LONGEST_NAME || !name.matches("(?s).*\\p{L}.*")) {
      return;
    }
    try {
      if (Path.of(GAP.matcher(name).replaceAll("_")).isAbsolute()) {
        if (!GAP.matcher(name).find() && Files.isRegularFile(Path.of(name))) {
          warnings.add(
              "%s is named by its full path, which other computers lack. Move it into the data folder."
                  .formatted(string));
        }
        return;
      }
    } catch (InvalidPathException notAName) {
      return;
    }
    List<Path> folders = new ArrayList<>(beside);
    folders.addAll(List.of(sketch.resolve("data"), sketch));
    // Above the sketch lie others' files, which a word such as "notes" or a bare ".png" must spare.
    if (EXTENSION.matcher(name).matches() && !GAP.matcher(name).lookingAt()) {
      for (Path above = sketch.getParent(); above != null; above = above.getParent()) {
        folders.add(above);
      }
    }
    for (Path folder : folders) {
      boolean found = false;
      for (Path match : matches(folder, name)) {
        if (Files.isRegularFile(match) && isPackable(match)) {
          add(match);
          found = true;
        } else if (beside.isEmpty() && isOwnFolder(match) && !GAP.matcher(name).find()) {
          addAll(match);
        }
      }
      if (found && !GAP.matcher(name).find()) {
        return;
      }
    }
  }

  private boolean isOwnFolder(Path place) {
    return place.startsWith(sketch)
        && !String.valueOf(sketch.relativize(place).getName(0)).matches("|src|test|target|\\..*");
  }

  private static List<Path> matches(Path folder, String name) throws IOException {
    List<Path> places = List.of(folder);
    for (String part : Splitter.on('/').omitEmptyStrings().split(name)) {
      List<Path> next = new ArrayList<>();
      for (Path place : places) {
        if (GAP.matcher(part).find()) {
          String pattern =
              Splitter.on(GAP).splitToStream(part).map(Pattern::quote).collect(joining(".*"));
          list(place).stream()
              .filter(inside -> String.valueOf(inside.getFileName()).matches(pattern))
              .forEach(next::add);
        } else {
          next.add(place.resolve(part).normalize());
        }
      }
      places = next;
    }
    return places;
  }

  private void addAll(Path folder) throws IOException {
    for (Path inside : list(folder)) {
      if (isPackable(inside) && Files.isRegularFile(inside)) {
        add(inside);
      } else if (isPackable(inside) && Files.isDirectory(inside) && !leadsBack(inside)) {
        addAll(inside);
      }
    }
  }

  /** Says whether a folder is a link to one that the walk is already in. */
  private static boolean leadsBack(Path folder) throws IOException {
    for (Path above = folder.getParent(); above != null; above = above.getParent()) {
      if (Files.isSameFile(above, folder)) {
        return true;
      }
    }
    return false;
  }

  private boolean isPackable(Path place) {
    return !place.equals(output) && !NEVER.matcher(String.valueOf(place.getFileName())).matches();
  }

  private void add(Path file) throws IOException {
    if (files.add(file)) {
      for (String word : FileWords.of(file)) {
        words.add(word);
        if (EXTENSION.matcher(word).matches()) {
          follow(word, List.of(file.resolveSibling("")));
        }
      }
    }
  }

  private static List<Path> list(Path folder) throws IOException {
    if (!Files.isDirectory(folder) || !Files.isReadable(folder)) {
      return List.of();
    }
    try (Stream<Path> inside = Files.list(folder)) {
      return inside.sorted().toList();
    }
  }
}
