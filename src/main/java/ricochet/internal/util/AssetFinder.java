package ricochet.internal.util;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files that a game names: in the sketch's data folder, its folder, its jar, then the
 * folders above.
 */
public final class AssetFinder {
  /** Bounds the work of suggesting a name in a very large folder. */
  private static final int NEIGHBOURS_COMPARED = 1000;

  /** The data folder and the sketch's folder, which come first. */
  private static final int OWN_PLACES = 2;

  /** Hears of each file in use that lies outside the data folder and the jar. */
  public Consumer<Path> onOutsideData = file -> {};

  private final Path sketchFolder;
  private final Path dataFolder;
  private final @Nullable ClassLoader classes;

  /** Searches from a sketch's folder; a relative one is taken from the working folder. */
  public AssetFinder(Path sketchFolder) {
    this(sketchFolder, sketchFolder.resolve("data"), null);
  }

  /** Searches also in a data folder that may lie anywhere, and on a class path. */
  public AssetFinder(Path sketchFolder, Path dataFolder, @Nullable ClassLoader classes) {
    this.sketchFolder = sketchFolder.toAbsolutePath().normalize();
    this.dataFolder = dataFolder.toAbsolutePath().normalize();
    this.classes = classes;
  }

  /**
   * Returns the first file of that name. The name may hold folders, or be an absolute path.
   *
   * @throws IllegalArgumentException saying where to put it, if there is none
   */
  public Path find(String name) {
    Optional<Path> found = search(Check.name(name, "The file's name"));
    boolean absolute = Path.of(name).isAbsolute();
    if (found.isPresent()) {
      if (!absolute) {
        uses(found.get());
      }
      return found.get();
    }
    List<Path> places = places(name);
    throw new IllegalArgumentException(
        "Cannot find \"%s\".%s Put it in the sketch's data folder%s"
            .formatted(
                name,
                Names.suggest(name, lookalikes(places)),
                absolute ? ", and give only its name." : ":\n  " + places.get(0)));
  }

  /**
   * Returns where to write a file so that {@link #find} gives it: in the data folder, unless the
   * sketch's folder has the one in use. A file in a folder above may be another program's.
   */
  public Path placeToSave(String name) {
    List<Path> places = places(Check.name(name, "The file's name"));
    return places.stream()
        .limit(OWN_PLACES)
        .filter(Files::isRegularFile)
        .findFirst()
        .orElse(places.get(0));
  }

  /**
   * Returns a name by which {@link #find} gives a file. It is relative where that can be, so that a
   * scene which holds it loads on another machine.
   */
  public String nameOf(Path file) {
    if (!file.getFileSystem().equals(sketchFolder.getFileSystem())) {
      String entry = file.toString().substring(1);
      String name = entry.replaceFirst("^data/", "");
      return search(name).equals(Optional.of(file)) ? name : entry;
    }
    for (Path place : places("file")) {
      Path folder = place.resolveSibling("");
      if (file.startsWith(folder) && folder.getParent() != null && !file.equals(folder)) {
        String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
        if (search(name).stream().allMatch(file::equals)) {
          return name;
        }
      }
    }
    return file.toString();
  }

  /** Notes a file that the game uses, which another file may have named. */
  public void uses(Path file) {
    if (file.getFileSystem().equals(dataFolder.getFileSystem())
        && !file.normalize().startsWith(dataFolder)) {
      onOutsideData.accept(file.normalize());
    }
  }

  private Optional<Path> search(String name) {
    List<Path> places = places(name);
    return places.stream()
        .limit(OWN_PLACES)
        .filter(Files::isRegularFile)
        .findFirst()
        .or(() -> classes == null ? Optional.empty() : PackedFiles.find(classes, name))
        .or(() -> places.stream().filter(Files::isRegularFile).findFirst());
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
    places.add(dataFolder.resolve(path));
    for (Path folder = sketchFolder; folder != null; folder = folder.getParent()) {
      places.add(folder.resolve(path));
    }
    if (!dataFolder.equals(sketchFolder.resolve("data"))) {
      places.add(OWN_PLACES, sketchFolder.resolve("data").resolve(path));
    }
    return places;
  }

  /** Returns the sketch's own files that have the wanted extension, in any case. */
  private static Set<String> lookalikes(List<Path> places) {
    String wanted = String.valueOf(places.get(0).getFileName());
    String extension = wanted.substring(Math.max(0, wanted.lastIndexOf('.')));
    Set<String> names = new TreeSet<>();
    places.stream()
        .limit(OWN_PLACES)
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
