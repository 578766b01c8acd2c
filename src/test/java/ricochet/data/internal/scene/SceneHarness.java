package ricochet.data.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import ricochet.Game;
import ricochet.data.SceneTypes;
import ricochet.ecs.Entity;

/** A game to save, a second to load into, and a file between them. */
public abstract class SceneHarness {
  final Game before = new Game();
  public final Game after = new Game();
  public final SceneTypes types = new SceneTypes().add("Guard", Guard::new);
  public Path file;

  @BeforeEach
  void chooseFile(@TempDir Path folder) {
    file = folder.resolve("scene.json");
  }

  public static Path fixture(String name) {
    return Path.of("src/test/resources/ricochet/data", name);
  }

  /** Loads a scene written with single quotes in place of double. */
  List<Entity> load(String json) {
    try {
      Files.writeString(file, json.replace('\'', '"'));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return SceneFile.load(file, after.world(), types);
  }

  public String save(Game game) {
    SceneFile.save(file, game.world(), types);
    return SceneFile.text(file);
  }

  /** Saves one game and loads the other, which must then save to the same text. */
  List<Entity> roundTrip() {
    String saved = save(before);
    List<Entity> loaded = SceneFile.load(file, after.world(), types);
    assertThat(save(after)).isEqualTo(saved);
    return loaded;
  }
}
