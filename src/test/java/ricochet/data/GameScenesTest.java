package ricochet.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import processing.core.PApplet;
import ricochet.Game;
import ricochet.actor.Actor;
import ricochet.actor.Level;
import ricochet.testing.TestGame;

/** Scenes as a sketch uses them. */
class GameScenesTest {
  @TempDir Path parent;

  public static class Quarry extends PApplet {
    final SceneTypes types = new SceneTypes().add("Rock", Rock::new);
    Game game;

    class Rock extends Actor {
      int size = 3;
      float room = width;
    }

    @Override
    public void setup() {
      game = new Game(this);
      game.open(Level.of(level -> game.loadScene("start.json", types)));
    }

    @Override
    public void draw() {
      game.frame();
    }
  }

  @Test
  void aLevelLoadsFromAFolderAboveAndSavesIntoData() throws IOException {
    String start = "{\"entities\": [{\"actor\": \"Rock\", \"fields\": {\"size\": 2}}]}";
    Path shared = Files.writeString(parent.resolve("start.json"), start);
    Path folder = Files.createDirectory(parent.resolve("Quarry"));
    Quarry sketch = new Quarry();
    try (TestGame test = TestGame.start(sketch, folder)) {
      Quarry.Rock rock = test.only(Quarry.Rock.class);
      assertThat(rock.size).isEqualTo(2);
      assertThat(rock.room).isEqualTo(sketch.width);

      rock.size = 1;
      sketch.game.saveScene("start.json", sketch.types);
      sketch.game.restart();
      assertThat(test.only(Quarry.Rock.class)).isNotSameAs(rock);
      assertThat(test.only(Quarry.Rock.class).size).isEqualTo(1);
      assertThat(shared).hasContent(start);
      assertThat(folder.resolve("data/start.json")).isRegularFile();
    }
  }
}
