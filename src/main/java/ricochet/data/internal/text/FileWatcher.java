package ricochet.data.internal.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Notices that any of some files was saved. It has no thread: the game polls it. Editors empty or
 * remove a file for a moment as they save, so a change counts once two looks in a row agree.
 */
public final class FileWatcher {
  public static final long INTERVAL_NANOS = 200_000_000;

  /** What tells one saved state from another. The key changes when a file is renamed over it. */
  private record Stamp(@Nullable FileTime modified, long size, @Nullable Object key) {}

  private final Map<Path, Stamp> reported = new HashMap<>();
  private final Map<Path, Stamp> seen = new HashMap<>();
  private @Nullable Long lastLook;

  /** Watches a file from now on, so call it before the file is read. */
  public void add(Path file) {
    seen.putIfAbsent(file, reported.computeIfAbsent(file, FileWatcher::stamp));
  }

  /**
   * Says whether a file was saved or removed since that was last said. It looks at the disk five
   * times a second at most, so every frame may call it.
   *
   * @param nanos the time, as from {@link System#nanoTime}
   */
  public boolean poll(long nanos) {
    if (lastLook != null && nanos - lastLook < INTERVAL_NANOS) {
      return false;
    }
    lastLook = nanos;
    Map<Path, Stamp> before = Map.copyOf(seen);
    seen.replaceAll((file, old) -> stamp(file));
    if (!seen.equals(before) || seen.equals(reported)) {
      return false;
    }
    reported.putAll(seen);
    return true;
  }

  private static Stamp stamp(Path file) {
    try {
      BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
      return new Stamp(now.lastModifiedTime(), now.size(), now.fileKey());
    } catch (IOException gone) {
      return new Stamp(null, -1, null);
    }
  }
}
