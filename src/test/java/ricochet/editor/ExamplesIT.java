package ricochet.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import ricochet.actor.Actor;
import ricochet.collision.Hit;
import ricochet.collision.OverlapBegin;
import ricochet.collision.OverlapEnd;
import ricochet.input.Keys;
import ricochet.motion.CharacterMover;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;
import ricochet.testing.Recording;
import ricochet.testing.SketchTests;
import ricochet.testing.TestGame;

/** Plays each example of the zip. Their screenshots are left in target/sketchbook. */
class ExamplesIT {
  private static final Path EXAMPLES = Editor.LIBRARY.resolve("examples");

  private TestGame test;
  private String name;

  @Test
  void theseAreAllTheExamples() throws IOException {
    try (Stream<Path> folders = Files.list(EXAMPLES)) {
      assertThat(folders.map(folder -> folder.getFileName().toString()).sorted())
          .containsExactly(
              "Ex0_Flappy",
              "Ex10_Pinball",
              "Ex11_Horde",
              "Ex12_AnyScreen",
              "Ex13_Gamepads",
              "Ex1_Coins",
              "Ex20_Tests",
              "Ex21_PictureAndSound",
              "Ex2_Bounce",
              "Ex3_Triggers",
              "Ex4_Laser",
              "Ex5_Blast",
              "Ex6_LivesAndScore",
              "Ex7_Systems",
              "Ex8_Tiles",
              "Ex9_Billiards");
    }
  }

  @Test
  void coinsIsAWholeGameInThirtyLines() throws Exception {
    assertThat(open("Ex1_Coins").lines()).hasSizeLessThanOrEqualTo(30);
    photograph();
    actors("Coin").forEach(coin -> coin.moveTo(400, 180));

    test.press(Keys.RIGHT).stepUntil(() -> test.state().score() == 20, 30);

    assertThat(actors("Coin")).isEmpty();
  }

  @Test
  void pouredBallsBounceOffThePegs() throws Exception {
    open("Ex2_Bounce");
    Recording<Hit> hits = test.record(Hit.class);
    test.pointAt(322, 50).press(Keys.MOUSE_LEFT).step(120);
    photograph();

    assertThat(hits.count()).isGreaterThan(20);
    assertThat(actors("Ball"))
        .hasSizeGreaterThan(30)
        .anyMatch(ball -> ball.entity().require(Velocity.class).y() < -50);
  }

  @Test
  void waterSlowsThePlayerUntilItLeaves() throws Exception {
    open("Ex3_Triggers");
    Recording<OverlapBegin> begins = test.record(OverlapBegin.class);
    Recording<OverlapEnd> ends = test.record(OverlapEnd.class);

    test.press(Keys.LEFT).stepUntil(() -> begins.count() == 1, 60);
    assertThat(stride(actors("Player").get(0), 20)).isCloseTo(-21, within(0.1f));
    photograph();
    test.release(Keys.LEFT).press(Keys.RIGHT).stepUntil(() -> ends.count() == 1, 60);
    assertThat(stride(actors("Player").get(0), 20)).isCloseTo(60, within(0.1f));
  }

  @Test
  void theLaserPopsTheBalloonThatItIsAimedAt() throws Exception {
    open("Ex4_Laser");
    test.pointAt(530, 285).step(5);
    photograph();
    Actor balloon = actors("Balloon").get(0);
    balloon.moveTo(370, 196);

    test.pointAt(600, 190).stepUntil(() -> !balloon.isAlive(), 40);

    assertThat(test.state().score()).isPositive();
  }

  @Test
  void aBlastSetsOffAChain() throws Exception {
    open("Ex5_Blast");
    assertThat(test.step(30).state().score()).isZero();

    test.pointAt(320, 180).tap(Keys.MOUSE_LEFT).stepUntil(() -> test.state().score() > 12, 200);
    photograph();

    assertThat(actors("Mine")).hasSizeLessThan(90);
  }

  @Test
  void threeRocksEndTheMatchAndSpaceStartsAnother() throws Exception {
    open("Ex6_LivesAndScore");
    for (int lives = 2; lives >= 0; lives--) {
      test.step(62);
      actors("Rock").forEach(rock -> rock.moveTo(rock.x(), Math.min(rock.y(), 60)));
      actors("Rock").get(0).moveTo(320, 320);
      assertThat(test.step().state().lives()).isEqualTo(lives);
    }
    assertThat(test.step().state().isOver()).isTrue();
    photograph();
    assertThat(test.state().score()).isGreaterThan(20);

    test.tap(Keys.SPACE);

    assertThat(test.state().lives()).isEqualTo(3);
    assertThat(test.state().score()).isZero();
  }

