package ricochet.data.internal.save;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import ricochet.actor.Level;
import ricochet.actor.RunningLevel;
import ricochet.actor.internal.Director;
import ricochet.actor.internal.Resumption;
import ricochet.data.SceneTypes;
import ricochet.data.internal.scene.LevelSnapshot;
import ricochet.data.internal.text.Wording;
import ricochet.ecs.internal.WorldContext;
import ricochet.internal.util.Check;

/** Saves the open level into a slot, and opens a level from one. */
public final class Slots {
  private final Store store;
  private final Director director;
  private final Set<String> warned = new HashSet<>();

  public Slots(Store store, Director director) {
    this.store = store;
    this.director = director;
  }

  public boolean save(String name, SceneTypes types) {
    RunningLevel level = director.current();
    if (WorldContext.of(level.world()).isClosed()) {
      throw new IllegalStateException(
          "The level is closing, so there is nothing left to save. Save before you leave it.");
    }
    if (director.isResuming()) {
      return true; // A level that saves as it opens would put its start over the saved game.
    }
    if (director.isBuilding()) {
      director.afterBuilding(() -> save(name, types));
      return true;
    }
    Path file = SaveFolder.fileName(name);
    LevelSnapshot scene = new LevelSnapshot(file, level, types);
    scene.warnings().stream()
        .filter(warned::add)
        .forEach(warning -> System.err.println("Warning: " + warning));
    return store.putSlot(name, Slot.of(file, level, scene));
  }

  public boolean load(String name, SceneTypes types, Level[] levels) {
    checkDistinct(levels);
    if (director.isResuming() || WorldContext.of(director.current().world()).isClosed()) {
      return false;
    }
    Level recipe;
    Resumption resumption;
    try {
      Slot slot = store.slot(name);
      if (slot == null) {
        return false;
      }
      recipe = slot.withOptions(named(slot.level(), levels));
      resumption = slot.resumption(recipe, types, director.current());
    } catch (IllegalArgumentException misfit) {
      store.markMisfit(name);
      store.report(
          "The slot %s does not fit this game. %s"
              .formatted(Wording.quote(name), misfit.getMessage()));
      return false;
    }
    director.resume(recipe, resumption);
    return true;
  }

  private static Level named(String name, Level[] levels) {
    return Arrays.stream(levels)
        .filter(level -> level.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "It is of the level %s. Pass that level to load."
                        .formatted(Wording.quote(name))));
  }

  private static void checkDistinct(Level[] levels) {
    List<String> names =
        Arrays.stream(levels).map(level -> Check.given(level, "A level").name()).toList();
    if (names.isEmpty() || Set.copyOf(names).size() < names.size()) {
      throw new IllegalArgumentException(
          "load needs the game's levels, each with its own name, but was given %s. Name them with Level.of(name, builder)."
              .formatted(names));
    }
  }
}
