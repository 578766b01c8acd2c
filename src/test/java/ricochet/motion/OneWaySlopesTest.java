package ricochet.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.collision.ColliderComponent;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.Velocity;

/** A mover on one-way surfaces that are tilted, curved, turning or growing. */
class OneWaySlopesTest extends Stage {
  private Entity plank(double degrees) {
    Entity plank = oneWay(-100, -2, 100, 2);
    transform(plank).rotateTo(Math.toRadians(degrees));
    return plank;
  }

  @ParameterizedTest
  @MethodSource("bodies")
  void itJumpsUpThroughATiltedPlankLandsWalksAndDropsThrough(Shape body) {
    Entity plank = plank(30);
    CharacterMover mover = mover(body, 0, 60);
    assertNear(mover.moveBy(0, -120), 0, -120);
    mover.moveBy(0, 200);
    assertThat(mover.ground()).isEqualTo(plank);
    assertNear(mover.groundNormal(), 0.5, -Math.sqrt(0.75));
    assertNear(mover.moveBy(30, 1), 30, 30 * Math.tan(Math.PI / 6));
    assertNear(mover.moveBy(-60, 1), -60, -60 * Math.tan(Math.PI / 6));
    assertThat(mover.dropThrough()).isTrue();
    assertNear(mover.moveBy(0, 100), 0, 100);
  }

  @Test
  void theEndAndTheUndersideOfATiltedPlankLetItPass() {
    plank(10);
    assertNear(mover(-130, -18).moveBy(200, 0), 200, 0);
  }

  @Test
  void itSlidesDownASteepPlank() {
    plank(70);
    CharacterMover mover = mover(Shape.circle(8), 0, -60);
    mover.moveBy(0, 80);
    assertThat(position(mover).rotated(-Math.toRadians(70)).y()).isCloseTo(-10, within(1e-3f));
    assertThat(mover.isOnWall()).isTrue();
  }

  @ParameterizedTest
  @MethodSource("bodies")
  void itCrossesAOneWayHillOfTilesAndOneOfAConcavePolygon(Shape body) {
    box(-100, 32, 500, 40);
    tiles(0, 0, "./#\\.", "/###\\").setOneWay(true);
    polygon(200, 32, 240, 0, 260, 10, 280, 0, 320, 32, 280, 4, 260, 14, 240, 4)
        .require(ColliderComponent.class)
        .setOneWay(true);
    CharacterMover mover = mover(body, -20, 24);
    for (int x = -18; x <= 340; x += 2) {
      mover.moveBy(2, 0.5);
      assertThat(mover.isGrounded()).as("at %d", x).isTrue();
      if (x == 40 || x == 240 || x == 280) {
        assertAt(mover, x, -8);
      }
    }
    assertAt(mover, 340, 24);
  }

  @Test
  void itStandsOnAOneWayCircle() {
    add(0, 0, new ColliderComponent(Shape.circle(42), "wall").setOneWay(true));
    CharacterMover mover = mover(Shape.circle(8), 30, -100);
    mover.moveBy(0, 200);
    assertAt(mover, 30, -40);
    assertThat(mover.isGrounded()).isTrue();
  }

  @ParameterizedTest
  @MethodSource("bodies")
  void theRisingEndOfASeesawPicksItUpFromTheFloor(Shape body) {
    box(-200, 0, 200, 10);
    Entity seesaw = plank(20).add(new Velocity().spin(-3));
    CharacterMover mover = mover(body, 70, -8);
    withGravity(mover);
    step(14);
    assertThat(mover.ground()).isEqualTo(seesaw);
    assertThat(position(mover).y()).isLessThan(-25);
  }

  @Test
  void aTurningPlankLetsGoUnderACeilingAndNeverCrushes() {
    box(0, -50, 200, -30);
    plank(0).add(new Velocity().spin(-0.5));
    CharacterMover mover = mover(70, -10);
    withGravity(mover);
    for (int i = 0; i < 60; i++) {
      step();
      assertThat(mover.isCrushed()).isFalse();
      assertThat(position(mover).y()).isGreaterThan(-22.01f);
    }
    assertThat(position(mover).y()).isPositive();
  }

  @Test
  void aPlatformThatSwellsLiftsIt() {
    Entity cloud = oneWay(-50, -5, 50, 5);
    CharacterMover mover = mover(0, -13);
    withGravity(mover);
    step();
    stepWith(() -> transform(cloud).scaleTo(2, 2));
    assertAt(mover, 0, -18);
    assertThat(mover.groundNormal()).isEqualTo(Vec2.of(0, -1));
  }
}
