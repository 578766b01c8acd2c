package ricochet.internal.loop;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import ricochet.data.SceneTypes;
import ricochet.data.internal.text.FileWatcher;
import ricochet.data.internal.tiled.MapFiles;
import ricochet.data.internal.tiled.MapReader;
import ricochet.ecs.World;
import ricochet.internal.util.AssetFinder;
import ricochet.internal.util.Check;
import ricochet.maps.LevelMap;
import ricochet.maps.MapOptions;
import ricochet.maps.internal.MapAccess;

/** Loads a game's Tiled maps, and loads the watched ones again when they are saved. */
public final class GameMaps {
  /** A map of one level. If the level's recipe loaded it, opening that again loads it again. */
  private static final class Watched {
    final World world;
    final FileWatcher files;
    final Supplier<LevelMap> builder;
    final boolean byRecipe;
    LevelMap map;

    Watched(World world, FileWatcher files, Supplier<LevelMap> builder, boolean byRecipe) {
      this.world = world;
      this.files = files;
      this.builder = builder;
      this.byRecipe = byRecipe;
      map = builder.get();
    }
  }

  private final AssetFinder finder;
  private final Simulation simulation;
  private final Screen screen;
  private final List<Watched> watched = new ArrayList<>();
  private boolean showsFault;

  GameMaps(AssetFinder finder, Simulation simulation, Screen screen) {
    this.finder = finder;
    this.simulation = simulation;
    this.screen = screen;
  }

  public LevelMap load(String name, SceneTypes types, MapOptions options, boolean watch) {
    simulation.engine.guard.checkThread();
    Check.given(types, "The SceneTypes");
    Check.given(options, "The MapOptions");
    World world = simulation.director.current().world();
    Path file = finder.find(name);
    FileWatcher files = new FileWatcher();
    Consumer<Path> opening =
        path -> {
          if (Files.exists(path) && !Path.of(name).isAbsolute()) {
            finder.uses(path);
          }
          if (watch) {
            files.add(path);
          }
        };
    Supplier<LevelMap> builder =
        () ->
            MapAccess.GET.build(
                MapReader.read(file, new MapFiles(finder::nameOf, opening)), world, types, options);
    Watched loaded = new Watched(world, files, builder, simulation.director.isBuilding());
    place(loaded);
    if (watch) {
      watched.add(loaded);
    }
    return loaded.map;
  }

  /** Takes on a saved edit. A bad one leaves the level as it was, and is shown until mended. */
  void poll(long nanos) {
    for (int i = 0; i < watched.size(); i++) {
      Watched next = watched.get(i);
      if (next.world != simulation.director.current().world()) {
        watched.remove(i--);
        clearFault();
      } else if (next.files.poll(nanos)) {
        reload(next);
      }
    }
  }

  private void reload(Watched saved) {
    LevelMap fresh;
    try {
      fresh = saved.builder.get();
    } catch (IllegalArgumentException refused) {
      screen.showMessage("The map was not reloaded. " + refused.getMessage());
      showsFault = true;
      return;
    }
    clearFault();
    if (saved.byRecipe) {
      simulation.director.current().retry();
    } else {
      MapAccess.GET.remove(saved.map);
      saved.map = fresh;
      place(saved);
    }
  }

  private void place(Watched loaded) {
    loaded.map.warnings().forEach(simulation.engine.warnings::raise);
    MapAccess.GET.place(loaded.map, loaded.world);
  }

  private void clearFault() {
    if (showsFault) {
      screen.showMessage(null);
    }
    showsFault = false;
  }
}
