package ricochet.data.internal.scene;

import com.google.common.collect.ImmutableMap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.actor.RunningLevel;
import ricochet.actor.internal.ActorAccess;
import ricochet.actor.internal.Origins;
import ricochet.data.SceneTypes;
import ricochet.data.internal.text.JsonWriter;
import ricochet.ecs.Entity;

/** The scene of a save slot: a level's entities, which of them its recipe made, and its mode. */
public final class LevelSnapshot {
  private final SceneWriter writer;
  private final Map<String, Object> parts;
  private final List<String> warnings = new ArrayList<>();

  /** Describes a level that has opened, or throws IllegalArgumentException. */
  public LevelSnapshot(Path file, RunningLevel level, SceneTypes types) {
    TypeCatalog catalog = new TypeCatalog(types);
    Origins origins = Objects.requireNonNull(ActorAccess.GET.origins(level.world()));
    writer = SceneWriter.of(level.world(), catalog, /* forSlot= */ true);
    List<Object> entities = new ArrayList<>();
    writer.describeAll(file, entities::add);
    Map<String, @Nullable Object> ids = new LinkedHashMap<>();
    living(origins, level, catalog).forEach((origin, entity) -> ids.put(origin, id(entity)));
    parts =
        ImmutableMap.of(
            "mode",
            writer.describeMode(level.mode(), warnings::add),
            "origins",
            ids,
            "entities",
            new JsonWriter.Lines(entities));
  }

  static Map<String, Entity> living(Origins origins, RunningLevel level, TypeCatalog catalog) {
    return origins.living(
        level.world(), type -> Objects.requireNonNullElse(catalog.nameOf(type), "?"));
  }

  /** Returns what goes in the file, by key. */
  public Map<String, Object> parts() {
    return parts;
  }

  /** Names the mode's fields that look like the game's state, but could not be saved. */
  public List<String> warnings() {
    return warnings;
  }

  /** Returns an entity's id in the file, or null if it is left out. */
  public @Nullable Integer id(Entity entity) {
    return writer.id(entity);
  }
}
