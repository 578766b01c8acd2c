package ricochet.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.collision.Contact;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.Velocity;

/** Corners that end a jump, and corners that a nudge gets round. */
class CornersTest extends Stage {
  @ParameterizedTest
  @MethodSource("bodies")
  void aJumpEndsInAnyCornerOverhead(Shape body) {
    double x = 0;
    for (int left = 0; left <= 75; left += 15) {
      for (int right : new int[] {30, 60, 90}) {
        for (int run = -120; run <= 120; run += 120) {
          x += 1000;
          slab(x, -1, left);
          slab(x, 1, right);
          CharacterMover mover = mover(body, x - 10, 90);
          Velocity velocity = new Velocity();
          mover.entity().add(velocity);
          velocity.set(0, -900);
          int hung = 0;
          for (int i = 0; i < 40; i++) {
            Vec2 from = position(mover);
            velocity.set(run, velocity.y() + 1000 * DT);
            step();
            hung += velocity.y() < -20 && position(mover).distanceTo(from) < 0.01 ? 1 : 0;
          }
          assertThat(hung).as("%d and %d degrees, run %d", left, right, run).isZero();
          mover.entity().destroy();
        }
      }
    }
  }

  /** Adds one side of a roof whose ridge is at (x, 0). */
  private void slab(double x, int side, double degrees) {
    double endX = x + side * 200 * Math.cos(Math.toRadians(degrees));
    double endY = 200 * Math.sin(Math.toRadians(degrees));
    polygon(x, 0, endX, endY, endX + side * 20, endY - 20, x + side * 20, -20);
  }

  @Test
  void aCornerOverheadIsACeilingForAGameWithItsOwnSpeed() {
    slab(0, -1, 60);
    slab(0, 1, 90);
    CharacterMover mover = mover(-8, 60);
    mover.moveBy(2, -50);
    assertThat(mover.isOnCeiling()).isTrue();
  }

  @ParameterizedTest
  @MethodSource("doorwayBodies")
  void slidingAlongAWallItTurnsIntoADoorwayFromEveryStartAtAnySpeed(Shape body) {
    tiles(0, 0, "###.###", "#.....#", "#.....#", ".......", "#.....#", "#.....#", "###.###");
    for (int turn = 0; turn < 8; turn++) {
      for (double speed : new double[] {0.7, 3, 9}) {
        for (double start = 0; start < 3; start += 0.5) {
          double angle = (turn >> 1) * Math.PI / 2;
          double side = turn % 2 * 2 - 1;
          Vec2 at = Vec2.of(side * (start - 24), -31).rotated(angle).plus(Vec2.of(56, 56));
          CharacterMover mover = mover(body, at.exactX(), at.exactY());
          mover.setTopDown(true).cornerNudge(4);
          for (int i = 0; i < 60 / speed; i++) {
            mover.moveBy(Vec2.of(side * speed, -speed).rotated(angle));
          }
          assertThat(position(mover).minus(Vec2.of(56, 56)).rotated(-angle).y())
              .as("turn %d at %s from %s", turn, speed, start)
              .isLessThan(-56);
          mover.entity().destroy();
        }
      }
    }
  }

  static List<Shape> doorwayBodies() {
    return List.of(Shape.rect(15, 15), Shape.rect(16, 16), Shape.circle(7.5), Shape.circle(8));
  }

  @Test
  void headOnItStepsAsideByNoMoreThanTheNudgeAndKeepsItsSpeed() {
    box(0, 0, 100, 20);
    CharacterMover near = mover(-4, 30).setTopDown(true).cornerNudge(4);
    CharacterMover far = mover(103.5, 30).setTopDown(true).cornerNudge(4);
    Velocity velocity = new Velocity(0, -300);
    near.entity().add(velocity);
    far.entity().add(new Velocity(0, -300));
    List<Contact> hits = hitsOf(near.entity());
    step(2);
    assertAt(near, -8, 20);
    assertAt(far, 103.5, 28);
    assertNear(velocity.vector(), 0, -300);
    assertThat(hits).isEmpty();
    assertThat(near.isOnWall()).isFalse();
  }

  @Test
  void withoutANudgeOrRoomForOneItIsBlocked() {
    tiles(0, 0, "#.#");
    box(200, 0, 300, 16);
    box(150, 17, 185, 40);
    assertNear(mover(25, 24).setTopDown(true).moveBy(0, -5), 0, 0);
    assertNear(mover(194, 24).setTopDown(true).cornerNudge(4).moveBy(0, -5), 0, 0);
    tiles(0, 100, "#.#");
    CharacterMover wide = mover(Shape.rect(17, 16), 23, 124).setTopDown(true).cornerNudge(4);
    assertNear(wide.moveBy(0, -5), 0, 0);
  }

  @Test
  void itIsNotPulledBackRoundACornerThatItIsLeaving() {
    box(0, 0, 100, 20);
    assertNear(mover(-6, 28).setTopDown(true).cornerNudge(4).moveBy(3, -3), 3, 0);
  }

  @Test
  void sideOnAJumpSlipsPastTheEdgeOfACeiling() {
    tiles(0, 0, "###");
    CharacterMover mover = mover(53, 30).cornerNudge(4);
    assertNear(mover.moveBy(0, -20), 3, -20);
    assertThat(mover.isOnCeiling()).isFalse();
  }

  @Test
  void sideOnALeapThatFallsJustShortGetsOntoTheLedge() {
    tiles(0, 0, "###", "###");
    CharacterMover mover = mover(-8, -5).cornerNudge(4);
    mover.moveBy(3, 2);
    assertAt(mover, -5, -8);
    assertThat(mover.isGrounded()).isTrue();
  }

  @Test
  void sideOnItFindsAGapOfItsOwnHeightAsItFallsDownAWall() {
    tiles(0, 0, "##", "##", "..", "##", "##");
    CharacterMover mover = mover(-8, 1).cornerNudge(2);
    for (int i = 0; i < 8; i++) {
      mover.moveBy(2, 9);
    }
    assertAt(mover, 0, 40);
  }

  @Test
  void sideOnItIsNeitherNudgedOffALedgeNorUpAStepOrASteepSlope() {
    box(0, 100, 100, 120);
    box(50, 97, 100, 100);
    CharacterMover walker = mover(-7, 90).cornerNudge(4);
    assertNear(walker.moveBy(0, 5), 0, 2);
    assertNear(walker.moveBy(60, 1), 49, 0);
    polygon(200, 100, 300, 42, 300, 100);
    CharacterMover climber = mover(192, 92).cornerNudge(4).slopeLimit(0.1);
    assertThat(climber.moveBy(1, 0).y()).isGreaterThanOrEqualTo(0);
  }

  @Test
  void aNegativeNudgeIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new CharacterMover().cornerNudge(-1))
        .withMessageContaining("corner nudge");
  }
}
