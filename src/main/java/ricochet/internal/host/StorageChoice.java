package ricochet.internal.host;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PSurfaceNone;
import ricochet.data.internal.replay.Replay;
import ricochet.data.internal.replay.Stored;
import ricochet.data.internal.save.SaveFolder;
import ricochet.data.internal.save.Store;
import ricochet.internal.util.Names;

/** Settles where a game's storage is. Only a game that a person plays gets the real folder. */
final class StorageChoice {
  private StorageChoice() {}

  static Store open(
      @Nullable PApplet sketch,
      Settings settings,
      Launch launch,
      @Nullable Replay replay,
      Consumer<Stored> journal) {
    List<Stored> given = new ArrayList<>(settings.storedValues);
    given.addAll(launch.storedValues);
    Store store =
        new Store(
            folder(sketch, settings, launch), replay == null ? given : replay.stored(), journal);
    store.setDetached(replay != null || launch.replay() != null);
    return store;
  }

  private static @Nullable Path folder(@Nullable PApplet sketch, Settings settings, Launch launch) {
    if (launch.storageFolder != null) {
      return launch.storageFolder;
    }
    if (sketch == null || launch.blank()) {
      return settings.storageFolder;
    }
    boolean windowed =
        sketch.getSurface() != null && sketch.getSurface().getClass() != PSurfaceNone.class;
    if (launch.lockstep() || !windowed) {
      return null; // A folder that the sketch names is its real one too.
    }
    if (settings.storageFolder != null) {
      return Path.of(sketch.sketchPath()).resolve(settings.storageFolder);
    }
    return SaveFolder.ofUser(
        settings.storageName == null ? Names.of(sketch.getClass()) : settings.storageName,
        System.getProperty("os.name", ""),
        Path.of(System.getProperty("user.home", "")),
        System::getenv);
  }
}
