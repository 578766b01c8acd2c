package ricochet.release;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** A released commit, as {@code .ci/gate} unpacks it. */
record Release(String version) {
  private static final Path ALL = Path.of("target", "releases").toAbsolutePath();

  /** Returns the release that {@code -Dreleased=VERSION} names, or else all that are unpacked. */
  static List<Release> all() {
    String asked = System.getProperty("released");
    if (asked != null) {
      return List.of(new Release(asked));
    }
    assumeTrue(ALL.toFile().isDirectory(), "No release is unpacked. Run: .ci/gate unpack");
    return folders(ALL).stream().map(folder -> new Release(name(folder))).toList();
  }

  Path jar() {
    return ALL.resolve(version).resolve("target/ricochet-" + version + ".jar");
  }

  List<Path> games() {
    return folders(sketches()).stream().filter(folder -> !folder.endsWith("pde")).toList();
  }

  List<Path> examples() {
    return folders(sketches().resolve("pde"));
  }

  static String name(Path folder) {
    return folder.getFileName().toString();
  }

  @Override
  public String toString() {
    return version;
  }

  private Path sketches() {
    return ALL.resolve(version).resolve("sketches");
  }

  private static List<Path> folders(Path parent) {
    return Arrays.stream(parent.toFile().listFiles(File::isDirectory))
        .map(File::toPath)
        .sorted()
        .toList();
  }
}
