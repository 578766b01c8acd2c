package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static ricochet.cli.Sketches.launch;
import static ricochet.cli.Sketches.tiny;
import static ricochet.cli.Sketches.write;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.cli.Sketches.Result;

class RunCommandTest {
  @TempDir Path folder;

  private static void assertFails(Result result, String... parts) {
    assertThat(result.err()).contains(parts).doesNotContain("picocli");
    assertThat(result.status()).isEqualTo(1);
  }

  @Test
  void aFolderWithAPackageDataTestsAndSpacesRunsWholeOrByItsFile() throws IOException {
    Path sketch = folder.resolve("my games/paint");
    write(sketch.resolve("data/red.txt"), "200");
    write(sketch.resolve("test/Broken.java"), "does not compile");
    write(sketch.resolve("Ink.java"), "package paint; class Ink { static int green = 100; }");
    Path main =
        write(
            sketch.resolve("Main.java"),
            """
            \uFEFFpackage paint;
            public class Main extends processing.core.PApplet {
              public void draw() {
                background(parseInt(loadStrings("red.txt")[0]), Ink.green, frameCount);
              }
            }
            """);
    for (Path target : List.of(sketch, main)) {
      Path shot = folder.resolve("shots").resolve(target.getFileName() + ".png");
      Result result = launch("run", target, "--headless", "--steps", 7, "--screenshot", shot);
      assertThat(result.lastLine())
          .as(result.err())
          .isEqualTo("steps=7 phase=none score=0 lives=0 hash=0000000000000000");
      assertThat(ImageIO.read(shot.toFile()).getRGB(1, 1)).isEqualTo(0xFFC86407);
    }
  }

  @Test
  void aRunEndsAtTheDefaultTheScriptsEndOrExit() {
    Path sketch = tiny(folder, "public void draw() { noLoop(); }");
    assertThat(launch("run", sketch, "--headless").lastLine()).startsWith("steps=600 ");
    assertThat(launch("run", sketch, "--headless", "--keys", "700:A").lastLine())
        .startsWith("steps=700 ");
    assertThat(launch("run", sketch, "--headless", "--keys", "9:ESCAPE").lastLine())
        .startsWith("steps=9 ");
  }

  @ParameterizedTest
  @CsvSource({
    "static, while starting", "Tiny(), while starting", "public void settings(), while starting",
    "public void setup(), while starting", "public void draw(), in step 1",
        "public void keyPressed(), in step 3"
  })
  void aCrashNamesItsMomentAndLine(String member, String moment) {
    Path sketch =
        tiny(
            folder,
            member
                + " { Integer.parseInt(\"boom\"); }"
                + (member.contains("draw") ? "" : "public void draw() {}"));
    assertFails(
        launch("run", sketch, "--headless", "--keys", "3:A"),
        "Tiny crashed " + moment,
        "boom",
        "Tiny.java:2");
  }

  @Test
  void theLastLineFollowsTheKeysAndTheSeed() {
    Path game = Sketches.game(folder, "JAVA2D");
    IntFunction<String> play =
        seed ->
            launch(
                    "run",
                    game,
                    "--headless",
                    "--steps",
                    20,
                    "--seed",
                    seed,
                    "--keys",
                    "18-30:RIGHT 5:100x9+MOUSE_LEFT")
                .lastLine();
    assertThat(play.apply(1))
        .matches("steps=20 phase=playing score=103 lives=3 hash=[0-9a-f]{16}")
        .isEqualTo(play.apply(1))
        .isNotEqualTo(play.apply(2));
  }

  @Test
  void theOverlayDrawsColliders() throws IOException {
    Path shot = folder.resolve("shot.png");
    for (boolean overlay : new boolean[] {false, true}) {
      launch(
          "run",
          Sketches.game(folder, "JAVA2D"),
          "--headless",
          "--steps=1",
          "--overlay=" + overlay,
          "--screenshot",
          shot);
      int[] row = ImageIO.read(shot.toFile()).getRGB(0, 75, 200, 1, null, 0, 200);
      assertThat(Arrays.stream(row).anyMatch(pixel -> pixel != 0xFF000000)).isEqualTo(overlay);
    }
  }

  @Test
  void aCrashInATickFailsTheRun() {
    assertFails(
        launch("run", Sketches.game(folder, "JAVA2D"), "--headless", "--keys", "4:X"),
        "Tiny crashed in step 4",
        "boom",
        "Runner.tick");
  }

  @Test
  void endlessRecursionIsAShortMessage() {
    Result result = launch("run", tiny(folder, "public void draw() { draw(); }"), "--headless");
    assertFails(result, "StackOverflowError");
    assertThat(result.err().lines().count()).isLessThan(40);
  }

  @Test
  void aCompileErrorShowsTheFileAndLine() {
    assertFails(
        launch("run", tiny(folder, "int x = y;")), "does not compile", "Tiny.java:2", "int x = y;");
  }

  @Test
  void aCompileErrorAdvisesNoFlagThatTheLauncherLacks() {
    Path sketch = tiny(folder, "void f() {" + "delay(\"\");\n".repeat(12) + "}");
    assertThat(launch("run", sketch).err()).contains("12 total").doesNotContain(" -X");
  }

  @Test
  void whatIsNotOneSketchIsExplained() {
    assertFails(launch("run", folder), "no .java file");
    assertFails(
        launch("run", write(folder.resolve("Plain.java"), "class Plain {}")),
        "extend processing.core.PApplet");
    assertFails(launch("run", tiny(folder, "Tiny(int x) {}")), "no arguments");
    assertFails(
        launch("run", folder.resolve("Tinny.java")), "Cannot find", "Did you mean \"Tiny.java\"?");
    write(folder.resolve("Other.java"), "class Other extends processing.core.PApplet {}");
    assertFails(launch("run", folder), "several sketches: Other, Tiny");
  }

  @Test
  void aScreenshotThatCannotBeWrittenFailsTheRun() {
    assertFails(
        launch("run", tiny(folder, ""), "--headless", "--screenshot", folder), "Cannot write");
  }

  @Test
  void aBadCommandLineShowsTheUsage() {
    for (Result result : List.of(launch(), launch("run"), launch("run", folder, "--steps", -1))) {
      assertThat(result.status()).isEqualTo(2);
      assertThat(result.err()).contains("Usage:");
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aDeadDisplayMeansHeadlessAndALeftoverThreadIsNoHang() {
    Path sketch =
        tiny(
            folder,
            "public void draw() { text(\"hi\", 9, 9); if (frameCount == 1) new Thread(() -> delay(999_999)).start(); }");
    ProcessBuilder command =
        Launcher.java(Main.class, List.of("run", sketch.toString())).directory(folder.toFile());
    command.environment().put("DISPLAY", ":not-a-display");
    try (Launcher launcher = new Launcher(command)) {
      assertThat(launcher.awaitExit()).as(launcher::output).isZero();
      assertThat(launcher.output()).contains("no display", "tiny-screenshot.png", "steps=600");
      assertThat(folder.resolve("tiny-screenshot.png")).isNotEmptyFile();
    }
  }
}
