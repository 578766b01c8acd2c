package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RewindTest {
  /** Each step with Right held scores. S saves, and painting takes from random. */
  private static final String SKETCH =
      """
      import ricochet.*;
      import ricochet.actor.*;
      import ricochet.input.*;

      static int setups;
      Game game;
      void setup() {
        size(400, 300, %s);
        game = new Game(this);
        game.spawn(new Runner());
        setups++;
      }
      void draw() { background(0); game.frame(); }
      class Runner extends Actor {
        void tick(float dt) {
          if (input().held(Keys.RIGHT)) state().addScore(%s);
          if (game.stepCount() == 99) println("score=" + state().score(), "setups=" + setups, "luck=" + random(1));
          if (input().pressed(Keys.S)) {
            game.storage().put("saves", game.storage().getInt("saves", 0) + 1);
            game.saveReplay(sketchPath("kept.replay"));
            println("saves=" + game.storage().getInt("saves", 0));
          }
        }
        void paint(PGraphics g) { g.circle(50, 50, random(20)); }
      }
      """;

  @TempDir Path folder;

  @Tag("window")
  @ParameterizedTest
  @ValueSource(strings = {"JAVA2D", "P2D"})
  void aReplayOpensAtAStepComesBackThereUnderNewCodeAndPlaysOnFromAnEarlierOne(String renderer) {
    Path sketch = write(renderer, "1");
    String replay = record(sketch);
    try (SketchWindow window =
        SketchWindow.launchUnfocused(sketch, "--replay", replay, "--from", "100", "--watch")) {
      Launcher launcher = window.launcher();
      launcher.awaitOutput("Opened at step 100");
      String luck = launcher.output().replaceAll("(?s).*(luck=\\S+).*", "$1");
      assertThat(launcher.output()).contains("score=50 setups=1");
      write(renderer, "2");
      launcher.awaitOutput("Reloaded at step 100");
      assertThat(launcher.output()).contains("score=100 setups=1 " + luck);
      window.focus("Tiny");
      window.tap("Left", "Left", "Left", "Return");
      launcher.awaitOutput("Playing on from step 97");
      window.focus("Tiny");
      window.tap("Escape");
      assertThat(launcher.awaitExit()).isZero();
      // The replay held Right to its end, but the player does not.
      assertThat(launcher.output()).contains("score=94 lives");
    }
  }

  @Tag("window")
  @Test
  void aBadEditLeavesTheOldGamePlayingAndAGoodOneSavesNothingTwice() throws IOException {
    Path sketch = write("JAVA2D", "1");
    Path saves = folder.resolve("saves");
    Path kept = sketch.resolve("kept.replay");
    try (SketchWindow window = SketchWindow.open(sketch, "--watch", "--storage", saves + "")) {
      Launcher launcher = window.launcher();
      window.tap("Right", "s");
      launcher.await("a save", () -> kept.toFile().delete());
      write("JAVA2D", "one");
      launcher.awaitOutput("Tiny.pde:16");
      write("JAVA2D", "1 / (setups - 1)");
      launcher.awaitOutput("the old game plays on");
      assertThat(launcher.output()).contains("/ by zero");
      window.tap("s");
      launcher.awaitOutput("saves=2");
      Files.move(saves, folder.resolve("moved"));
      launcher.await("a second save", () -> kept.toFile().delete());
      write("JAVA2D", "3");
      launcher.awaitOutput("Reloaded");
      assertThat(saves).doesNotExist();
      assertThat(kept).doesNotExist();
      window.tap("s");
      launcher.awaitOutput("saves=3");
      assertThat(saves).isNotEmptyDirectory();
      window.tap("F1", "F3");
      launcher.await("a restart", () -> restarts(window));
    }
  }

  @Tag("window")
  @Test
  void anOpenGlSketchOutlivesABadEditAndComesBackFromACrash() {
    Path sketch = write("P2D", "1");
    try (SketchWindow window = SketchWindow.open(sketch, "--watch", "--storage", folder + "/s")) {
      Launcher launcher = window.launcher();
      window.tap("Right", "s");
      launcher.awaitOutput("saves=1");
      write("P2D", "1 / (setups - 1)");
      launcher.awaitOutput("the old game plays on");
      window.focus("Tiny");
      window.tap("s");
      launcher.awaitOutput("saves=2");
      write("P2D", "input().held(Keys.X) ? new int[-1].length : 1");
      launcher.awaitOutput("Reloaded");
      window.focus("Tiny");
      window.down("x");
      window.down("Right");
      launcher.awaitOutput("NegativeArraySize");
      write("P2D", "4");
      launcher.await("a second reload", () -> launcher.output().split("Reloaded").length == 3);
    }
  }

  /** The new copy's window draws on by itself while the copy is discarded, or takes over. */
  @Tag("window")
  @Test
  void anOpenGlCopyThatThrowsAtAnyMomentLeavesTheLauncherWorking() {
    String text =
        """
        import ricochet.*;
        Game game;
        long last;
        int still;
        void setup() { size(200, 150, P2D); game = new Game(this); }
        void draw() {
          game.frame();
          still = game.stepCount() == last ? still + 1 : 0;
          last = game.stepCount();
          if (frameCount == 30) println("ready");
          if (%s) throw new IllegalStateException("boom");
        }
        """;
    Path file = folder.resolve("Tiny/Tiny.pde");
    Sketches.write(file, text.formatted("last < 0"));
    try (Launcher launcher = SketchWindow.launch(file.getParent(), "--watch")) {
      launcher.awaitOutput("ready");
      int answers = 0;
      for (String fault :
          List.of("last >= 0", "last >= 5", "last >= 10", "still == 3", "still == 4", "last < 0")) {
        Sketches.write(file, text.formatted(fault));
        int wanted = ++answers;
        launcher.await(
            "an answer to " + fault,
            () -> launcher.output().split("Reloaded at|Not reloaded", -1).length > wanted);
      }
      assertThat(launcher.output()).contains("Reloaded at").doesNotContain("before finishing");
    }
  }

  @Test
  void flagsThatCannotWorkAreRefused() {
    Path sketch = write("JAVA2D", "1");
    assertThat(Sketches.launch("run", sketch, "--from", 5).err()).contains("Add --replay FILE");
    assertThat(Sketches.launch("run", sketch, "--watch", "--headless").err())
        .contains("--watch is for playing in a window");
    assertThat(Sketches.launch("run", sketch, "--replay", record(sketch), "--from", 121).err())
        .contains("--from is 121, but must be from 0 to 120");
  }

  private static boolean restarts(SketchWindow window) {
    window.tap("r");
    return window.launcher().output().contains("Playing from the start");
  }

  private Path write(String renderer, String points) {
    return Sketches.write(folder.resolve("Tiny/Tiny.pde"), SKETCH.formatted(renderer, points))
        .getParent();
  }

  private String record(Path sketch) {
    String file = folder.resolve("run.replay").toString();
    Sketches.Result run =
        Sketches.launch(
            "run",
            sketch,
            "--headless",
            "--steps",
            120,
            "--keys",
            "51-120:RIGHT",
            "--record",
            file);
    assertThat(run.status()).as(run.err()).isZero();
    return file;
  }
}
