package ricochet.motion;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.collision.ColliderComponent;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.spatial.Velocity;

/** A mover whose body grows, turns or is swapped. */
class ChangingBodyTest extends Stage {
  private static ColliderComponent body(CharacterMover mover) {
    return mover.entity().require(ColliderComponent.class);
  }

  private CharacterMover standing(Shape shape, double x, double y) {
    CharacterMover mover = mover(shape, x, y);
    withGravity(mover);
    step();
    return mover;
  }

  @ParameterizedTest
  @MethodSource("bodies")
  void itGrowsUpwardsFromAOneWayFloorByAnyAmount(Shape shape) {
    tiles(0, 0, "======");
    CharacterMover mover = standing(shape, 48, -8);
    for (double scale : new double[] {1.00005, 1.0001, 1.00015, 1.0002, 1.02, 4}) {
      stepWith(() -> transform(mover.entity()).scaleTo(scale));
      assertThat(mover.isGrounded()).as("at %s", scale).isTrue();
    }
    assertAt(mover, 48, -32);
  }

  @Test
  void itGrowsOutOfAWallAndAOneWayFloorOfOneLayer() {
    tiles(0, -32, "#...", "#...", "#===");
    CharacterMover mover = standing(Shape.rect(16, 16), 24, -8);
    stepWith(() -> body(mover).shape(Shape.rect(24, 28)));
    assertAt(mover, 28, -14);
  }

  @Test
  void growingAtTheEdgeOfASolidFloorDoesNotPushItOff() {
    box(0, 0, 100, 50);
    CharacterMover mover = standing(Shape.rect(16, 16), -6, -8);
    stepWith(() -> body(mover).shape(Shape.rect(16, 32)));
    assertAt(mover, -6, -16);
  }

  @Test
  void growingDoesNotUndoADropOrCatchAFloorAboveItsFeet() {
    tiles(0, 0, "======");
    CharacterMover mover = standing(Shape.rect(16, 16), 48, -8);
    mover.dropThrough();
    stepWith(() -> body(mover).shape(Shape.rect(30, 30)));
    step(20);
    assertThat(position(mover).y()).isGreaterThan(30);
  }

  @Test
  void aBoxThatTurnsStaysOnAOneWayFloor() {
    oneWay(-50, 0, 50, 2);
    CharacterMover mover = standing(Shape.rect(16, 16), 0, -8);
    mover.entity().require(Velocity.class).spin(3);
    step(100);
    assertThat(mover.isGrounded()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void standingUpInATunnelItIsCrushedUntilItHasWalkedOut(boolean ofTiles) {
    if (ofTiles) {
      tiles(0, -32, "######....", "..........", "##########");
    } else {
      box(0, -32, 96, -16);
      box(0, 0, 160, 16);
    }
    CharacterMover mover = standing(Shape.rect(16, 16), 48, -8);
    stepWith(() -> body(mover).shape(Shape.rect(16, 32)));
    assertAt(mover, 48, -8);
    assertThat(mover.isCrushed()).isTrue();
    stepWith(() -> mover.moveBy(70, 0));
    assertAt(mover, 118, -16);
    assertThat(mover.isCrushed()).isFalse();
  }

  @Test
  void theFirstEnabledColliderThatBlocksStandsInForADisabledBody() {
    box(-100, 0, 400, 32);
    box(50, -60, 100, -20);
    CharacterMover mover = standing(Shape.rect(16, 32), 0, -16);
    ColliderComponent low =
        new ColliderComponent(Shape.rect(16, 16), "mover").blocks("wall").offset(0, 8);
    Entity hero = mover.entity();
    hero.add(new ColliderComponent(Shape.circle(40), "aura").overlaps("coin"));
    hero.add(low.setEnabled(false));
    assertNear(mover.moveBy(120, 0), 42, 0);

    body(mover).setEnabled(false);
    low.setEnabled(true);
    assertNear(mover.moveBy(78, 1), 78, 0);
    assertThat(mover.isGrounded()).isTrue();

    body(mover).setEnabled(true);
    low.setEnabled(false);
    assertNear(mover.moveBy(-50, 1), -12, 0);
  }

  @Test
  void aTallerColliderThatReplacesTheBodyStandsOnAOneWayFloor() {
    oneWay(-50, 0, 50, 2);
    CharacterMover mover = standing(Shape.circle(8), 0, -8);
    mover.entity().remove(body(mover));
    mover.entity().add(new ColliderComponent(Shape.capsule(16, 40), "mover").blocks("wall"));
    step(5);
    assertAt(mover, 0, -20);
  }

  @Test
  void aBodyThatHasLostItsMoverPushesLikeAnySolid() {
    CharacterMover former = mover(Shape.rect(2, 16), 0, 0);
    CharacterMover pushed = mover(20, 0);
    step();
    former.entity().add(new Velocity(2400, 0)).remove(former);
    step();
    assertAt(pushed, 49, 0);
  }
}
