package breakout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.collision.Contact;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.testing.Contacts;
import ricochet.testing.TestGame;

/** The ball's handler with no world, and then the ball at up to ten million pixels a second. */
class BallTest {
  private final TestGame test = TestGame.start();

  @BeforeEach
  void loadChannels() {
    test.game().loadChannels("channels.yaml");
  }

  @Test
  void twoHitsFromOneSideBounceItOnce() {
    Contact ceiling = mock(Contact.class);
    when(ceiling.normal()).thenReturn(Vec2.of(0, 1));
    Ball ball = new Ball(Vec2.of(100, -300));
    ball.onHit(ceiling);
    ball.onHit(ceiling);
    assertThat(ball.velocity.vector()).isEqualTo(Vec2.of(100, 300));
  }

  @Test
  void theEndOfThePaddleSendsItWide() {
    Ball ball = new Ball(Vec2.of(0, 300));
    ball.onHit(Contacts.between(ball, new Paddle()).point(Court.MIDDLE - 45, 547).contact());
    assertThat(ball.velocity.x()).isLessThan(-200);
    assertThat(ball.velocity.y()).isNegative();
  }

  @Test
  void aWallTiltsAFlatBall() {
    Ball ball = new Ball(Vec2.of(400, 0));
    ball.onHit(Contacts.of(ball).normal(-1, 0).contact());
    assertThat(ball.velocity.y()).isGreaterThan(100);
    assertThat(ball.velocity.speed()).isCloseTo(400, within(0.01f));
  }

  @ParameterizedTest
  @ValueSource(doubles = {300, 3e3, 3e4, 1e6, 1e7})
  void aRowOfBricksTurnsItOnceWhereverItLandsSeamsIncluded(double speed) {
    for (int x = 280; x <= 336; x += 4) {
      for (double slant : new double[] {0, 0.05, -0.7}) {
        test.game().restart();
        for (int column = 0; column < 12; column++) {
          test.spawn(new Brick(0, 2), 28 + column * Brick.WIDTH, 100);
        }
        Vec2 velocity = Vec2.of(slant, -1).withLength(speed);
        Ball ball = test.spawn(new Ball(velocity), x, 200);
        test.stepUntil(() -> ball.velocity.y() > 0, 60);
        test.step(3);

        assertThat(ball.velocity.vector().distanceTo(Vec2.of(velocity.x(), -velocity.y())))
            .as("the error of a bounce from x %d at slant %s", x, slant)
            .isLessThan((float) speed * 1e-5f);
        assertThat(ball.y()).isGreaterThan(120);
        assertThat(test.world().all(Brick.class))
            .hasSize(12)
            .filteredOn(brick -> brick.hitsLeft() == 1)
            .hasSize(1);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {300, 3e3, 3e4, 1e6, 1e7})
  void itNeverLeavesAClosedCourtNorEntersAGirderWhateverThePaddleDoes(double speed) {
    test.spawn(new Court());
    for (int column = 0; column < 12; column++) {
      test.spawn(new Girder(), Court.AREA.left() + (column + 0.5) * Brick.WIDTH, 612);
    }
    Rules.layout(4).build(test.level());
    Paddle paddle = test.spawn(new Paddle());
    List<Ball> balls = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      balls.add(test.spawn(new Ball(Vec2.fromAngle(test.rng().angle()).times(speed)), 360, 400));
    }
    for (int step = 0; step < 300; step++) {
      paddle.slideTo(paddle.x() + test.rng().range(-300, 300));
      test.step();
      for (Ball ball : balls) {
        assertThat(Court.AREA.contains(ball.position())).as("%s", ball.position()).isTrue();
        assertThat(test.collisions().query(Girder.class, Shape.circle(7), ball.position()))
            .isEmpty();
        assertThat((double) ball.velocity.speed()).isBetween(speed * 0.999, speed * 1.001 + 400);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {300, 3e4, 1e7})
  void thePaddleReturnsItAndTheDrainTakesAMiss(double speed) {
    test.spawn(new Court());
    test.spawn(new Paddle());
    Ball returned = test.spawn(new Ball(Vec2.of(0, speed)), Court.MIDDLE, 400);
    Ball missed = test.spawn(new Ball(Vec2.of(0, speed)), 100, 400);
    test.stepUntil(() -> !missed.isAlive(), 60);
    assertThat(returned.isAlive()).isTrue();
    assertThat(returned.velocity.y()).isNegative();
  }
}
