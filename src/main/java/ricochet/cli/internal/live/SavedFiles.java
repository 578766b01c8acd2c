package ricochet.cli.internal.live;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Notices when a sketch's sources or data are saved. It polls, since Java's own watcher takes
 * seconds on macOS, and it compares contents, so that a sketch that writes the same file in each
 * playing does not reload itself for ever.
 */
final class SavedFiles {
  enum Change {
    NONE,
    DATA,
    SOURCE
  }

  private record Seen(FileTime time, long size, HashCode content) {}

  private final Supplier<Stream<Path>> listing;
  private final Set<Path> used = ConcurrentHashMap.newKeySet();
  private final Set<Path> written = ConcurrentHashMap.newKeySet();
  private final Set<Path> usedBefore = new HashSet<>();
  private Map<Path, Seen> seen = Map.of();
  private Change waiting = Change.NONE;

  SavedFiles(Supplier<Stream<Path>> listing) {
    this.listing = listing;
    look();
  }

  /** Watches a file that the game read from outside its data folder. Any thread may call this. */
  void alsoWatch(Path file) {
    used.add(file);
  }

  /** Passes over the next change of a file, which the game itself makes. */
  void expect(Path file) {
    written.add(file);
  }

  /** Reports a change at the first call that finds no more, since editors save in stages. */
  Change poll() {
    Change found = look();
    if (found != Change.NONE) {
      waiting = found.compareTo(waiting) > 0 ? found : waiting;
      return Change.NONE;
    }
    Change settled = waiting;
    waiting = Change.NONE;
    return settled;
  }

  private Change look() {
    Set<Path> files = new HashSet<>();
    try {
      listing.get().map(file -> file.toAbsolutePath().normalize()).forEach(files::add);
    } catch (UncheckedIOException beingMoved) {
      return Change.NONE;
    }
    Set<Path> justUsed = new HashSet<>();
    for (Path file : used) {
      if (files.add(file) && usedBefore.add(file)) {
        justUsed.add(file);
      }
    }
    Map<Path, Seen> now = new HashMap<>();
    files.forEach(file -> read(file, now));
    files.addAll(seen.keySet());
    files.removeIf(file -> isSame(file, now) || justUsed.contains(file) || written.remove(file));
    seen = now;
    if (files.isEmpty()) {
      return Change.NONE;
    }
    boolean source =
        files.stream().anyMatch(file -> file.toString().matches("(?is).*\\.(java|pde)"));
    return source ? Change.SOURCE : Change.DATA;
  }

  private boolean isSame(Path file, Map<Path, Seen> now) {
    Seen before = seen.get(file);
    Seen after = now.get(file);
    return before == null ? after == null : after != null && before.content.equals(after.content);
  }

  private void read(Path file, Map<Path, Seen> into) {
    try {
      BasicFileAttributes stamp = Files.readAttributes(file, BasicFileAttributes.class);
      Seen before = seen.get(file);
      if (before != null
          && before.size == stamp.size()
          && before.time.equals(stamp.lastModifiedTime())) {
        into.put(file, before);
      } else if (stamp.isRegularFile()) {
        HashCode content = MoreFiles.asByteSource(file).hash(Hashing.crc32c());
        into.put(file, new Seen(stamp.lastModifiedTime(), stamp.size(), content));
      }
    } catch (IOException gone) {
      // It counts as deleted, until it can be read again.
    }
  }
}
