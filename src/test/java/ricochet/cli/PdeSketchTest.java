package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static ricochet.cli.Sketches.launch;
import static ricochet.cli.Sketches.write;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.cli.Sketches.Result;

class PdeSketchTest {
  /** Its size call and its text block span lines, which the preprocessor takes out. */
  private static final String MAIN =
      """
      import ricochet.*;
      import ricochet.actor.*;
      Game game;
      String title = \"""
        two
        lines\""";
      void setup() {
        size(40,
          30);
        game = new Game(this);
        game.spawn(new Bird());
      }
      void draw() { background(#102030); game.frame(); }
      """;

  @TempDir Path root;
  private Path sketch;

  @BeforeEach
  void writeTheMainTab() {
    sketch = root.resolve("Flap");
    write(sketch.resolve("Flap.pde"), MAIN);
  }

  private Result run(String bird) {
    write(sketch.resolve("Bird.pde"), bird);
    return launch("run", sketch, "--headless", "--steps", 3, "--keys", "2:A");
  }

  @Test
  void tabsJavaTabsAndDataRunByTheFolderItsParentOrAnyTab() throws IOException {
    write(sketch.resolve("data/score.txt"), "7");
    write(sketch.resolve("Twice.java"), "class Twice { static int of(int n) { return 2 * n; } }");
    write(sketch.resolve("._Bird.pde"), "\0");
    write(
        sketch.resolve("Bird.pde"),
        "\uFEFFclass Bird extends Actor {\r\n\u00A0 void tick(float dt) {\r\n"
            + "state().addScore(Twice.of(int(loadStrings(\"score.txt\")[0]))); } } // no line end");
    Path shot = root.resolve("shot.png");
    for (Path target : List.of(sketch, root, sketch.resolve("Bird.pde"))) {
      Result result = launch("run", target, "--headless", "--steps", 2, "--screenshot", shot);
      assertThat(result.lastLine()).as(result.err()).contains("score=28");
    }
    assertThat(ImageIO.read(shot.toFile()).getRGB(39, 29)).isEqualTo(0xFF102030);
  }

  @Test
  void aRenamedFolderRecordsAndReplays() {
    Path renamed = root.resolve("my game (2)");
    write(renamed.resolve("2 birds.PDE"), MAIN);
    write(renamed.resolve("1.pde"), "class Bird extends Actor {}");
    Path replay = root.resolve("a.replay");

    Result played = launch("run", renamed, "--headless", "--steps", 4, "--record", replay);

    assertThat(played.status()).as(played.err()).isZero();
    assertThat(launch("run", renamed, "--headless", "--replay", replay).lastLine())
        .isEqualTo(played.lastLine());
  }

  @ParameterizedTest
  @CsvSource({
    "import ricochet.event.*;, @Subscribe",
    "import ricochet.event.Subscribe;, @Subscribe",
    "'', @ricochet.event.Subscribe"
  })
  void theEditorsSubscribeIsHeard(String imports, String annotation) {
    Result result =
        run(
            """
            %s
            class Bird extends Actor {
              void beginPlay() { listen(this); }
              %s void heard(ricochet.input.KeyPress press) {
                state().addScore("ricochet.event.Subscribe".length());
              }
            }
            """
                .formatted(imports, annotation));
    assertThat(result.lastLine()).as(result.err()).contains("score=24");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "void fly() { float f = 0.5 + wings; }|cannot find symbol",
        "import no.such.Thing;|no.such does not exist",
        "int wings = 2|not finished",
        "void fly() {|} is missing",
        "String name = \"Tweety;|quote is not closed",
        "println(1);|outside every function"
      })
  void anErrorNamesItsTabAndShowsItsLine(String line, String message) {
    write(sketch.resolve("Zoo.pde"), "class Zoo {}");
    Result result = run("class Bird extends Actor {}\n\n" + line + "\n");
    assertThat(result.err()).contains("Bird.pde:3: error", "\n" + line + "\n", message);
    assertThat(result.status()).isEqualTo(1);
  }

  @Test
  void theCaretStandsUnderWhatTheAuthorWrote() {
    assertThat(run("class Bird extends Actor { color c = #FF0000 + wings; }").err())
        .contains("wings; }\n" + " ".repeat(47) + "^");
  }

  @Test
  void aTraceNamesEachFramesTabAndLine() {
    write(sketch.resolve("Tools.pde"), "\nint half(int n) {\n  return 2 / n;\n}");
    assertThat(run("class Bird extends Actor {\n  void tick(float dt) { half(0); }\n}").err())
        .containsSubsequence("/ by zero", "(Tools.pde:3)", "(Bird.pde:2)", "(Flap.pde:13)")
        .doesNotContain("at ricochet.", "at processing.");
  }

  @Test
  void soDoesATraceThatTheSketchPrints() {
    PrintStream real = System.err;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setErr(new PrintStream(printed, true, StandardCharsets.UTF_8));
    try {
      run("class Bird extends Actor {\n  Bird() { new Exception().printStackTrace(); }\n}");
    } finally {
      System.setErr(real);
    }
    assertThat(printed.toString(StandardCharsets.UTF_8)).contains("(Bird.pde:2)", "(Flap.pde:11)");
  }

  @Test
  void aSketchWithNoFunctionsRuns() {
    Path still = write(root.resolve("Still/Still.pde"), "size(20, 20);\n\nint x = 1 / int(0.5);");
    assertThat(launch("run", still, "--headless").err()).contains("(Still.pde:3)");
  }

  @Test
  void aJavaSketchKeepsRunningBesideAStrayTab() {
    write(root.resolve("java/Notes.pde"), "not code");
    Sketches.tiny(root.resolve("java"), "");
    assertThat(launch("run", root.resolve("java"), "--headless").status()).isZero();
  }
}
