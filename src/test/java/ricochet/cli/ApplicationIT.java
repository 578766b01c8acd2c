package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The packaged launcher exports a sample, which then plays its recorded game with no Java. */
@EnabledOnOs(OS.LINUX)
class ApplicationIT {
  @TempDir Path home;

  private static void succeeds(ProcessBuilder command, String output) {
    try (Launcher run = new Launcher(command)) {
      assertThat(run.awaitExit()).as(run.output()).isZero();
      assertThat(run.output()).contains(output);
    }
  }

  @Test
  void anApplicationCanBeMovedAndHasEachLibraryAsAJar() throws IOException {
    String made = home.resolve("made").toString();
    succeeds(
        new ProcessBuilder(
            Launcher.JAVA,
            "-jar",
            "target/ricochet-all.jar",
            "export",
            "sketches/dodge",
            "--app",
            made),
        "bin/Dodge");
    Path app = Files.move(Path.of(made), home.resolve("my game"));
    String replay = Path.of("sketches/dodge/test/playthrough.replay").toAbsolutePath().toString();
    ProcessBuilder play =
        new ProcessBuilder(
            app.resolve("bin/Dodge").toString(),
            "--headless",
            "--replay",
            replay,
            "--steps",
            "120");
    play.directory(home.toFile()).environment().clear();

    succeeds(play, "steps=120 phase=");
    assertThat(app.resolve("lib/app").toFile().list())
        .contains("game.jar", "processing-core.jar")
        .doesNotContain("jogl-and-gluegen.jar");
    assertThat(app.resolve("third-party/THIRD-PARTY.txt"))
        .content()
        .contains("Processing core", "SnakeYAML", "Java runtime");
    assertThat(app.resolve("lib/runtime/legal/java.base")).isNotEmptyDirectory();
  }
}
