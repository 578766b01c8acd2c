package ricochet.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.collision.Contact;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.Velocity;

/** A mover among things that carry, push and crush. */
class MovingSolidsTest extends Stage {
  @ParameterizedTest
  @MethodSource("bodies")
  void aThinFastWallPushesItAheadAndNeverPassesThrough(Shape body) {
    box(-31, -50, -30, 50).add(new Velocity(3000, 0));
    CharacterMover mover = mover(body, 0, 0);
    List<Contact> hits = hitsOf(mover.entity());
    step(4);
    assertAt(mover, 170 + body.width() / 2, 0);
    assertThat(hits).hasSize(4).extracting(Contact::normal).containsOnly(Vec2.of(1, 0));
    assertThat(mover.isCrushed()).isFalse();
  }

  @Test
  void aThinFastWallThatRunsOverATrappedMoverCrushesItForOneStep() {
    box(8, -50, 9, 50);
    box(-31, -50, -30, 50).add(new Velocity(3000, 0));
    CharacterMover mover = mover(0, 0);
    step();
    assertThat(mover.isCrushed()).isTrue();
    step();
    assertThat(mover.isCrushed()).isFalse();
    assertAt(mover, 0, 0);
  }

  @ParameterizedTest
  @MethodSource("bodies")
  void pushedUpASlopeItIsNotCrushed(Shape body) {
    polygon(0, 100, 50, 100, 150, 0, 150, 120, 0, 120);
    box(-20, -50, 0, 99).add(new Velocity(120, 0));
    CharacterMover mover = mover(body, 20, 92);
    withGravity(mover);
    for (int i = 0; i < 50; i++) {
      step();
      assertThat(mover.isCrushed()).isFalse();
    }
    assertThat(position(mover).x()).isCloseTo(100 + body.width() / 2, within(1e-3f));
  }

  @Test
  void aLiftCrushesAgainstACeilingButAOneWayLiftLetsGo() {
    box(0, 0, 200, 50);
    box(0, 100, 50, 108).add(new Velocity(0, -60));
    oneWay(100, 100, 150, 108).add(new Velocity(0, -60));
    CharacterMover crushed = mover(25, 92);
    CharacterMover spared = mover(125, 92);
    step(44);
    assertAt(crushed, 25, 58);
    assertAt(spared, 125, 58);
    assertThat(crushed.isCrushed()).isTrue();
    assertThat(spared.isCrushed() || spared.isGrounded()).isFalse();
  }

  @Test
  void aSqueezedMoverCanWalkOutSidewaysButNotThroughItsCrusher() {
    box(-100, 100, 100, 110);
    Entity press = box(-20, 70, 20, 80);
    CharacterMover mover = mover(0, 92);
    step();
    stepWith(() -> transform(press).moveBy(0, 6));
    assertThat(mover.isCrushed()).isTrue();
    assertNear(mover.moveBy(0, -30), 0, 0);
    stepWith(() -> mover.moveBy(40, 1));
    assertAt(mover, 40, 92);
    assertThat(mover.isCrushed()).isFalse();
  }

  @Test
  void aRiderIsScrapedOffByAWall() {
    box(60, 0, 70, 99);
    box(0, 100, 64, 108).add(new Velocity(120, 0));
    CharacterMover rider = mover(32, 92);
    step(40);
    assertAt(rider, 52, 92);
    assertThat(rider.isGrounded() || rider.isCrushed()).isFalse();
  }

  @Test
  void aRisingOneWayPlatformPicksUpWhatItMeets() {
    oneWay(0, 100, 64, 101).add(new Velocity(0, -1200));
    CharacterMover mover = mover(32, 60);
    step(3);
    assertAt(mover, 32, 32);
    assertThat(mover.isGrounded()).isTrue();
  }

  @Test
  void itCanDropThroughAPlatformThatSinksFasterThanItFallsAtFirst() {
    Entity lift = oneWay(0, 100, 64, 108).add(new Velocity(0, 120));
    CharacterMover mover = mover(32, 92);
    withGravity(mover);
    step(30);
    assertThat(mover.dropThrough()).isTrue();
    step(40);
    assertThat(position(mover).y()).isGreaterThan(transform(lift).y() + 50);
  }

  @Test
  void aStackOfMoversRidesALiftWithoutACrush() {
    CharacterMover top = mover(32, 76);
    CharacterMover bottom = mover(32, 92);
    Entity lift = box(0, 100, 64, 108).add(new Velocity());
    step();
    lift.require(Velocity.class).set(60, -120);
    for (int i = 0; i < 20; i++) {
      step();
      assertThat(top.isCrushed() || bottom.isCrushed()).isFalse();
    }
    assertAt(bottom, 52, 52);
    assertAt(top, 52, 36);
  }

  @Test
  void aSolidPushesARowOfMoversButOneMoverOnlyBlocksAnother() {
    CharacterMover far = mover(40, 0);
    CharacterMover near = mover(10, 0);
    assertNear(near.moveBy(50, 0), 14, 0);
    box(-10, -20, 0, 20).add(new Velocity(120, 0));
    step(20);
    assertAt(near, 48, 0);
    assertAt(far, 64, 0);
    assertThat(near.isCrushed() || far.isCrushed()).isFalse();
  }

  @Test
  void itRidesAMovingTileLayerAndAVehicleOfManyParts() {
    Entity ship = tiles(0, 100, "####").entity();
    List<Entity> parts = List.of(ship, box(200, 100, 216, 116), box(216, 100, 232, 116));
    CharacterMover sailor = mover(32, 92);
    CharacterMover driver = mover(209, 92);
    step();
    parts.forEach(part -> part.add(new Velocity(180, -240)));
    step(10);
    assertAt(sailor, 62, 52);
    assertAt(driver, 239, 52);
  }

  @Test
  void itStaysOnATiltingPlank() {
    Entity plank = box(-100, 0, 100, 8).add(new Velocity().spin(0.3));
    CharacterMover mover = mover(Shape.circle(8), 80, -8);
    mover.moveBy(0, 1);
    withGravity(mover);
    for (int i = 0; i < 90; i++) {
      step();
      assertThat(mover.ground()).isEqualTo(plank);
    }
    assertThat(position(mover).length()).isCloseTo(80, within(8f));
  }

  @Test
  void aPlatformThatJumpsAwayOrDiesLeavesItBehind() {
    Entity jumping = box(0, 100, 64, 108);
    Entity dying = box(500, 100, 564, 108);
    CharacterMover first = mover(32, 92);
    CharacterMover second = mover(532, 92);
    step();
    transform(jumping).teleport(32, 300);
    dying.destroy();
    step(2);
    assertAt(first, 32, 92);
    assertThat(first.isGrounded() || second.isGrounded()).isFalse();
  }

  @Test
  void aMoverThatIsPutElsewhereIsNotCarriedThere() {
    box(0, 100, 64, 108).add(new Velocity(120, 0));
    CharacterMover mover = mover(32, 92);
    step(3);
    transform(mover.entity()).teleport(40, 80);
    step();
    assertAt(mover, 40, 80);
  }
}
