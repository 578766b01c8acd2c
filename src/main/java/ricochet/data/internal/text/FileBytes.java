package ricochet.data.internal.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import ricochet.data.BadFileException;

/** Reads a whole file, up to a limit. */
public final class FileBytes {
  private static final int MEBIBYTE = 1 << 20;

  private FileBytes() {}

  /**
   * Returns a file's bytes.
   *
   * @param what the sort of file, for messages: "a scene"
   * @throws BadFileException if it is missing, unreadable or too large
   */
  public static byte[] read(Path file, int maxMebibytes, String what) {
    if (!Files.isRegularFile(file)) {
      String cause = Files.exists(file) ? "This is a folder or a device" : "There is no such file";
      throw new BadFileException(file, 0, cause + ". Give the path of " + what + ".");
    }
    int limit = maxMebibytes * MEBIBYTE;
    try (InputStream in = Files.newInputStream(file)) {
      if (Files.size(file) <= limit) {
        byte[] bytes = in.readNBytes(limit + 1); // It may have grown since.
        if (bytes.length <= limit) {
          return bytes;
        }
      }
    } catch (IOException e) {
      BadFileException fault =
          new BadFileException(file, 0, "The file cannot be read. Check its permissions.");
      fault.initCause(e);
      throw fault;
    }
    throw new BadFileException(
        file,
        0,
        "The file is over the limit of %s MiB for %s. Check that it is the right file, or shorten it."
            .formatted(maxMebibytes, what));
  }
}
