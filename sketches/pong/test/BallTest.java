package pong;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import org.junit.jupiter.api.Test;
import ricochet.collision.Contact;
import ricochet.geometry.Vec2;
import ricochet.testing.Contacts;

/** The ball's handler and the bot's aim, with no world. */
class BallTest {
  private final Ball ball = new Ball();

  @Test
  void aCushionReflectsIt() {
    Contact cushion = mock(Contact.class);
    when(cushion.normal()).thenReturn(Vec2.of(0, -1));
    when(cushion.depth()).thenReturn(2f);
    ball.velocity.set(300, 100);
    ball.onHit(cushion);
    assertThat(ball.velocity.vector()).isEqualTo(Vec2.of(300, -100));
    assertThat(ball.y()).isEqualTo(-2);
  }

  @Test
  void theMiddleOfAPaddleReturnsItStraightAndFaster() {
    ball.velocity.set(-400, 300);
    ball.onHit(Contacts.between(ball, new Paddle(Side.LEFT)).normal(1, 0).contact());
    assertThat(ball.velocity.vector()).isEqualTo(Vec2.of(545, 0));
  }

  @Test
  void theTopOfAPaddleReturnsItUpwardsAtNoMoreThanTopSpeed() {
    ball.moveTo(0, -40);
    ball.velocity.set(Ball.TOP_SPEED, 0);
    ball.onHit(Contacts.between(ball, new Paddle(Side.RIGHT)).normal(-1, 0).contact());
    assertThat(ball.velocity.x()).isNegative();
    assertThat(ball.velocity.y()).isLessThan(-700);
    assertThat(ball.velocity.speed()).isCloseTo(Ball.TOP_SPEED, within(0.01f));
  }

  @Test
  void theBotForeseesABounce() {
    ball.moveTo(500, 210); // 100 pixels short of touching the top cushion.
    ball.velocity.set(300, -300);
    assertThat(Bot.arrival(ball, 800)).isEqualTo(310);
  }
}