  @Test
  void systemsMakeAgeAndPullTheSparks() throws Exception {
    open("Ex7_Systems");
    test.step(200);
    photograph();
    assertThat(test.world().entityCount()).isBetween(600, 1000);

    test.pointAt(40, 100).press(Keys.MOUSE_LEFT).step(40);

    assertThat(test.world().all(Transform.class).stream().mapToDouble(Transform::x).average())
        .hasValueCloseTo(100.0, within(100.0));
  }

  @Test
  void theHeroRunsOverTheHillAndJumpsThroughALedge() throws Exception {
    open("Ex8_Tiles");
    Actor hero = actors("Hero").get(0);
    CharacterMover mover = test.only(CharacterMover.class);
    test.press(Keys.RIGHT).step(68);
    photograph();
    test.stepUntil(mover::isOnWall, 200);
    assertThat(test.state().score()).isEqualTo(3);

    test.release(Keys.RIGHT).press(Keys.LEFT).stepUntil(() -> hero.x() < 470, 60);
    test.release(Keys.LEFT).tap(Keys.UP).step().stepUntil(mover::isGrounded, 90);

    assertThat(hero.y()).isCloseTo(6 * 32 - 14, within(0.1f));
  }

  @Test
  void theLastTargetFadesToANewRoundInAnyWindow() throws Exception {
    open("Ex12_AnyScreen");
    test.resizeWindow(700, 500).step();
    photograph();
    for (Actor target : actors("Target")) {
      test.pointAt((int) target.x(), (int) target.y()).tap(Keys.MOUSE_LEFT);
    }
    assertThat(actors("Target")).isEmpty();
    assertThat(test.level().camera().isShaking()).isTrue();

    test.stepUntil(() -> !test.level().isFading(), 60);

    assertThat(actors("Target")).hasSize(5);
  }

  @Test
  void theTabOfTestsPassesUntilACoinIsWorthLess() throws Exception {
    Path folder = EXAMPLES.resolve("Ex20_Tests");
    String pde =
        Files.readString(folder.resolve("Ex20_Tests.pde"))
            + Files.readString(folder.resolve("Tests.pde"));

    assertThat(SketchTests.run(Editor.build("Ex20_Tests", pde))).isTrue();
    assertThat(SketchTests.run(Editor.build("Cheaper", pde.replace("addScore(10)", "addScore(5)"))))
        .isFalse();
  }

  @Test
  void theBreakScattersTheRack() throws Exception {
    open("Ex9_Billiards");
    test.pointAt(420, 192).tap(Keys.MOUSE_LEFT).step(30);
    photograph();

    assertThat(actors("Ball"))
        .filteredOn(ball -> ball.entity().require(Velocity.class).speed() > 20)
        .hasSizeGreaterThan(3);
  }

  @Test
  void aFlipperSendsTheBallUpTheTable() throws Exception {
    open("Ex10_Pinball");
    Actor ball = actors("Ball").get(0);
    ball.transform().teleport(168, 480);

    test.press(Keys.LEFT).stepUntil(() -> ball.y() < 320, 40);
    photograph();

    assertThat(ball.entity().require(Velocity.class).y()).isNegative();
  }

  @Test
  void aClickBlastsTheHordeBack() throws Exception {
    open("Ex11_Horde");
    Actor hero = actors("Hero").get(0);
    test.pointAt(400, 250).step(240);
    assertThat(actors("Grunt")).anyMatch(it -> it.position().distanceTo(hero.position()) < 25);

    test.tap(Keys.MOUSE_LEFT).step(20);
    photograph();

    assertThat(actors("Grunt")).noneMatch(it -> it.position().distanceTo(hero.position()) < 25);
  }

  /** Starts an example, and returns its text. */
  private String open(String example) throws Exception {
    name = example;
    String pde = Files.readString(EXAMPLES.resolve(name).resolve(name + ".pde"));
    test = TestGame.start(Editor.build(name, pde), EXAMPLES.resolve(name));
    test.step();
    return pde;
  }

  private List<Actor> actors(String type) {
    return test.world().all(Actor.class).stream()
        .filter(actor -> actor.getClass().getSimpleName().equals(type))
        .toList();
  }

  /** Returns how far to the right an actor goes in so many steps. */
  private float stride(Actor actor, int steps) {
    float from = actor.x();
    test.step(steps);
    return actor.x() - from;
  }

  private void photograph() {
    test.screenshot(Editor.SKETCHBOOK.resolve(name + ".png"));
  }
}
