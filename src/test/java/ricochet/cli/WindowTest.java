package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static ricochet.cli.Sketches.tiny;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("window")
class WindowTest {
  /** X's name for a key, then ours. */
  private static final List<String> KEYS =
      List.of(
          "w W",
          "7 DIGIT_7",
          "space SPACE",
          "Return ENTER",
          "Right RIGHT",
          "apostrophe QUOTE",
          "grave BACKQUOTE",
          "F1 F1",
          "F12 F12",
          "Delete DELETE",
          "Home HOME",
          "End END",
          "Prior PAGE_UP",
          "Next PAGE_DOWN",
          "Insert INSERT",
          "Tab TAB",
          "BackSpace BACKSPACE",
          "Shift_L SHIFT",
          "Control_L CONTROL",
          "Alt_L ALT",
          "Super_L META",
          "comma COMMA",
          "period PERIOD",
          "slash SLASH",
          "backslash BACKSLASH",
          "semicolon SEMICOLON",
          "minus MINUS",
          "equal EQUALS",
          "bracketleft LEFT_BRACKET",
          "bracketright RIGHT_BRACKET",
          "KP_Add NUMPAD_ADD",
          "KP_Divide NUMPAD_DIVIDE");

  @TempDir Path folder;

  private Path sketch(String renderer, String members) {
    return tiny(folder, "public void settings() { size(200, 150, " + renderer + "); }\n" + members);
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA2D", "P2D"})
  void realKeysHaveTheSameNamesInEachRenderer(String renderer) {
    Path sketch =
        sketch(
            renderer,
            """
            public void draw() { background(0, 0, 255); if (frameCount == 2) println("ready"); }
            public void keyPressed() {
              println("key " + ricochet.input.internal.KeyCodes.key(keyCode, key, g.isGL()));
            }
            """);
    try (SketchWindow window = SketchWindow.open(sketch)) {
      window.launcher().awaitOutput("ready");
      assertThat(window.screenshot(folder.resolve("shot.png")).getRGB(100, 75))
          .isEqualTo(0xFF0000FF);
      window.tap(
          KEYS.stream().map(pair -> pair.substring(0, pair.indexOf(' '))).toArray(String[]::new));
      window.tap("shift+1", "shift+slash", "Escape");
      assertThat(window.launcher().awaitExit()).isZero();
      assertThat(
              window
                  .launcher()
                  .output()
                  .lines()
                  .filter(line -> line.startsWith("key "))
                  .map(line -> line.substring(4))
                  .toList())
          .startsWith(
              KEYS.stream()
                  .map(pair -> pair.substring(pair.indexOf(' ') + 1))
                  .toArray(String[]::new))
          .endsWith("SHIFT", "DIGIT_1", "SHIFT", "SLASH", "ESCAPE");
    }
  }

  @ParameterizedTest
  @CsvSource({"JAVA2D, loop()", "P2D, loop()", "JAVA2D, noLoop()"})
  void stepsKeysAndScreenshotWorkInAWindow(String renderer, String looping) throws IOException {
    Path sketch =
        sketch(
            renderer,
            "int presses; public void keyPressed() { presses++; redraw(); }"
                + "public void draw() { background(presses, 0, 0); "
                + looping
                + "; }");
    Path shot = folder.resolve("shot.png");
    try (Launcher launcher =
        SketchWindow.launch(
            sketch, "--steps", "60", "--keys", "2-6/2:A", "--screenshot", shot.toString())) {
      assertThat(launcher.awaitExit()).as(launcher::output).isZero();
      assertThat(launcher.output()).contains("steps=60 ");
      assertThat(ImageIO.read(shot.toFile()).getRGB(9, 9)).isEqualTo(0xFF030000);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA2D", "P2D"})
  void aScriptedWindowEndsWithTheHeadlessHash(String renderer) {
    Path game = Sketches.game(folder, renderer);
    String headless =
        Sketches.launch("run", game, "--headless", "--steps=30", "--seed=1", "--keys=5-9:RIGHT")
            .lastLine();
    assertThat(headless).contains("score=5 ");
    try (Launcher launcher =
        SketchWindow.launch(game, "--steps=30", "--seed=1", "--keys=5-9:RIGHT")) {
      assertThat(launcher.awaitExit()).as(launcher::output).isZero();
      assertThat(launcher.output()).contains(headless);
    }
  }

  @ParameterizedTest
  @CsvSource({"JAVA2D, Escape, 0, phase=playing", "P2D, x, 1, boom"})
  void realKeysPlayAGameAndEndIt(String renderer, String lastKey, int status, String message) {
    try (SketchWindow window = SketchWindow.open(Sketches.game(folder, renderer))) {
      window.down("space");
      window.launcher().awaitOutput("jumped");
      window.tap(lastKey);
      assertThat(window.launcher().awaitExit()).isEqualTo(status);
      assertThat(window.launcher().output()).contains(message).containsOnlyOnce("jumped");
    }
  }

  @Test
  void endingTheProcessIsNoCrash() {
    String draw = "public void draw() { if (frameCount == 9) println(\"ready\"); }";
    try (Launcher launcher = SketchWindow.launch(sketch("P2D", draw))) {
      launcher.awaitOutput("ready");
      launcher.interrupt();
      launcher.awaitExit();
      assertThat(launcher.output()).doesNotContain("crashed");
    }
  }

  @ParameterizedTest
  @CsvSource({"JAVA2D, setup", "JAVA2D, draw", "JAVA2D, keyPressed", "P2D, setup", "P2D, draw"})
  void aCrashEndsTheRun(String renderer, String method) {
    Path sketch =
        sketch(
            renderer,
            "public void "
                + method
                + "() { throw new AssertionError(\"boom\"); }"
                + (method.equals("draw") ? "" : "public void draw() {}"));
    try (Launcher launcher = SketchWindow.launch(sketch, "--keys", "3:A")) {
      assertThat(launcher.awaitExit()).isEqualTo(1);
      assertThat(launcher.output()).contains("Tiny crashed", "boom", "Tiny.java:3");
    }
  }
}
