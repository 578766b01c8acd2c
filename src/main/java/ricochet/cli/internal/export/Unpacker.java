package ricochet.cli.internal.export;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import ricochet.internal.util.AtomicFiles;

/** Writes an export's files into a folder, since {@code dataFile} and its kin need real files. */
public final class Unpacker {
  private static final String UNPACKED = ".unpacked";

  private Unpacker() {}

  /**
   * Brings a lasting folder up to date, and returns the sketch's folder in it. What the game wrote
   * there stays, unless a new export brings another version of that file.
   */
  public static Path into(Path root, Label label) throws IOException {
    Path record = root.resolve(UNPACKED);
    Map<String, String> before = Map.of();
    if (Files.isRegularFile(record)) {
      try (InputStream in = Files.newInputStream(record)) {
        before = Label.read(in).files();
      }
    }
    for (String name : before.keySet()) {
      if (!label.files().containsKey(name)) {
        Files.deleteIfExists(root.resolve(name));
      }
    }
    for (Map.Entry<String, String> file : label.files().entrySet()) {
      Path place = root.resolve(file.getKey());
      if (!file.getValue().equals(before.get(file.getKey())) || !Files.exists(place)) {
        try (InputStream in = Label.class.getResourceAsStream("/" + Label.FILES + file.getKey())) {
          if (in == null) {
            throw new IOException(file.getKey() + " is missing from the game's jar");
          }
          AtomicFiles.write(place, in.readAllBytes());
        }
      }
    }
    if (!before.equals(label.files())) {
      AtomicFiles.write(record, label.bytes());
    }
    return Files.createDirectories(root.resolve(label.folder()));
  }

  /** Unpacks into a new folder that goes when the JVM ends, and returns the sketch's folder. */
  public static Path forThisRun(Label label) throws IOException {
    Path root = Files.createTempDirectory("ricochet-game");
    Runtime.getRuntime().addShutdownHook(new Thread(() -> discard(root)));
    return into(root, label);
  }

  /** Deletes a temporary folder of ours, as far as it can. */
  static void discard(Path folder) {
    try {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    } catch (IOException inUse) {
      folder.toFile().deleteOnExit();
    }
  }
}
