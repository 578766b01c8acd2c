package ricochet.data.internal.scene;

import com.google.common.base.Ascii;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ricochet.data.internal.text.JsonWriter;
import ricochet.ecs.Entity;

/** Checks a scene without the game that it belongs to, and says what it holds. */
public final class SceneSummary {
  private static final int LISTED = 20;
  private static final int LINE_LENGTH = 400;

  private SceneSummary() {}

  /**
   * Returns the first entities as they were understood, and the types that only the game knows.
   *
   * @throws ricochet.data.BadFileException for any fault outside those types
   */
  public static List<String> lines(Path file) {
    TypeCatalog catalog = TypeCatalog.builtInOnly();
    SceneReader scene = new SceneReader(file, SceneFile.text(file), catalog);
    scene.fill(part -> {});
    List<Entity> entities = scene.pendingEntities.stream().map(pending -> pending.entity).toList();
    SceneWriter writer = new SceneWriter(entities, catalog);
    List<String> lines = new ArrayList<>();
    lines.add("scene: " + entities.size() + (entities.size() == 1 ? " entity" : " entities"));
    for (Entity entity : entities.subList(0, Math.min(LISTED, entities.size()))) {
      StringBuilder line = new StringBuilder();
      JsonWriter.write(line, writer.describe(entity), 0, 0);
      lines.add(Ascii.truncate(line.toString().replaceAll("\n *", " "), LINE_LENGTH, "..."));
    }
    if (entities.size() > LISTED) {
      lines.add("and " + (entities.size() - LISTED) + " more");
    }
    if (!catalog.unknown().isEmpty()) {
      String names = Ascii.truncate(String.join(", ", catalog.unknown()), LINE_LENGTH, "...");
      lines.add("not checked, since only the game knows them: " + names);
    }
    return lines;
  }
}
