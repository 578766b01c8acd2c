package ricochet.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.ecs.Entity;
import ricochet.ecs.EntitySystem;
import ricochet.ecs.Query;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.Velocity;

/** A mover among things that stand still. */
class WalkingTest extends Stage {
  @Test
  void aMoverWhoseColliderIsLeavingHasNoBodyToMove() {
    CharacterMover mover = mover(Shape.circle(5), 0, 0);
    world.addSystem(
        new EntitySystem(Query.of(ColliderComponent.class)) {
          @Override
          public void onEntityRemoved(Entity entity) {
            mover.moveBy(1, 0);
          }
        });
    assertThatThrownBy(() -> mover.entity().remove(ColliderComponent.class))
        .hasMessageContaining("no body to move");
  }

  @ParameterizedTest
  @MethodSource("bodies")
  void itKeepsToHillsOfTilesAtAnySpeedInBothDirections(Shape body) {
    tiles(0, 0, "....../#\\......ab#cd......", "...../###\\...ab#####cd/\\..", "#".repeat(26));
    CharacterMover mover = mover(body, 20, 24);
    Velocity velocity = withGravity(mover);
    for (double pace : new double[] {0.25, 1, 3, 7.5, 25}) {
      for (int way : new int[] {1, -1}) {
        for (int i = 0; i < 375 / pace; i++) {
          velocity.set(way * pace * 60, velocity.y());
          step();
          assertThat(mover.isGrounded()).as("at %s, pace %s", position(mover), pace).isTrue();
          assertThat(mover.isOnWall()).isFalse();
        }
        assertThat(position(mover).exactX()).isCloseTo(way > 0 ? 395 : 20, within(1e-6));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("bodies")
  void aSteepSlopeIsAWallThatItSlidesDownAndCannotClimb(Shape body) {
    box(-200, 100, 200, 110);
    polygon(50, 100, 100, 0, 100, 100);
    CharacterMover mover = mover(body, 80, 0);
    Velocity velocity = withGravity(mover);
    Vec2 rest = null;
    for (int i = 0; i < 120; i++) {
      double before = position(mover).exactY();
      velocity.set(200, velocity.y());
      step();
      assertThat(position(mover).exactY()).isGreaterThanOrEqualTo(before - 1e-6);
      rest = i == 60 ? position(mover) : rest;
    }
    assertAt(mover, rest.exactX(), 92);
    assertThat(mover.isOnWall()).isTrue();
    assertThat(mover.groundNormal()).isEqualTo(Vec2.of(0, -1));
  }

  @ParameterizedTest
  @MethodSource("bodies")
  void wedgedBetweenTwoSteepSlopesItStandsAndCanJump(Shape body) {
    polygon(0, 0, 40, 100, 80, 0, 80, 120, 0, 120);
    CharacterMover mover = mover(body, 30, 0);
    Velocity velocity = withGravity(mover);
    step(90);
    assertThat(mover.isGrounded()).isTrue();
    assertThat(velocity.y()).isZero();
    assertNear(mover.moveBy(0, -5), 0, -5);
  }

  @ParameterizedTest
  @MethodSource("bodies")
  void walkingUpASlopeIntoAWallDoesNotLiftIt(Shape body) {
    tiles(0, 0, "....#", "....#", ".../#", "../##", "#####");
    CharacterMover mover = mover(body, 8, 56);
    mover.moveBy(100, 1);
    Vec2 stopped = position(mover);
    assertNear(mover.moveBy(10, 1), 0, 0);
    assertThat(stopped.x()).isCloseTo(64 - body.width() / 2, within(1e-3f));
    assertThat(mover.isGrounded() && mover.isOnWall()).isTrue();
  }

  @Test
  void aCeilingEndsAJumpAndAWallARunAndEachIsAHit() {
    tiles(0, 0, "####", "...#", "...#");
    CharacterMover mover = mover(30, 30);
    Velocity velocity = new Velocity(60, -600);
    List<Contact> hits = hitsOf(mover.entity().add(velocity));
    step();
    assertAt(mover, 31, 24);
    assertThat(mover.isOnCeiling()).isTrue();
    assertThat(velocity.vector()).isEqualTo(Vec2.of(60, 0));
    step(10);
    assertThat(mover.isOnWall() && !mover.isOnCeiling()).isTrue();
    assertThat(velocity.vector()).isEqualTo(Vec2.ZERO);
    assertThat(hits)
        .extracting(hit -> hit.normal() + " " + hit.tile())
        .containsExactly("(0.0, 1.0) '#' at column 1, row 0", "(-1.0, 0.0) '#' at column 3, row 1");
    step();
    assertThat(mover.isOnWall()).isFalse();
  }

  @Test
  void itSnapsDownSmallDropsOnlyAndNeverDuringAJump() {
    box(0, 100, 50, 120);
    box(50, 104, 100, 120);
    box(100, 109, 150, 120);
    CharacterMover mover = mover(50, 92);
    mover.moveBy(0, 1);
    assertNear(mover.moveBy(20, 0), 20, 4);
    assertNear(mover.moveBy(0, -1), 0, -1);
    assertThat(mover.isGrounded()).isFalse();
    mover.moveBy(0, 1);
    assertNear(mover.moveBy(40, 0), 40, 0);
    assertThat(mover.isGrounded()).isFalse();
  }

  @Test
  void withNoSnapItRunsOffASlope() {
    tiles(0, 0, "#\\.", "###");
    CharacterMover mover = mover(8, -8).floorSnap(0);
    mover.moveBy(0, 1);
    assertNear(mover.moveBy(20, 0), 20, 0);
  }

  @Test
  void itDoesNotStepUpUnderALowCeilingOrInTheAir() {
    box(0, 100, 100, 110);
    box(50, 97, 100, 100);
    Entity ceiling = box(0, 70, 100, 82);
    CharacterMover mover = mover(40, 92).stepHeight(4);
    assertNear(mover.moveBy(5, 1), 2, 0);
    ceiling.destroy();
    mover.moveBy(0, -1);
    assertNear(mover.moveBy(5, 0), 0, 0);
  }

  @ParameterizedTest
  @MethodSource("bodies")
  void itJumpsUpThroughOneWayTilesAndDropsThroughOneAtATime(Shape body) {
    tiles(0, 0, "===", "===", "...", "###");
    CharacterMover mover = mover(body, 24, 40);
    Velocity velocity = withGravity(mover);
    velocity.set(0, -340);
    for (double feet : new double[] {0, 16, 48}) {
      step(60);
      assertAt(mover, 24, feet - 8);
      assertThat(mover.dropThrough()).isEqualTo(feet < 48);
    }
    assertThat(mover.isGrounded()).isTrue();
  }

  @Test
  void aFootOnSolidGroundPreventsADrop() {
    tiles(0, 0, "=#");
    CharacterMover mover = mover(9, -8);
    mover.moveBy(0, 1);
    assertThat(mover.dropThrough()).isFalse();
    assertAt(mover, 9, -8);
  }

  @ParameterizedTest
  @MethodSource("bodies")
  void fromAboveEverySurfaceIsAWallToSlideAlong(Shape body) {
    tiles(0, 0, "......#", "......#", "#######");
    CharacterMover mover = mover(body, 20, 20).setTopDown(true);
    Velocity velocity = new Velocity(600, 600);
    mover.entity().add(velocity);
    step();
    assertAt(mover, 30, 24);
    assertThat(velocity.vector()).isEqualTo(Vec2.of(600, 0));
    assertThat(mover.isOnWall() && !mover.isGrounded()).isTrue();
    mover.moveBy(500, 100);
    assertAt(mover, 96 - body.width() / 2, 24);
    assertThat(velocity.vector()).isEqualTo(Vec2.ZERO);
  }

  @Test
  void fromAboveItSlidesOnASlantAndRestsInASharpCorner() {
    polygon(0, -50, 200, 0, 0, 50, 0, 60, 210, 60, 210, -60, 0, -60);
    CharacterMover mover = mover(Shape.circle(8), 0, 20).setTopDown(true);
    mover.moveBy(1000, 0);
    assertAt(mover, 200 - 8 * Math.sqrt(17), 0);
    assertNear(mover.moveBy(5, 0), 0, 0);
  }

  @Test
  void spawnedInTheFloorItComesOutOnTop() {
    box(0, 100, 16, 116);
    box(16, 100, 32, 116);
    CharacterMover mover = mover(9, 95);
    step();
    assertAt(mover, 9, 92);
    assertThat(mover.isGrounded() && !mover.isCrushed()).isTrue();
  }

  @Test
  void itsBodyMayBeOffsetAndItsOtherCollidersAreNotSwept() {
    box(0, 100, 100, 110);
    CharacterMover mover = mover(50, 0);
    mover.entity().require(ColliderComponent.class).offset(0, -8);
    mover.entity().add(new ColliderComponent(Shape.circle(30)).overlaps("wall"));
    mover.moveBy(0, 500);
    assertAt(mover, 50, 100);
  }

  @Test
  void itPassesWhatDoesNotBlockItAndEverythingWhileItsBodyIsOff() {
    box(0, 20, 100, 30).require(ColliderComponent.class).channel("water").overlaps("mover");
    box(0, 100, 100, 110);
    CharacterMover mover = mover(50, 0);
    assertNear(mover.moveBy(0, 200), 0, 92);
    mover.entity().require(ColliderComponent.class).setEnabled(false);
    assertNear(mover.moveBy(0, 200), 0, 200);
  }

  @Test
  void dragAndSpinStillApplyAndRemovingTheMoverGivesTheVelocityBack() {
    box(50, -50, 60, 50);
    CharacterMover mover = mover(Shape.circle(8), 0, 0);
    Velocity velocity = new Velocity(60, 0).drag(30).spin(60);
    Entity entity = mover.entity().add(velocity);
    step();
    assertAt(mover, 1, 0);
    assertThat(List.of(velocity.x(), transform(entity).rotation())).containsExactly(30f, 1f);
    entity.remove(mover);
    velocity.set(6000, 0);
    step();
    assertNear(transform(entity).position(), 101, 0);
  }

  @Test
  void mistakesAreRefusedWithTheirFix() {
    assertThatThrownBy(() -> new CharacterMover().slopeLimit(45))
        .hasMessageContaining("radians(45)");
    assertThatThrownBy(() -> mover(0, 0).moveBy(Double.NaN, 0)).hasMessageContaining("finite");
    Entity loose = new Entity().add(new CharacterMover());
    assertThatThrownBy(() -> loose.require(CharacterMover.class).moveBy(1, 0))
        .hasMessageContaining("beginPlay");
    add(0, 0, new CharacterMover());
    assertThatThrownBy(this::step).hasMessageContaining("Give it a ColliderComponent");
  }

  @Test
  void aMoverWithNoBodyDoesNotHoldUpTheOthers() {
    add(0, 0, new CharacterMover());
    CharacterMover sound = mover(0, 0);
    sound.entity().add(new Velocity(60, 0));
    assertThatThrownBy(this::step).isInstanceOf(IllegalStateException.class);
    assertAt(sound, 1, 0);
  }
}
