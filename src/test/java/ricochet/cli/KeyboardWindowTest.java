package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real keys, by X11's key codes, under real layouts. */
@Tag("window")
class KeyboardWindowTest {
  private static final String SKETCH =
      """
      ricochet.Game game;
      public void setup() {
        game = new ricochet.Game(this);
        game.input().bindByPosition("up", ricochet.input.Keys.W);
        game.on(ricochet.input.KeyPress.class,
            e -> println("key +" + e.key() + (game.input().pressed("up") ? "=up" : "")));
        game.on(ricochet.input.KeyRelease.class, e -> println("key -" + e.key()));
      }
      public void draw() { game.frame(); if (frameCount == 2) println("ready"); }
      public void keyPressed() { if (key == ' ') { noLoop(); println("still"); } }
      public void focusLost() { super.focusLost(); println("away"); }
      public void mousePressed() { loop(); }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"JAVA2D", "P2D"})
  void keysHoldUpUnderLayoutsAndLostFocus(String renderer) {
    assumeTrue(
        System.getenv("XAUTHORITY") != null && System.getenv("XAUTHORITY").contains("xvfb-run"),
        "It changes the layout, so it runs only under xvfb-run.");
    Path sketch =
        Sketches.tiny(
            folder, "public void settings() { size(200, 150, " + renderer + "); }\n" + SKETCH);
    try (SketchWindow window = SketchWindow.open(sketch)) {
      window.launcher().awaitOutput("ready");
      run("setxkbmap", "fr");
      expect(
          window,
          "key 10 key 13 key 14 key 11",
          "+DIGIT_1 -DIGIT_1 +DIGIT_4 -DIGIT_4 +DIGIT_5 -DIGIT_5 +DIGIT_2 -DIGIT_2");
      expect(window, "key 25", "+Z=up -Z");
      run("setxkbmap", "ru");
      expect(window, "key 25", "+W=up -W");
      expect(window, "keydown 50 keydown 62 keyup 50 key 38 keyup 62", "+SHIFT +A -A -SHIFT");
      run("setxkbmap", "us");
      expect(window, "key 108", "+ALT -ALT");
      expect(
          window,
          "key 77 keydown 80 keydown 50 keyup 80 keyup 50 key 77",
          "+NUMPAD_8 +SHIFT -NUMPAD_8 -SHIFT");

      window.down("space");
      window.launcher().awaitOutput("still");
      run("xdotool", "search", "--maxdepth", "0", "--name", "", "windowfocus");
      window.launcher().awaitOutput("away");
      window.up("space");
      window.click(2, 2);
      window.launcher().awaitOutput("key -SPACE");
    } finally {
      run("setxkbmap", "us");
    }
  }

  private static void expect(SketchWindow window, String keys, String events) {
    int before = heard(window).size();
    List<String> wanted = List.of(events.split(" "));
    run(("xdotool " + keys).split(" "));
    window.launcher().await(events, () -> heard(window).size() >= before + wanted.size());
    assertThat(heard(window).stream().skip(before)).containsExactlyElementsOf(wanted);
  }

  private static List<String> heard(SketchWindow window) {
    return window
        .launcher()
        .output()
        .lines()
        .filter(line -> line.startsWith("key ") && !line.matches(".*MOUSE_LEFT"))
        .map(line -> line.substring("key ".length()))
        .toList();
  }

  private static void run(String... command) {
    try (Launcher tool = new Launcher(new ProcessBuilder(command))) {
      assertThat(tool.awaitExit()).as(tool::output).isZero();
    }
  }
}
