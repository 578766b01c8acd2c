package ricochet.internal.util;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystemAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds a file on a sketch's class path, as {@code loadImage} does: in {@code data}, or on top. */
final class PackedFiles {
  private PackedFiles() {}

  /** A file in a jar has a path that {@link Files} can read, but no {@code toFile}. */
  static Optional<Path> find(ClassLoader classes, String name) {
    for (String entry : List.of("data/" + name, name)) {
      URL url = classes.getResource(entry);
      if (url != null && url.getProtocol().matches("file|jar")) {
        Path file = open(url);
        if (Files.isRegularFile(file)) {
          return Optional.of(file);
        }
      }
    }
    return Optional.empty();
  }

  private static Path open(URL url) {
    try {
      URI uri = url.toURI();
      try {
        if (url.getProtocol().equals("jar")) {
          FileSystems.newFileSystem(uri, Map.of()); // Stays open, like the class loader's own.
        }
        return Path.of(uri);
      } catch (FileSystemAlreadyExistsException opened) {
        return Path.of(uri);
      }
    } catch (IOException | URISyntaxException e) {
      throw new UncheckedIOException(
          "Cannot read " + url + ". Build the jar again.", new IOException(e));
    }
  }
}
