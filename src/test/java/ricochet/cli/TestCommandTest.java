package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static ricochet.cli.Sketches.launch;
import static ricochet.cli.Sketches.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.cli.Sketches.Result;

class TestCommandTest {
  @TempDir Path root;

  /** Writes a sketch with one bird, whose tick is line 5. */
  private Path submission(String name, String tick) {
    return write(
            root.resolve(name).resolve("Flap.pde"),
            """
            import ricochet.*; import ricochet.actor.*;
            Game game;
            void setup() { game = new Game(this); game.spawn(new Bird()); }
            void draw() { game.frame(); }
            class Bird extends Actor { int flaps; void tick(float dt) { %s } }
            """
                .formatted(tick))
        .getParent();
  }

  @Test
  void aJavaSketchsTestsRunWithMockitoAndItsData() {
    Sketches.tiny(root, "public void setup() { new ricochet.Game(this); }");
    write(root.resolve("data/a.txt"), "seven");
    write(
        root.resolve("test/TinyTest.java"),
        """
        import static org.junit.jupiter.api.Assertions.*;
        import org.junit.jupiter.api.*;
        import ricochet.testing.*;
        class TinyTest {
          @Test void fails() { assertEquals(1, 2); }
          @Test void mocks() { assertNull(org.mockito.Mockito.mock(ricochet.Game.class).state()); }
          @Test void reads() { System.out.println(TestGame.start(new Tiny()).sketch().loadStrings("a.txt")[0]); }
          @Disabled @Test void waits() {}
          @Nested class Broken { @BeforeAll static void no() { fail("unready"); } @Test void never() {} }
        }
        """);

    Result result = launch("test", root);

    assertThat(result.out())
        .startsWith("seven")
        .contains("FAILED  TinyTest.fails", "expected: <1> but was: <2>", "(TinyTest.java:5)")
        .contains("passed  TinyTest.mocks", "skipped TinyTest.waits", "2 of 5 tests passed")
        .contains("FAILED  TinyTest.Broken.never", "unready")
        .doesNotContain("at org.junit");
    assertThat(result.status()).isEqualTo(1);
  }

  @Test
  void aTabsJUnitClassesAndTestFunctionsRun() {
    Path sketch = submission("own", "flaps++;");
    write(
        sketch.resolve("Tests.pde"),
        """
        import org.junit.jupiter.api.*; import ricochet.testing.*;
        class BirdTest { @Test void flaps() { Bird b = new Bird(); b.tick(0.1); assert b.flaps == 1; } }
        @Test void testStarts() { TestGame.start(this).only(Bird.class); }
        void testSteps(TestGame test) { assert test.step(2).game() == game; }
        """);

    Result result = launch("test", sketch);

    assertThat(result.out())
        .contains("passed  BirdTest.flaps", "passed  testStarts", "passed  testSteps", "3 of 3");
    assertThat(result.status()).isZero();
  }

  @Test
  void eachBadSubmissionCostsOnlyItsOwnRow() throws IOException {
    Path tests = root.resolve("teacher");
    write(
        tests.resolve("Marks.java"),
        """
        import ricochet.testing.*;
        class Marks {
          @org.junit.jupiter.api.Test void hasABird() { TestGame.startSketch().only("Bird"); }
        }
        """);
    write(
        tests.resolve("Flaps.pde"),
        """
        void testFlaps(ricochet.testing.TestGame test) {
          assert test.step(3).readNumber(test.only("Bird"), "flaps") == 3 : "too few";
        }
        """);
    Path good = submission("good", "flaps++;");
    write(
        good.resolve("Own.pde"), "void testOwn(ricochet.testing.TestGame test) { assert false; }");
    Path csv = root.resolve("grades.csv");

    Result result =
        launch(
            "test",
            submission("exits", "System.exit(0);"),
            submission("typo", "flap++;"),
            submission("greedy", "println(new long[50_000_000].length);"),
            submission("wrong", ""),
            root.resolve("absent"),
            good,
            "--with=" + tests,
            "--memory=64",
            "--csv=" + csv);

    List<String> rows = Files.readString(csv).replace("\"", "").lines().toList();
    assertThat(rows).hasSize(7);
    assertThat(rows.get(0))
        .isEqualTo("sketch,status,passed,failed,total,problem,testFlaps,Marks.hasABird");
    assertThat(rows.get(1))
        .contains("exits,exited,1,1,2,", "in testFlaps")
        .endsWith("failed,passed");
    assertThat(rows.get(2)).contains("typo,does not compile,0,0,2,", "Flap.pde:5: error");
    assertThat(rows.get(3)).contains("greedy,out of memory,1,1,2,");
    assertThat(rows.get(4)).contains("wrong,failed,1,1,2,", "too few");
    assertThat(rows.get(5)).contains("absent,no sketch,0,0,2,");
    assertThat(rows.get(6)).endsWith("good,passed,2,0,2,,passed,passed");
    assertThat(result.out()).contains("no sandbox", "1 of 6 sketches passed");
    assertThat(result.status()).isEqualTo(1);
  }

  @Test
  void aLoopThatPrintsIsStoppedAndItsOutputIsCut() {
    Path sketch = submission("loops", "while (true) println(flaps);");
    write(sketch.resolve("test/T.pde"), "void testStep(ricochet.testing.TestGame t) { t.step(); }");

    Result result = launch("test", sketch, "--timeout", 2);

    assertThat(result.err()).contains("Stopped after 2 s", "--timeout");
    assertThat(result.out()).contains("timed out").hasSizeLessThan(100_000);
  }

  @Test
  void noTestsIsAFailure() {
    Result result = launch("test", submission("none", ""));
    assertThat(result.err()).contains("There are no tests");
    assertThat(result.status()).isEqualTo(1);
    assertThat(launch("test", root, "--with", root.resolve("nowhere")).err())
        .contains("Cannot find a test");
    assertThat(launch("test", root, "--csv", root).status()).isEqualTo(2);
  }
}
