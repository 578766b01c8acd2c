package ricochet.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import ricochet.collision.Contact;
import ricochet.geometry.Vec2;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

class RespondTest {
  private final Transform transform = new Transform(10, 10);
  private final Velocity velocity = new Velocity(30, 40);
  private final Contact floor = mock(Contact.class);

  @BeforeEach
  void twoPixelsIntoAFloor() {
    when(floor.normal()).thenReturn(Vec2.of(0, -1));
    when(floor.depth()).thenReturn(2f);
  }

  @Test
  void pushOutMovesAlongTheNormalByTheDepth() {
    Respond.pushOut(transform, floor);
    assertThat(transform.position()).isEqualTo(Vec2.of(10, 8));
  }

  @Test
  void bounceReflectsOnceHoweverOftenItIsCalled() {
    Respond.bounce(transform, velocity, floor);
    assertThat(transform.position()).isEqualTo(Vec2.of(10, 8));
    Respond.bounce(transform, velocity, floor);
    assertThat(velocity.vector()).isEqualTo(Vec2.of(30, -40));
  }

  @Test
  void restitutionScalesOnlyTheSpeedIntoTheSurface() {
    Respond.bounce(transform, velocity, floor, 0.5);
    assertThat(velocity.vector()).isEqualTo(Vec2.of(30, -20));
  }

  @Test
  void slideKeepsTheSpeedAlongTheSurface() {
    Respond.slide(transform, velocity, floor);
    assertThat(velocity.vector()).isEqualTo(Vec2.of(30, 0));
  }

  @Test
  void stopHaltsOnlyWhatIsMovingIn() {
    Respond.stop(transform, velocity, floor);
    assertThat(velocity.vector()).isEqualTo(Vec2.ZERO);
    Respond.stop(transform, velocity.set(5, -5), floor);
    assertThat(velocity.vector()).isEqualTo(Vec2.of(5, -5));
  }

  @Test
  void aBadRestitutionIsRefusedBeforeAnythingMoves() {
    assertThatThrownBy(() -> Respond.bounce(transform, velocity, floor, -1))
        .hasMessageContaining("restitution");
    assertThat(transform.position()).isEqualTo(Vec2.of(10, 10));
  }
}
