package ricochet.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.Game;
import ricochet.motion.CharacterMover;

class MoverSceneTest {
  @Test
  void aCornerNudgeIsSavedOnlyWhenItIsUsed(@TempDir Path folder) {
    Path file = folder.resolve("scene.json");
    Game game = new Game();
    CharacterMover mover = new CharacterMover();
    game.world().create().add(mover);
    game.saveScene(file.toString(), new SceneTypes());
    assertThat(file).content().contains("CharacterMover").doesNotContain("cornerNudge");

    mover.cornerNudge(3.5);
    game.saveScene(file.toString(), new SceneTypes());
    Game other = new Game();
    var loaded = other.loadScene(file.toString(), new SceneTypes());
    assertThat(loaded.get(0).require(CharacterMover.class).cornerNudge()).isEqualTo(3.5f);
  }
}
