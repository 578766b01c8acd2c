package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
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
    assumeOwnKeyboard();
    try (SketchWindow window = SketchWindow.open(sketch(renderer))) {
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

  @ParameterizedTest
  @ValueSource(strings = {"JAVA2D", "P2D"})
  void aPressRightBehindAnotherKeysRepeatIsNotLost(String renderer) {
    try (SketchWindow window = SketchWindow.open(sketch(renderer))) {
      window.launcher().awaitOutput("ready");
      expectBehindRepeats(window, "key x", "+X -X");
      expectBehindRepeats(window, "keydown x keydown z keyup x keyup z", "+X +Z -X -Z");
      expectBehindRepeats(window, "key 50", "+SHIFT -SHIFT");
      expectBehindRepeats(window, "key 108", "+ALT -ALT");
      expectBehindRepeats(window, "keydown 37 sleep 0.1 key x keyup 37", "+CONTROL +X -X -CONTROL");
    }
  }

  /** Such a press of a modifier is worked out from the masks of later events. */
  @Test
  void noModifierSticksBehindARepeatInP2d() {
    assumeOwnKeyboard();
    try (SketchWindow window = SketchWindow.open(sketch("P2D"))) {
      window.launcher().awaitOutput("ready");
      for (String layout : List.of("us", "fr")) {
        run("setxkbmap", layout);
        expect(window, "keydown 108", "+ALT");
        expectBehindRepeats(window, "keyup 108", "-ALT");
      }
      run("setxkbmap", "us", "-option", "caps:ctrl_modifier");
      expectBehindRepeats(window, "keydown 66 sleep 0.1 keyup 66", "+CONTROL -CONTROL");
    } finally {
      run("setxkbmap", "us", "-option", "");
    }
  }

  private static void assumeOwnKeyboard() {
    assumeTrue(
        System.getenv("XAUTHORITY") != null && System.getenv("XAUTHORITY").contains("xvfb-run"),
        "It changes the layout, so it runs only under xvfb-run.");
  }

  /** The stopped sketch reads the keys in one batch with the auto-repeats of a held arrow. */
  private static void expectBehindRepeats(SketchWindow window, String keys, String events) {
    String typed = "keydown Right sleep 1 " + keys + " keyup Right";
    expect(
        window,
        () -> window.launcher().whileStopped(() -> xdotool(typed)),
        "+RIGHT " + events + " -RIGHT");
  }

  private Path sketch(String renderer) {
    return Sketches.tiny(
        folder, "public void settings() { size(200, 150, " + renderer + "); }\n" + SKETCH);
  }

  private static void xdotool(String keys) {
    run(("xdotool " + keys).split(" "));
  }

  private static void expect(SketchWindow window, String keys, String events) {
    expect(window, () -> xdotool(keys), events);
  }

  private static void expect(SketchWindow window, Runnable typing, String events) {
    int before = heard(window).size();
    List<String> wanted = List.of(events.split(" "));
    typing.run();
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
