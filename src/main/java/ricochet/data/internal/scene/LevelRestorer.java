package ricochet.data.internal.scene;

import com.google.common.collect.Sets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ricochet.actor.ChildOf;
import ricochet.actor.GameMode;
import ricochet.actor.RunningLevel;
import ricochet.actor.internal.ActorAccess;
import ricochet.data.BadFileException;
import ricochet.data.SceneTypes;
import ricochet.data.internal.text.JsonTree;
import ricochet.data.internal.text.KnownKeys;
import ricochet.data.internal.text.Node;
import ricochet.data.internal.text.Wording;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.WorldContext;
import ricochet.ui.GameMenu;

/**
 * Reads a {@link LevelSnapshot} onto a level that has just opened as new. What the recipe made gets
 * its saved values, or is discarded if it was gone by the save. The rest loads as in a scene.
 */
public final class LevelRestorer {
  /** Each costs a node, and all are in memory at once. */
  private static final int MAX_VALUES = 500_000;

  private final KnownKeys parts;
  private final TypeCatalog catalog;
  private final SceneReader scene;
  private @Nullable RunningLevel level;

  private LevelRestorer(KnownKeys parts, TypeCatalog catalog, Map<Integer, Entity> originals) {
    this.parts = parts;
    this.catalog = catalog;
    scene =
        new SceneReader(
            parts.require("entities").items(SceneReader.MAX_ENTITIES), catalog, originals);
  }

  /** Reads JSON within a scene's limits. */
  public static Node parse(Path file, byte[] bytes) {
    SceneLimits limits = new SceneLimits();
    int[] values = {0};
    return JsonTree.read(
        file,
        bytes,
        bytes.length,
        (parser, key) -> {
          String exceeded =
              ++values[0] > MAX_VALUES
                  ? Wording.count(MAX_VALUES) + " values"
                  : limits.exceeded(parser);
          if (exceeded != null) {
            throw new BadFileException(
                file,
                parser.currentTokenLocation().getLineNr(),
                "This is over the limit of " + exceeded + ". Save less.");
          }
          return null;
        });
  }

  /** Checks all but the game's own types. */
  public static LevelRestorer withoutTypes(KnownKeys parts) {
    LevelRestorer checked = new LevelRestorer(parts, TypeCatalog.builtInOnly(), Map.of());
    checked.scene.fill(part -> {});
    parts.require("origins").entries().values().forEach(checked::entity);
    parts.require("mode").entries();
    return checked;
  }

  /** Reads all into objects that are thrown away. It changes nothing in the world. */
  public static LevelRestorer trial(
      KnownKeys parts, SceneTypes types, World world, GameMode spare) {
    LevelRestorer trial = new LevelRestorer(parts, new TypeCatalog(types), Map.of());
    trial.scene.fill(SceneFile.checker(world));
    trial.fill(spare);
    return trial;
  }

  /** Discards what was gone and sets the values of the rest. {@link #place} completes it. */
  public static LevelRestorer onto(RunningLevel level, KnownKeys parts, SceneTypes types) {
    TypeCatalog catalog = new TypeCatalog(types);
    Map<String, Node> saved = parts.require("origins").entries();
    Map<Integer, Entity> originals = new HashMap<>();
    Set<Entity> kept = Sets.newIdentityHashSet();
    LevelSnapshot.living(
            Objects.requireNonNull(ActorAccess.GET.origins(level.world())), level, catalog)
        .forEach(
            (origin, entity) -> {
              Node id = saved.get(origin);
              if (id != null
                  && (id.isNull() || originals.putIfAbsent(id.integer(), entity) == null)) {
                kept.add(entity);
              }
            });
    discardAllBut(kept, level.world());
    LevelRestorer restorer = new LevelRestorer(parts, catalog, originals);
    restorer.level = level;
    restorer.scene.fill(part -> {});
    restorer.fill(level.mode());
    return restorer;
  }

  /** Adds what the recipe did not make, and has it begin play. */
  public void place() {
    RunningLevel opened = Objects.requireNonNull(level);
    new SceneSpawner(scene, catalog, opened.world()).place();
    fill(opened.mode());
  }

  /** Returns the entity that a reference means, or null for null. */
  public @Nullable Entity entity(Node reference) {
    return reference.isNull()
        ? null
        : (Entity) scene.links.from(null).resolve(reference, Entity.class);
  }

  private void fill(GameMode mode) {
    catalog.schema(mode).read(mode, parts.require("mode"), scene.links.from(null));
  }

  private static void discardAllBut(Set<Entity> kept, World world) {
    List<Entity> everyone =
        WorldContext.of(world).everyEntity().stream().filter(Entity::isAlive).toList();
    for (Entity entity : everyone) {
      ChildOf link = entity.get(ChildOf.class);
      if (link != null && kept.contains(entity) && !kept.contains(link.parent())) {
        entity.remove(link); // It had left that parent, or it would have died with it.
      }
      if (!kept.contains(entity) && entity.get(GameMenu.class) != null) {
        entity.destroy(); // As closing it does, which ends its pause.
      }
    }
    ActorAccess.GET.discard(world, everyone.stream().filter(e -> !kept.contains(e)).toList());
  }
}
