package __package__;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import org.junit.jupiter.api.Test;
import ricochet.collision.Contact;
import ricochet.geometry.Vec2;

/** A handler on its own: no window and no world. */
class BallTest {
  @Test
  void itLeavesAWallAndTurnsBack() {
    Ball ball = new Ball();
    ball.velocity.set(100, 50);
    Contact wall = mock(Contact.class);
    when(wall.normal()).thenReturn(Vec2.of(-1, 0));
    when(wall.depth()).thenReturn(2f);

    ball.onHit(wall);

    assertEquals(Vec2.of(-100, 50), ball.velocity.vector());
    assertEquals(-2, ball.x(), 0.01);
  }
}
