package ricochet.release;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Part of {@code .ci/gate}: each release's games, unedited, play as they were recorded. */
class ReleasedGamesGate {
  static Stream<Arguments> games() {
    return Release.all().stream()
        .flatMap(
            release ->
                release.games().stream()
                    .map(game -> Arguments.of(release + "/" + Release.name(game), game)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("games")
  void compilesAndReachesItsRecordedHashes(String name, Path folder, @TempDir Path scratch)
      throws Exception {
    String game = Release.name(folder);
    String type = game + "." + Character.toUpperCase(game.charAt(0)) + game.substring(1);
    OldGame.play(name, folder, type, folder.resolve("test/playthrough.replay"), scratch);
  }
}
