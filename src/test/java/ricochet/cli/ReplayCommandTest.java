package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static ricochet.cli.Sketches.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.cli.Sketches.Result;

class ReplayCommandTest {
  @TempDir Path folder;

  private static void edit(Path file, String from, String to) throws IOException {
    assertThat(file).content().contains(from);
    Files.writeString(file, Files.readString(file).replace(from, to));
  }

  @Test
  void aRunWithNoSeedReplaysWholeOrInPartUntilTheGameChanges() throws IOException {
    Path sketch = Sketches.game(folder, "JAVA2D");
    Path file = folder.resolve("new folder/run.replay");
    Result recorded =
        launch(
            "run", sketch, "--headless", "--steps", 700, "--keys", "70-99:RIGHT", "--record", file);
    assertThat(recorded.out()).contains("Wrote the replay " + file);

    assertThat(launch("run", sketch, "--headless", "--replay", file).lastLine())
        .isEqualTo(recorded.lastLine())
        .startsWith("steps=700 phase=playing score=30 ");
    assertThat(launch("run", sketch, "--headless", "--replay", file, "--steps", 80).lastLine())
        .startsWith("steps=80 phase=playing score=11 ");
    assertThat(launch("check", file).out()).contains("replay of Tiny", "steps=700 inputs=2");
    assertThat(launch("run", sketch, "--replay", file, "--seed", 1).status()).isEqualTo(2);

    edit(sketch, "moveBy(1, 0)", "moveBy(2, 0)");
    Result changed = launch("run", sketch, "--headless", "--replay", file);
    assertThat(changed.status()).isEqualTo(1);
    assertThat(changed.err())
        .contains("diverged at step 120", "usual causes")
        .doesNotContain("crashed");

    Path renewed = folder.resolve("renewed.replay");
    Result unchecked =
        launch("run", sketch, "--headless", "--replay", file, "--inputs-only", "--record", renewed);
    assertThat(unchecked.lastLine()).startsWith("steps=700 phase=playing score=30 ");
    assertThat(launch("run", sketch, "--headless", "--replay", renewed).lastLine())
        .isEqualTo(unchecked.lastLine());
    assertThat(launch("run", sketch, "--inputs-only").err()).contains("Add --replay");

    edit(file, "sketch Tiny", "sketch Pong");
    Result other = launch("run", sketch, "--headless", "--replay", file);
    assertThat(other.status()).isEqualTo(1);
    assertThat(other.err()).contains("is of \"Pong\", not of \"Tiny\"").hasLineCount(1);
  }

  @Test
  void aCrashSavesAReplayThatCrashesUntilTheGameIsMended() throws IOException {
    Path sketch = Sketches.game(folder, "JAVA2D");
    Path file = folder.resolve("tiny-crash.replay");
    assertThat(launch("run", sketch, "--headless", "--keys", "5-9:RIGHT 120:X").err())
        .contains("Wrote the replay up to the crash to " + file);

    assertThat(launch("run", sketch, "--headless", "--replay", file).err())
        .contains("crashed in step 120", "boom")
        .doesNotContain("Wrote");
    edit(sketch, "throw new IllegalStateException(\"boom\")", "state().addScore(100)");
    assertThat(launch("run", sketch, "--headless", "--replay", file).lastLine())
        .startsWith("steps=120 phase=playing score=105 ");
  }

  @Test
  void aCrashInKeyPressedIsReplayedToo() throws IOException {
    Path sketch = Sketches.game(folder, "JAVA2D");
    Path file = folder.resolve("run.replay");
    edit(
        sketch,
        "Game game;",
        "Game game; public void keyPressed() { if (key == 'q') game.step(-1); }");
    launch("run", sketch, "--headless", "--keys", "9:Q", "--record", file);
    assertThat(file).content().endsWith("end 8 crash\n");
    assertThat(launch("run", sketch, "--headless", "--replay", file).err())
        .contains("Tiny.keyPressed");
  }

  @Test
  void aRecordingThatCannotBeWrittenIsKeptElsewhere() throws IOException {
    Result result =
        launch(
            "run", Sketches.game(folder, "JAVA2D"), "--headless", "--steps", 3, "--record", folder);
    assertThat(result.status()).isEqualTo(1);
    Path spare = Path.of(result.err().replaceFirst("(?s).*Wrote the replay ", "").strip());
    assertThat(launch("check", spare).out()).contains("steps=3 ");
    Files.delete(spare);
  }

  @Tag("window")
  @ParameterizedTest
  @ValueSource(strings = {"JAVA2D", "P2D"})
  void aGamePlayedInAWindowReplaysHeadlessAndInAWindow(String renderer) throws IOException {
    Path sketch = Sketches.game(folder, renderer);
    Path file = folder.resolve("played.replay");
    edit(
        sketch,
        "game.spawn(new Runner(), random(50, 60), 75);",
        "frameRate(23); game.open(place(\"first\"));");
    edit(
        sketch,
        "Game game;",
        """
        Game game;
        ricochet.actor.Level place(String name) {
          return ricochet.actor.Level.of(name, level -> level.spawn(new Runner(), random(50, 60), 75));
        }
        public void keyPressed() {
          if (key == 'p') game.setPaused(!game.isPaused());
          if (key == 'r') game.restart();
          if (key == 'n') game.open(place("second"));
          if (key == 'f') { frameRate(150); game.after(2.2, () -> println("long enough")); }
        }
        """);
    String played;
    try (SketchWindow window = SketchWindow.open(sketch, "--record", file.toString())) {
      window.down("Right");
      window.tap("a", "p", "a", "a", "p", "F3", "F4", "F4", "r", "F3", "a", "n", "f");
      window.launcher().awaitOutput("long enough");
      window.up("Right");
      window.click(100, 20);
      window.tap("space");
      window.launcher().awaitOutput("jumped");
      window.tap("Escape");
      assertThat(window.launcher().awaitExit()).isZero();
      played =
          window
              .launcher()
              .output()
              .lines()
              .filter(line -> line.startsWith("steps="))
              .findFirst()
              .orElseThrow();
    }
    assertThat(played).containsPattern("score=\\d{3}");
    assertThat(launch("run", sketch, "--headless", "--replay", file).lastLine()).isEqualTo(played);
    try (Launcher watched = SketchWindow.launch(sketch, "--replay", file.toString())) {
      assertThat(watched.awaitExit()).as(watched.output()).isZero();
      assertThat(watched.output()).contains(played);
    }
  }
}
