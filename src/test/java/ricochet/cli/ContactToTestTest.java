package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static ricochet.cli.Sketches.launch;
import static ricochet.cli.Sketches.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import processing.core.PApplet;
import ricochet.cli.Sketches.Result;
import ricochet.cli.internal.compile.SketchCompiler;
import ricochet.cli.internal.compile.SketchSources;
import ricochet.input.Keys;
import ricochet.internal.GameAccess;
import ricochet.internal.loop.FrameLoop;
import ricochet.testing.TestGame;

/** The debugger's T key. What it writes is run by the launcher's {@code test} command. */
class ContactToTestTest {
  /** Its text tries to leave a string, a comment and a line. */
  private static final String TAB =
      """
      import ricochet.*; import ricochet.actor.*; import ricochet.collision.*;
      import ricochet.geometry.*; import ricochet.spatial.*;
      static int made;
      int score;
      Game game;
      String odd = "\\"); fail(); /* \\\\u0022 */ #FF0000 %s 1.5 " + (char) 233 + (char) 13 + "\\n";
      void setup() {
        game = new Game(this);
        Ball ball = game.spawn(new Ball(8), 0, 0);
        ball.entity().setName(odd).addTag(odd);
        ball.motto = odd;
        ball.velocity.set(120, 0);
        Test wall = game.spawn(new Test(), 30, 0);
        wall.entity().add(new Velocity()).require(ColliderComponent.class).channel("a\\"b");
        game.onHit(Ball.class, Test.class, (b, t, contact) -> { score += 5; });
      }
      void draw() { game.frame(); }
      enum Mood { CALM, CROSS }
      class Ball extends Actor {
        Velocity velocity = attach(new Velocity());
        float radius;
        String motto = "";
        Mood mood = Mood.CALM;
        PVector last = new PVector();
        ArrayList<Test> met = new ArrayList<Test>();
        Ball(float radius) {
          this.radius = radius;
          made++;
          attach(new ColliderComponent(Shape.circle(radius), "ball").blocks("a\\"b"));
        }
        void onHit(Contact contact) {
          moveBy(contact.normal().times(contact.depth()));
          velocity.set(-120, 0);
          motto += "!";
          mood = Mood.CROSS;
          last.x = x();
          met.add(contact.other(Test.class));
          addTag("hit");
        }
      }
      class Test extends Actor { Test() { attach(new ColliderComponent(Shape.rect(11, 40))); } }
      """;

  @TempDir Path root;

  @Test
  void aTabsContactBecomesATestThatKeepsTextAsTextAndLeavesTheGameAlone() throws Exception {
    Path sketch = write(root.resolve("Odd/Odd.pde"), TAB).getParent();
    Path taken = write(sketch.resolve("test/BallHitsTestTest.pde"), "// mine\n");
    TestGame test = TestGame.start(newSketch(sketch), sketch);
    freezeOn(test, "Ball", "Test");
    long hash = test.game().stateHash();

    test.tap(Keys.T);

    assertThat(test.game().stateHash()).isEqualTo(hash);
    assertThat(test.read(test.sketch(), "made")).isEqualTo(1);
    assertThat(taken).hasContent("// mine");
    assertThat(written(sketch)).containsExactly("BallHitsTest2Test.pde", "BallHitsTestTest.pde");
    assertThat(Files.readString(sketch.resolve("test/BallHitsTest2Test.pde")))
        .contains("test.spawn(new Ball(8f))", ".normal(-1, 0)", ".depth(1.5", "Calls Ball.onHit")
        .contains("testB.entity().add(new Velocity())")
        .contains("assertEquals(5, Odd.this.score)", "assertEquals(Mood.CROSS, ball.mood)");
    passesUntilBroken(sketch, "Odd.pde", "motto += \"!\";");
  }

  @Test
  void watchingTheHandlersChangesNothing() throws Exception {
    Path sketch = write(root.resolve("Odd/Odd.pde"), TAB).getParent();
    TestGame plain = TestGame.start(newSketch(sketch), sketch);
    var copy = plain.sketch().getClass().getDeclaredConstructor();
    TestGame watched = TestGame.start(copy.newInstance(), sketch);
    watched.game().setCollisionOverlay(true);

    assertThat(watched.step(30).game().stateHash()).isEqualTo(plain.step(30).game().stateHash());
    assertThat(watched.readNumber(watched.sketch(), "score")).isEqualTo(5);

    GameAccess.GET.parts(watched.game()).loop.freeze();
    watched.step().tap(Keys.T);
    assertThat(sketch.resolve("test")).as("with no contact selected").doesNotExist();
  }

