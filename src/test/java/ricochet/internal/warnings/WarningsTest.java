package ricochet.internal.warnings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.Game;
import ricochet.actor.Actor;
import ricochet.actor.Level;
import ricochet.cli.internal.compile.SketchCompiler;
import ricochet.cli.internal.compile.SketchSources;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.geometry.Shape;
import ricochet.testing.TestGame;

class WarningsTest {
  private final PrintStream realErrors = System.err;
  private final ByteArrayOutputStream errors = new ByteArrayOutputStream();

  @TempDir Path root;

  static class Hero extends Actor {
    final ColliderComponent body = attach(new ColliderComponent(Shape.circle(5), "hero"));
  }

  static class Gem extends Actor {
    final ColliderComponent body = attach(new ColliderComponent(Shape.circle(5), "gem"));
  }

  static class Shot extends Actor {
    Shot(String target) {
      attach(new ColliderComponent(Shape.circle(1), "shot").overlaps(target));
    }
  }

  static class Hitter extends Hero {
    @Override
    public void onHit(Contact contact) {}
  }

  static class Walker extends Hero {
    float x;
    float y;
    boolean moves;

    @Override
    public void tick(float dt) {
      x++;
      moveTo(moves ? x : 50, 50);
    }
  }

  /** {@code says} is null for a game that is right. */
  record Case(String name, String says, Consumer<Game> play) {
    @Override
    public String toString() {
      return name;
    }
  }

  @BeforeEach
  void captureErrors() {
    System.setErr(new PrintStream(errors, true, UTF_8));
  }

  @AfterEach
  void releaseErrors() {
    System.setErr(realErrors);
  }

  private List<String> printed() {
    return errors.toString(UTF_8).lines().toList();
  }

  /** Spawns a hero and a gem with a handler for their overlap, and returns the hero's collider. */
  private static ColliderComponent pair(Game game) {
    game.spawn(new Gem());
    game.onOverlap(Hero.class, Gem.class, (hero, gem, contact) -> {});
    return game.spawn(new Hero()).body;
  }

  private static ColliderComponent hitter(Game game) {
    game.spawn(new Gem());
    return game.spawn(new Hitter()).body.overlaps("gem");
  }

  private static void restartLater(Game game) {
    game.spawn(new Hero());
    game.step(5);
    game.restart();
  }

  private static void everyFrame(Game game, Runnable code) {
    for (int i = 0; i < 50; i++) {
      code.run();
      game.step(2);
    }
  }

  static Stream<Case> games() {
    return Stream.of(
        new Case("no channel named", "overlaps(\"gem\") on Hero's", WarningsTest::pair),
        new Case("another channel named", "overlaps(\"gem\")", game -> pair(game).overlaps("rock")),
        new Case("blocks for onOverlap", "Use onHit", game -> pair(game).blocks("gem")),
        new Case("a capital", "\"Gem\" and \"gem\"", game -> pair(game).overlaps("Gem")),
        new Case("a pair that meets", null, game -> pair(game).overlaps("gem")),
        new Case("a shield", null, game -> pair(game).ignores("gem")),
        new Case(
            "only the enemy has shot",
            null,
            game -> {
              game.spawn(new Gem());
              game.spawn(new Shot("hero"));
              game.onOverlap(Shot.class, Gem.class, (shot, gem, contact) -> {});
            }),
        new Case(
            "gone before the survey", null, game -> pair(game).overlaps("gem").entity().destroy()),
        new Case("onHit for an overlap", "Rename it onOverlapBegin", WarningsTest::hitter),
        new Case("onHit for walls to come", null, game -> hitter(game).blocks("wall")),
        new Case(
            "onHit, and a handler for the overlap",
            null,
            game -> {
              hitter(game);
              game.onOverlap(Hero.class, Gem.class, (hero, gem, contact) -> {});
            }),
        new Case("own x and y", "Walker has fields x and y", game -> game.spawn(new Walker())),
        new Case("own x and y, applied", null, game -> game.spawn(new Walker()).moves = true),
        new Case(
            "a handler each frame",
            "for Hero and Gem is added to Game",
            game -> everyFrame(game, () -> game.onHit(Hero.class, Gem.class, (a, b, c) -> {}))),
        new Case(
            "a timer each frame",
            "every(...)",
            game -> everyFrame(game, () -> game.every(1, () -> {}))),
        new Case(
            "a timer for each actor",
            null,
            game -> everyFrame(game, () -> game.spawn(new Gem()).every(1, () -> {}))),
        new Case(
            "a handler that is ended",
            null,
            game -> everyFrame(game, () -> game.on(String.class, text -> {}).cancel())),
        new Case(
            "a restart after setup",
            "restart() removed what setup() spawned (Hero)",
            WarningsTest::restartLater),
        new Case(
            "a restart that spawns again",
            null,
            game -> {
              restartLater(game);
              game.spawn(new Gem());
            }),
        new Case(
            "a restart that spawns later",
            null,
            game -> {
              restartLater(game);
              game.after(1, () -> game.spawn(new Hero()));
            }),
        new Case(
            "open after spawn",
            "open() removed what was spawned before it (Hero)",
            game -> {
              game.spawn(new Hero());
              game.open(Level.of(level -> {}));
            }),
        new Case(
            "open after a title",
            null,
            game -> {
              game.spawn(new Hero());
              game.step(1);
              game.open(Level.of(level -> {}));
            }));
  }

