package ricochet.internal.util;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.util.UUID;

/** Writes files so that a reader, or a crash, finds either the old content or all of the new. */
public final class AtomicFiles {
  /** In milliseconds. */
  private static final int FIRST_WAIT = 10;

  private static final int LAST_WAIT = 160;

  private AtomicFiles() {}

  /** Writes text as UTF-8; see {@link #write(Path, byte[])}. */
  public static void write(Path file, String text) {
    write(file, text.getBytes(StandardCharsets.UTF_8));
  }

  /**
   * Replaces or creates a file, with any folders that it needs. A link is followed, and an old
   * file's permissions are kept.
   *
   * @throws UncheckedIOException if it fails; an old file is then as it was
   */
  public static void write(Path file, byte[] content) {
    try {
      Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
      if (Files.exists(target) && !Files.isRegularFile(target)) {
        throw new IOException("it is a folder or a device");
      }
      Path folder = target.resolveSibling("");
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      replace(target, content);
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Cannot write "
              + file
              + ": "
              + reason(e)
              + ". Nothing was changed. Choose another place.",
          e);
    }
  }

  /**
   * Moves a file, and tries again for a third of a second if that is denied. Windows denies it
   * while a virus scanner or an indexer has either file open.
   */
  public static void move(Path from, Path to, CopyOption... options) throws IOException {
    for (int millis = FIRST_WAIT; ; millis *= 2) {
      try {
        Files.move(from, to, options);
        return;
      } catch (FileSystemException e) {
        // A sharing violation has no class of its own.
        boolean denied =
            e instanceof AccessDeniedException || e.getClass() == FileSystemException.class;
        if (!denied || millis > LAST_WAIT) {
          throw e;
        }
        Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(millis));
      }
    }
  }

  private static void replace(Path target, byte[] content) throws IOException {
    // Beside the target, because a move is atomic only within one file system.
    Path draft = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
    try {
      try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
        ByteBuffer bytes = ByteBuffer.wrap(content);
        while (bytes.hasRemaining()) {
          channel.write(bytes);
        }
        channel.force(true);
      }
      PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (old != null && Files.exists(target)) {
        Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
      }
      move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static String reason(IOException e) {
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (e instanceof FileAlreadyExistsException inTheWay) {
      return inTheWay.getFile() + " is not a folder";
    }
    if (e instanceof FileSystemException refused && refused.getReason() != null) {
      return refused.getReason();
    }
    return e.getMessage() == null ? e.toString() : e.getMessage();
  }
}
