package ricochet.data.internal.channels;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;
import ricochet.collision.internal.Channels;

/**
 * Notices that a channels file was saved. It has no thread: the game polls it. Editors empty or
 * remove a file for a moment as they save, so a change counts once two looks in a row agree.
 */
public final class ChannelsWatcher {
  static final long INTERVAL_NANOS = 200_000_000;

  /** What tells one saved state from another. The key changes when a file is renamed over it. */
  private record Stamp(@Nullable FileTime modified, long size, @Nullable Object key) {}

  private final Path file;
  private Stamp reported;
  private Stamp seen;
  private @Nullable Long lastLook;

  /** Watches for changes from now on, so make it before the file is first read. */
  public ChannelsWatcher(Path file) {
    this.file = file;
    reported = stamp();
    seen = reported;
  }

  /**
   * Returns the file's channels if it was saved since they were last returned, or else null. It
   * looks at the disk five times a second at most, so every frame may call it.
   *
   * @param nanos the time, as from {@link System#nanoTime}
   * @throws ricochet.data.BadFileException once for each save of a bad file, and once if the file
   *     goes
   */
  public @Nullable Channels poll(long nanos) {
    if (lastLook != null && nanos - lastLook < INTERVAL_NANOS) {
      return null;
    }
    lastLook = nanos;
    Stamp before = seen;
    seen = stamp();
    if (!seen.equals(before) || seen.equals(reported)) {
      return null;
    }
    reported = seen;
    return ChannelsFile.read(file);
  }

  private Stamp stamp() {
    try {
      BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
      return new Stamp(now.lastModifiedTime(), now.size(), now.fileKey());
    } catch (IOException gone) {
      return new Stamp(null, -1, null);
    }
  }
}