  @ParameterizedTest
  @MethodSource("games")
  void aMistakeIsToldOnceAndChangesNothing(Case each) {
    long unwarned = play(each, false);
    assertThat(printed()).isEmpty();
    assertThat(play(each, true)).isEqualTo(unwarned);
    if (each.says == null) {
      assertThat(printed()).isEmpty();
    } else {
      assertThat(printed()).singleElement().asString().startsWith("Warning: ").contains(each.says);
    }
  }

  private static long play(Case each, boolean warnings) {
    Game game = new Game();
    game.setWarnings(warnings);
    each.play.accept(game);
    game.step(200);
    return game.stateHash();
  }

  @Test
  void theOverlayListsThemUntilTheyAreSwitchedOff() {
    TestGame test = TestGame.start();
    pair(test.game());
    int plain = test.step().screenshot().getRGB(638, 2);
    assertThat(test.step(40).screenshot().getRGB(638, 2)).isEqualTo(plain);
    test.game().setCollisionOverlay(true);
    assertThat(test.step().screenshot().getRGB(638, 2)).isNotEqualTo(plain);
    test.game().setWarnings(false);
    assertThat(test.step().screenshot().getRGB(638, 2)).isEqualTo(plain);
  }

  @Test
  void onCollisionIsAnsweredWithBothHooks() {
    class Ship extends Actor {
      @SuppressWarnings("unused") // That is the mistake.
      void onCollision(Actor other) {}
    }
    assertThatThrownBy(Ship::new)
        .hasMessageContainingAll("onOverlapBegin(Contact", "onHit(Contact");
  }

  private List<String> warningsOf(String code) throws Throwable {
    String head = "import ricochet.*; import ricochet.actor.*;\nGame game;\n";
    Files.writeString(root.resolve("Lesson.pde"), head + code);
    TestGame.start(SketchCompiler.compile(SketchSources.of(root)).newInstance()).step(60);
    return printed();
  }

  @Test
  void habitsFromProcessingAreToldFromTheirRightUses() throws Throwable {
    assertThat(
            warningsOf(
                """
                Driven driven = new Driven();
                void setup() {
                  size(40, 40); rectMode(CENTER); game = new Game(this);
                  Actor[] cast = {
                    new Idle(), driven, new Clock(), new Blink(), new Film(), new Box(), new Tidy()};
                  for (Actor actor : cast) game.spawn(actor);
                }
                void draw() { if (frameCount > 5) game.frame(); new Driver().run(); }
                class Driver { long big = 1L << 40; void run() { driven.update(); } }
                class Idle extends Actor { void update() {} void display() {} }
                class Driven extends Actor { void update() {} }
                class Clock extends Actor { void tick(float dt) { moveTo(frameCount, 0); } }
                class Blink extends Actor { void tick(float dt) {} void paint(PGraphics g) { fill(frameCount); } }
                class Film extends Actor { int frameCount; void tick(float dt) { frameCount++; } }
                class Box extends Actor { void paint(PGraphics g) { g.rect(0, 0, 9, 9); } }
                class Tidy extends Actor { void paint(PGraphics g) { rectMode(CENTER); rect(0, 0, 9, 9); } }
                """))
        .satisfiesExactly(
            line -> assertThat(line).contains("Idle.update() is never called", "tick(float dt)"),
            line -> assertThat(line).contains("Idle.display() is never", "paint(PGraphics g)"),
            line -> assertThat(line).contains("Clock goes by frameCount", "stepCount()"),
            line -> assertThat(line).contains("rectMode(...) does not reach Box.paint"));
  }

  @Test
  void aSketchThatNeverCallsFrameIsTold() throws Throwable {
    assertThat(warningsOf("void setup() { game = new Game(this); }\nvoid draw() {}"))
        .singleElement()
        .asString()
        .contains("never calls game.frame()");
  }
}
