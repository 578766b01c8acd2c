package breakout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import ricochet.GameOptions;
import ricochet.actor.Phase;
import ricochet.input.Keys;
import ricochet.testing.TestGame;

/** Rounds and power-ups, played through the test kit. */
class RulesTest {
  private final TestGame test = TestGame.start(new GameOptions().withScreen(960, 600));

  @BeforeEach
  void startTheFirstRound() {
    Breakout.load(test.game());
    test.tap(Keys.ENTER).step();
  }

  @Test
  void aStreakMultipliesThePointsUpToFiveTimes() {
    Brick.Broken brick = mock(Brick.Broken.class);
    when(brick.points()).thenReturn(10);
    Rules rules = new Rules(1);
    for (int i = 0; i < 6; i++) {
      rules.score(brick);
    }
    assertThat(rules.state().score()).isEqualTo(10 + 20 + 30 + 40 + 50 + 50);
  }

  @Test
  void theBallRidesThePaddleUntilItIsServed() {
    Ball ball = test.only(Ball.class);
    test.press(Keys.LEFT).step(60).release(Keys.LEFT).step(60);
    assertThat(ball.x()).isEqualTo(Court.AREA.left() + Paddle.NARROW / 2);
    test.pointAt(500, 300).step();
    assertThat(ball.x()).isCloseTo(500, within(0.01f));
    test.tap(Keys.SPACE).stepUntil(() -> test.state().score() == 10, 120);
  }

  @Test
  void aPauseFreezesTheBall() {
    Ball ball = test.tap(Keys.SPACE).tap(Keys.P).only(Ball.class);
    float y = ball.y();
    test.step(30);
    assertThat(ball.y()).isEqualTo(y);
    test.tap(Keys.P).step();
    assertThat(ball.y()).isLessThan(y);
  }

  @Test
  void onlyTheLastOfSeveralBallsCostsALife() {
    test.tap(Keys.SPACE).step(10);
    feed(PowerUp.Kind.MULTI);
    assertThat(balls()).hasSize(3);
    drop(balls().get(0));
    drop(balls().get(0));
    assertThat(test.state().lives()).isEqualTo(3);
    drop(balls().get(0));
    assertThat(test.state().lives()).isEqualTo(2);
  }

  @Test
  void multiBallHasALimit() {
    test.tap(Keys.SPACE).step(10);
    for (int i = 0; i < 5; i++) {
      feed(PowerUp.Kind.MULTI);
    }
    assertThat(balls()).hasSizeBetween(PowerUp.MOST_BALLS - 1, PowerUp.MOST_BALLS);
  }

  @Test
  void aWidePaddleShrinksAgain() {
    feed(PowerUp.Kind.WIDE);
    assertThat(test.step(60).only(Paddle.class).width()).isEqualTo(Paddle.WIDE);
    assertThat(test.step(720).only(Paddle.class).width()).isEqualTo(Paddle.NARROW);
  }

  @Test
  void aBurningBallGoesThroughEveryRow() {
    Ball ball = test.tap(Keys.SPACE).only(Ball.class);
    feed(PowerUp.Kind.FIRE);
    test.stepUntil(() -> ball.velocity.y() > 0);
    assertThat(ball.y()).isLessThan(40);
    assertThat(test.state().score()).isGreaterThanOrEqualTo(150);
  }

  @Test
  void otherCapsulesSlowTheBallAndGiveALife() {
    test.tap(Keys.SPACE);
    feed(PowerUp.Kind.SLOW);
    feed(PowerUp.Kind.LIFE);
    assertThat(test.only(Ball.class).velocity.speed()).isCloseTo(260, within(0.01f));
    assertThat(test.state().lives()).isEqualTo(4);
  }

  @Test
  void threeMissesEndTheGameAndSpaceStartsAnother() {
    for (int i = 0; i < 3; i++) {
      drop(test.tap(Keys.SPACE).only(Ball.class));
    }
    assertThat(test.state().phase()).isEqualTo(Phase.OVER);
    assertThat(test.tap(Keys.SPACE).state().phase()).isEqualTo(Phase.PLAYING);
    assertThat(test.state().lives()).isEqualTo(3);
  }

  @Test
  void aPlayerWhoFollowsTheBallClearsEveryLayoutAndKeepsTheScore() {
    int score = 0;
    for (int round = 1; round <= Layout.ALL.size(); round++) {
      assertThat(test.level().name()).isEqualTo("round " + round);
      assertThat(test.state().score()).isGreaterThanOrEqualTo(score);
      Rules rules = test.level().mode(Rules.class);
      for (int step = 0; step < 30_000 && !rules.isCleared(); step++) {
        float x = balls().stream().max(Comparator.comparingDouble(Ball::y)).orElseThrow().x();
        test.pointAt((int) (x + test.rng().range(-35, 35)), 300).tap(Keys.SPACE);
      }
      assertThat(rules.isCleared()).isTrue();
      score = test.state().score();
      test.step(121);
    }
  }

  @Test
  void theWholeSketchDrawsItsTitleAndItsCourt() {
    try (TestGame sketch = TestGame.start(new Breakout())) {
      assertThat(sketch.step().screenshot().getRGB(90, 320)).isEqualTo(Palette.INK);
      sketch.tap(Keys.SPACE).game().step(60);
      assertThat(sketch.step().screenshot().getRGB(90, 320)).isEqualTo(Palette.PAPER);
      assertThat(sketch.screenshot().getRGB(52, 204)).isEqualTo(Palette.BLUE);
    }
  }

  private void feed(PowerUp.Kind kind) {
    test.spawn(new PowerUp(kind), test.only(Paddle.class).position());
    test.step();
  }

  private void drop(Ball ball) {
    ball.transform().teleport(100, Court.DRAIN_Y);
    test.step();
  }

  private List<Ball> balls() {
    return test.world().all(Ball.class);
  }
}
