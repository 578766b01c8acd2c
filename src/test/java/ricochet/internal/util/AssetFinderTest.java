package ricochet.internal.util;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetFinderTest {
  @TempDir Path root;

  private Path file(String name) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    return Files.createFile(root.resolve(name));
  }

  private Path find(String name) {
    return new AssetFinder(root.resolve("games/pong")).find(name);
  }

  @Test
  void theDataFolderBeatsTheSketchFolderWhichBeatsThoseAbove() throws IOException {
    for (String place : new String[] {"", "games/", "games/pong/", "games/pong/data/"}) {
      Path nearest = file(place + "a.png");
      assertThat(find("a.png")).isEqualTo(nearest);
    }
  }

  @Test
  void anAbsolutePathIsTakenAsItIs() throws IOException {
    Path file = file("elsewhere/a.png");
    assertThat(find(file.toString())).isEqualTo(file);
  }

  @Test
  void aMissingFileRecommendsOnlyTheDataFolderAndTheNearestName() throws IOException {
    file("games/pong/data/Ship.PNG");
    assertThatThrownBy(() -> find("ship.png"))
        .hasMessage(
            "Cannot find \"ship.png\". Did you mean \"Ship.PNG\"? Put it in the sketch's data folder:\n  "
                + root.resolve("games/pong/data/ship.png"));
  }

  @Test
  void aFolderOfThatNameIsPassedOver() throws IOException {
    file("games/pong/data/level/inside");
    Path level = file("games/level");
    assertThat(find("level")).isEqualTo(level);
  }
}
