package __package__;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import ricochet.input.Keys;
import ricochet.testing.TestGame;

/** The game played by the test kit: real steps and keys, and no window. */
class __Name__Test {
  @Test
  void returningTheBallScores() {
    TestGame test = TestGame.start(Rules.COURT);
    Ball ball = test.only(Ball.class);
    ball.velocity.set(0, 600);

    test.stepUntil(() -> test.state().score() == 1, 60);

    assertTrue(ball.velocity.y() < 0);
  }

  @Test
  void theThirdMissEndsTheMatchAndSpaceStartsAnother() {
    TestGame test = TestGame.start(new __Name__());

    test.press(Keys.LEFT).stepUntil(() -> test.state().isOver());
    test.tap(Keys.SPACE);

    assertEquals(3, test.state().lives());
  }
}
