package ricochet.data.internal.scene;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import ricochet.actor.ChildOf;
import ricochet.actor.internal.ActorAccess;
import ricochet.collision.ColliderComponent;
import ricochet.collision.internal.CollisionWorld;
import ricochet.data.BadFileException;
import ricochet.data.SceneTypes;
import ricochet.data.internal.text.JsonWriter;
import ricochet.data.internal.text.TextFile;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.WorldContext;
import ricochet.internal.util.AtomicFiles;
import ricochet.internal.util.Check;

/** Loads and saves scenes. */
public final class SceneFile {
  static final int VERSION = 1;
  static final int MAX_MEBIBYTES = 16;

  private SceneFile() {}

  /**
   * Adds a scene's entities to a world and returns them in the file's order. All are placed before
   * any actor begins play.
   *
   * @throws BadFileException for any fault; the world is then as it was
   */
  public static List<Entity> load(Path file, World world, SceneTypes types) {
    WorldContext.of(world).checkThread();
    TypeCatalog catalog = new TypeCatalog(Check.given(types, "The SceneTypes"));
    SceneReader scene = new SceneReader(file, text(file), catalog);
    scene.fill(checker(world));
    new SceneSpawner(scene, catalog, world).place();
    return scene.pendingEntities.stream().map(pending -> pending.entity).toList();
  }

  /** Returns what refuses a component that the world would. */
  static Consumer<Component> checker(World world) {
    CollisionWorld collisions = CollisionWorld.of(world);
    return part -> {
      if (part instanceof ColliderComponent collider) {
        collisions.checkNames(collider);
      } else if (part instanceof ChildOf link && ActorAccess.GET.parent(link) == null) {
        throw new IllegalArgumentException(
            "This ChildOf has no parent. Give it \"parent\", with an entity's name or id.");
      }
    };
  }

  /**
   * Writes a world's living entities, atomically.
   *
   * @throws IllegalArgumentException naming what cannot be saved; an old file is then as it was
   */
  public static void save(Path file, World world, SceneTypes types) {
    WorldContext.of(world).checkThread();
    TypeCatalog catalog = new TypeCatalog(Check.given(types, "The SceneTypes"));
    String text = write(file, SceneWriter.of(world, catalog, /* forSlot= */ false));
    byte[] bytes = text.getBytes(UTF_8);
    if (bytes.length > MAX_MEBIBYTES << 20) {
      throw unsaved(file, "It is over the limit of " + MAX_MEBIBYTES + " MiB. Skip some classes.");
    }
    try { // Never write what could not be loaded.
      new SceneReader(file, text, TypeCatalog.builtInOnly()).fill(part -> {});
    } catch (BadFileException e) {
      throw unsaved(file, "It would not load: " + e.getMessage());
    }
    AtomicFiles.write(file, bytes);
  }

  public static String text(Path file) {
    return TextFile.read(file, MAX_MEBIBYTES, "a scene");
  }

  private static String write(Path file, SceneWriter writer) {
    StringBuilder text = new StringBuilder("{\n  \"version\": " + VERSION + ",\n  \"entities\": [");
    int start = text.length();
    writer.describeAll(
        file,
        entity ->
            JsonWriter.write(
                text.append(text.length() == start ? "\n    " : ",\n    "), entity, 2, 2));
    return text.append("\n  ]\n}\n").toString();
  }

  static IllegalArgumentException unsaved(Path file, String problem) {
    return new IllegalArgumentException("Cannot save " + file + ". " + problem);
  }
}
