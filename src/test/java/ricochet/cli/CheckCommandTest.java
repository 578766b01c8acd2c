package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static ricochet.cli.Sketches.launch;
import static ricochet.cli.Sketches.write;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import ricochet.cli.Sketches.Result;

class CheckCommandTest {
  @TempDir Path folder;

  private Path channels(String lines) {
    return write(folder.resolve("mine.yaml"), "channels:\n" + lines);
  }

  @Test
  void eachPairIsResolvedOnceWithoutTheFilesName() {
    Result result =
        launch(
            "check", channels("  ball: {wall: block, ball: overlap}\n  wall: {ball: overlap}\n"));
    assertThat(result.status()).isZero();
    assertThat(result.out().lines().toList())
        .containsExactly(
            "channels (2): ball, wall",
            "ball + ball: overlap",
            "ball + wall: block (wall says overlap; the stronger wins)",
            "every other pair: ignore");
  }

  @Test
  void theDefaultChannelAppearsWhenATableNamesIt() {
    assertThat(launch("check", channels("  ball: {default: block}\n")).out())
        .contains("ball + default: block");
  }

  @Test
  void aSceneIsPrintedAsUnderstoodWithTheTypesThatOnlyTheGameKnows() {
    String entity = "{\"actor\": \"Rock\", \"components\": {\"transform\": {\"X\": \"5\"}}},";
    Path scene = write(folder.resolve("a.JSON"), "{\"entities\": [" + entity.repeat(500) + "]}");
    assertThat(launch("check", scene).out().lines().toList())
        .hasSize(23)
        .startsWith(
            "scene: 500 entities", "{\"id\": 1, \"components\": {\"Transform\": {\"x\": 5}}}")
        .endsWith("and 480 more", "not checked, since only the game knows them: Rock");
  }

  @Test
  void aBadOrMissingFileFailsWithOneMessage() {
    for (Path file : List.of(channels("  ball: {ball: blok}\n"), folder.resolve("none.yaml"))) {
      Result result = launch("check", file);
      assertThat(result.status()).isEqualTo(1);
      assertThat(result.out()).isEmpty();
      assertThat(result.err()).contains(file.toString()).doesNotContain("Exception");
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void namesSurviveALocaleThatKnowsOnlyAscii() {
    ProcessBuilder command =
        Launcher.java(Main.class, List.of("check", channels("  épée: {épée: block}\n").toString()));
    command.environment().put("LC_ALL", "C");
    try (Launcher launcher = new Launcher(command)) {
      assertThat(launcher.awaitExit()).isZero();
      assertThat(launcher.output()).contains("épée + épée: block");
    }
  }
}
