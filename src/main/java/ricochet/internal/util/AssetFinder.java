package ricochet.internal.util;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds the files that a game names: in the sketch's data folder, its folder, then those above. */
public final class AssetFinder {
  /** Bounds the work of suggesting a name in a very large folder. */
  private static final int NEIGHBOURS_COMPARED = 1000;

  private final Path sketchFolder;

  /** Searches from a sketch's folder; a relative one is taken from the working folder. */
  public AssetFinder(Path sketchFolder) {
    this.sketchFolder = sketchFolder.toAbsolutePath().normalize();
  }

  /**
   * Returns the first file of that name. The name may hold folders, or be an absolute path.
   *
   * @throws IllegalArgumentException naming the places searched, if there is none
   */
  public Path find(String name) {
    List<Path> places = places(Check.name(name, "The file's name"));
    for (Path place : places) {
      if (Files.isRegularFile(place)) {
        return place;
      }
    }
    StringBuilder message = new StringBuilder("Cannot find \"" + name + "\".");
    message
        .append(Names.suggest(name, lookalikes(places)))
        .append(" Put it in one of these places:");
    places.forEach(place -> message.append("\n  ").append(place));
    throw new IllegalArgumentException(message.toString());
  }

  /**
   * Returns where to write a file so that {@link #find} gives it: in the data folder, unless the
   * sketch's folder has the one in use. A file in a folder above may be another program's.
   */
  public Path placeToSave(String name) {
    List<Path> places = places(Check.name(name, "The file's name"));
    return places.stream().limit(2).filter(Files::isRegularFile).findFirst().orElse(places.get(0));
  }

  /**
   * Returns a name by which {@link #find} gives a file. It is relative where that can be, so that a
   * scene which holds it loads on another machine.
   */
  public String nameOf(Path file) {
    for (Path place : places("file")) {
      Path folder = place.resolveSibling("");
      if (file.startsWith(folder) && folder.getParent() != null && !file.equals(folder)) {
        String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
        if (places(name).stream().filter(Files::isRegularFile).limit(1).allMatch(file::equals)) {
          return name;
        }
      }
    }
    return file.toString();
  }

  private List<Path> places(String name) {
    Path path;
    try {
      path = Path.of(name);
    } catch (InvalidPathException e) {
      throw new IllegalArgumentException(
          "\"" + name + "\" cannot be a file's name here: " + e.getReason() + ". Rename the file.",
          e);
    }
    if (path.isAbsolute()) {
      return List.of(path);
    }
    List<Path> places = new ArrayList<>();
    places.add(sketchFolder.resolve("data").resolve(path));
    for (Path folder = sketchFolder; folder != null; folder = folder.getParent()) {
      places.add(folder.resolve(path));
    }
    return places;
  }

  /** Returns the sketch's own files that have the wanted extension, in any case. */
  private static Set<String> lookalikes(List<Path> places) {
    String wanted = String.valueOf(places.get(0).getFileName());
    String extension = wanted.substring(Math.max(0, wanted.lastIndexOf('.')));
    Set<String> names = new TreeSet<>();
    places.stream()
        .limit(2)
        .flatMap(place -> neighbours(place).stream())
        .filter(
            n ->
                n.regionMatches(
                    true, n.length() - extension.length(), extension, 0, extension.length()))
        .forEach(names::add);
    return names;
  }

  private static List<String> neighbours(Path place) {
    try (Stream<Path> files = Files.list(place.resolveSibling(""))) {
      return files
          .limit(NEIGHBOURS_COMPARED)
          .filter(Files::isRegularFile)
          .map(file -> String.valueOf(file.getFileName()))
          .toList();
    } catch (IOException missingOrUnreadable) {
      return List.of();
    }
  }
}
