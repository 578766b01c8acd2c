package ricochet.internal.loop;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ricochet.collision.internal.Channels;
import ricochet.data.SceneTypes;
import ricochet.data.internal.channels.ChannelsFile;
import ricochet.data.internal.channels.ChannelsWatcher;
import ricochet.data.internal.scene.SceneFile;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.internal.util.AssetFinder;

/** Loads the files that a game names, and reloads the channels file that it watches. */
public final class GameFiles {
  public final GameMaps maps;

  /** Set while the game plays again what it has saved once already. */
  public boolean writesNothing;

  /** Hears of each file that is about to be written. */
  public Consumer<Path> onWrite = file -> {};

  private final AssetFinder finder;
  private final Simulation simulation;
  private final Screen screen;
  private @Nullable ChannelsWatcher watcher;

  public GameFiles(AssetFinder finder, Simulation simulation, Screen screen) {
    this.finder = finder;
    this.simulation = simulation;
    this.screen = screen;
    maps = new GameMaps(finder, simulation, screen);
  }

  public void loadChannels(String name, boolean watch) {
    simulation.engine.guard.checkThread();
    Path file = finder.find(name);
    // Made before the read, so that a save between the two is not missed.
    ChannelsWatcher next = watch ? new ChannelsWatcher(file) : null;
    simulation.setChannels(ChannelsFile.read(file));
    if (watcher != null) {
      screen.showMessage(null);
    }
    watcher = next;
  }

  public List<Entity> loadScene(String name, World world, SceneTypes types) {
    simulation.engine.guard.checkThread();
    return SceneFile.load(finder.find(name), world, types);
  }

  public void saveScene(String name, World world, SceneTypes types) {
    simulation.engine.guard.checkThread();
    save(name, file -> SceneFile.save(file, world, types));
  }

  public void saveReplay(String name) {
    save(name, simulation.replays::save);
  }

  private void save(String name, Consumer<Path> writer) {
    Path file = finder.placeToSave(name);
    if (!writesNothing) {
      onWrite.accept(file);
      writer.accept(file);
    }
  }

  /** Takes on a saved edit. A bad one leaves the table as it was, and is shown until mended. */
  public void poll() {
    maps.poll(System.nanoTime());
    try {
      Channels saved = watcher == null ? null : watcher.poll(System.nanoTime());
      if (saved != null) {
        simulation.setChannels(saved);
        screen.showMessage(null);
      }
    } catch (IllegalArgumentException refused) {
      screen.showMessage("The channels were not reloaded. " + refused.getMessage());
    }
  }
}