  @Test
  void aSideThatCannotBeBuiltIsReplayedToItsStepInTheMiddleOfAFrame() throws Exception {
    String anonymous =
        TAB.replace("new Ball(8), 0, 0", "new Ball(8) {}, 0, 0")
            .replace("game.frame();", "game.frame(0.07);");
    Path sketch = write(root.resolve("Odd/Odd.pde"), anonymous).getParent();
    TestGame test = TestGame.start(newSketch(sketch), sketch);
    freezeOn(test, "Ball", "Test");

    test.tap(Keys.T);

    assertThat(written(sketch)).hasSize(2);
    assertThat(Files.readString(sketch.resolve("test").resolve(written(sketch).get(0))))
        .contains("test.replayTo(8);", "test.replayTo(9);", "test.read(")
        .doesNotContain("test.deliver");
    Path replay = sketch.resolve("test").resolve(written(sketch).get(1));
    TestGame again = TestGame.startReplay(newSketch(sketch), sketch, replay).replayTo(9);
    assertThatThrownBy(() -> again.replayTo(8)).hasMessageContaining("cannot stop at step 8");
    assertThat(again.write(again.sketch(), "score", 7).read(again.sketch(), "score")).isEqualTo(7);
    assertThatThrownBy(() -> again.write(again.sketch(), "score", "7"))
        .hasMessageContaining("Cannot set Odd's field \"score\"");
    passesUntilBroken(sketch, "Odd.pde", "mood = Mood.CROSS;");
  }

  /** All of them run with {@code -Dsamples='.*'}. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          breakout   | Ball   | Brick  | true  | Ball.java         | Respond.bounce(transform(), velocity, contact);
          dodge      | Laser  | Rock   | false | ImpactSystem.java | laser.entity().destroy();
          pong       | Ball   | Paddle | true  | Ball.java         | returnFrom(paddle);
          asteroids  | Bullet | Rock   | true  | Bullet.java       | rock.shatter();
          platformer | Hero   | Coin   | false | Coin.java         | state().addScore(10);
          crypt      | Hero   | Pickup | true  | Pickup.java       | give(hero);
          """)
  void aSamplesContactBecomesATestThatNoticesABrokenHandler(
      String name, String a, String b, boolean alone, String file, String statement)
      throws Exception {
    assumeTrue(name.matches(System.getProperty("samples", "breakout|dodge")));
    Path original = Path.of("sketches", name);
    Path sketch = root.resolve(name);
    try (Stream<Path> files = Files.walk(original)) {
      for (Path each : files.filter(f -> !f.startsWith(original.resolve("test"))).toList()) {
        Files.copy(each, sketch.resolve(original.relativize(each)));
      }
    }
    Files.copy(Path.of("channels.yaml"), sketch.resolve("channels.yaml"));
    String main = name + "." + Character.toUpperCase(name.charAt(0)) + name.substring(1);
    PApplet game =
        Class.forName(main).asSubclass(PApplet.class).getDeclaredConstructor().newInstance();
    TestGame test = TestGame.startReplay(game, sketch, original.resolve("test/playthrough.replay"));
    freezeOn(test, a, b);

    test.tap(Keys.T);

    String source = Files.readString(sketch.resolve("test").resolve(written(sketch).get(0)));
    assertThat(source).contains(alone ? "test.deliver(event);" : "test.replayTo(");
    passesUntilBroken(sketch, file, statement);
  }

  private static void passesUntilBroken(Path sketch, String file, String statement)
      throws IOException {
    Result sound = launch("test", sketch, "--timeout", 120);
    assertThat(sound.status()).as(sound.out() + sound.err()).isZero();

    String handler = Files.readString(sketch.resolve(file));
    assertThat(handler).contains(statement);
    write(sketch.resolve(file), handler.replace(statement, ""));
    Result broken = launch("test", sketch, "--timeout", 120);
    assertThat(broken.out()).as(broken.err()).contains("FAILED", "expected: <");
  }

  private static PApplet newSketch(Path folder) throws ReflectiveOperationException {
    return SketchCompiler.compile(SketchSources.of(folder)).constructor().newInstance();
  }

  /** Plays until two classes of the sketch meet, which selects that contact. */
  private static void freezeOn(TestGame test, String a, String b) throws ClassNotFoundException {
    Class<?> sketch = test.sketch().getClass();
    String home =
        sketch.getPackageName().isEmpty() ? sketch.getName() + "$" : sketch.getPackageName() + ".";
    FrameLoop loop = GameAccess.GET.parts(test.game()).loop;
    loop.attended = true;
    ClassLoader classes = sketch.getClassLoader();
    test.game().freezeOn(classes.loadClass(home + a), classes.loadClass(home + b));
    test.stepUntil(loop::isFrozen);
    test.step();
  }

  private static List<String> written(Path sketch) throws IOException {
    try (Stream<Path> files = Files.list(sketch.resolve("test"))) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }
}
