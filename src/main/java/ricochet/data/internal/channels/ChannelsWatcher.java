package ricochet.data.internal.channels;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import ricochet.collision.internal.Channels;
import ricochet.data.internal.text.FileWatcher;

/** Reads a channels file again whenever it is saved. */
public final class ChannelsWatcher {
  private final Path file;
  private final FileWatcher watcher = new FileWatcher();

  /** Watches for changes from now on, so make it before the file is first read. */
  public ChannelsWatcher(Path file) {
    this.file = file;
    watcher.add(file);
  }

  /**
   * Returns the file's channels if it was saved since they were last returned, or else null. Every
   * frame may call it.
   *
   * @param nanos the time, as from {@link System#nanoTime}
   * @throws ricochet.data.BadFileException once for each save of a bad file, and once if the file
   *     goes
   */
  public @Nullable Channels poll(long nanos) {
    return watcher.poll(nanos) ? ChannelsFile.read(file) : null;
  }
}
