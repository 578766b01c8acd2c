package ricochet.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.collision.Hit;
import ricochet.collision.OverlapBegin;
import ricochet.collision.OverlapEnd;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

/** Sweeps and movement that 2D engines are known to get wrong, with the right numbers. */
class ScenariosTest extends Stage {
  @Test
  void aBulletCrossesTwoThinTriggersAndStopsAtTheWallBeforeTheThird() {
    ColliderComponent round = new ColliderComponent(Shape.circle(2)).setContinuous(true);
    Entity bullet = add(0, 0, round.blocks("wall").overlaps("trigger"));
    for (int x = 200; x <= 600; x += 200) {
      box(x, -50, x + 1, 50).setName("" + x).require(ColliderComponent.class).channel("trigger");
    }
    box(500, -50, 501, 50);
    world.on(OverlapBegin.class, e -> log.add("begin " + e.b().name() + " " + e.time()));
    world.on(OverlapEnd.class, e -> log.add("end " + e.b().name()));
    world.on(
        Hit.class,
        hit -> {
          log.add("hit " + hit.time());
          Respond.pushOut(transform(bullet), hit.contactFor(bullet));
        });
    stepWith(() -> transform(bullet).moveTo(1000, 0));
    step(3);
    assertThat(log)
        .containsExactly("begin 200 0.198", "begin 400 0.398", "hit 0.498", "end 200", "end 400");
    assertNear(transform(bullet).position(), 498, 0);
  }

  @ParameterizedTest
  @MethodSource("bodies")
  void aMoverCrossesTileSeamsWithoutASnag(Shape body) {
    tiles(0, 100, "#".repeat(20));
    walksExactly200(body);
  }

  @ParameterizedTest
  @MethodSource("bodies")
  void aMoverCrossesTheSeamsOfSeparateBoxesWithoutASnag(Shape body) {
    for (int x = 304; x >= 0; x -= 16) {
      box(x, 100, x + 16, 116);
    }
    walksExactly200(body);
  }

  private void walksExactly200(Shape body) {
    CharacterMover mover = mover(body, 8, 92);
    List<Contact> hits = hitsOf(mover.entity());
    for (int i = 0; i < 100; i++) {
      stepWith(() -> mover.moveBy(2, 1));
      assertThat(mover.isGrounded()).isTrue();
    }
    assertThat(position(mover)).isEqualTo(Vec2.of(208, 92));
    assertThat(hits).hasSize(100).extracting(Contact::normal).containsOnly(Vec2.of(0, -1));
    assertThat(hits).extracting(Contact::depth).containsOnly(0f);
  }

  @ParameterizedTest
  @CsvSource({"true", "false"})
  void aMoverPressedToAWallOfTilesFallsPastItsSeams(boolean oneLayer) {
    if (oneLayer) {
      tiles(16, 0, "#\n".repeat(10));
    } else {
      for (int y = 0; y < 160; y += 16) {
        box(16, y, 32, y + 16);
      }
    }
    CharacterMover mover = mover(8, 8);
    for (int i = 0; i < 20; i++) {
      stepWith(() -> mover.moveBy(2, 4));
      assertThat(mover.isGrounded()).isFalse();
      assertThat(mover.wallNormal()).isEqualTo(Vec2.of(-1, 0));
    }
    assertAt(mover, 8, 88);
  }

  @Test
  void aOneWayPlatformIgnoresItsSideAndCatchesAFall() {
    oneWay(100, 100, 200, 108);
    CharacterMover passing = mover(78, 104);
    List<Contact> hits = hitsOf(passing.entity());
    for (int i = 0; i < 10; i++) {
      stepWith(() -> passing.moveBy(5, 0.1));
    }
    CharacterMover falling = mover(148, 82);
    stepWith(() -> falling.moveBy(0, 30));
    assertAt(passing, 128, 105);
    assertThat(hits).isEmpty();
    assertAt(falling, 148, 92);
    assertThat(falling.isGrounded()).isTrue();
  }

  @ParameterizedTest
  @MethodSource("bodies")
  void aMoverStandsStillOnASlopeAndWalksDownItAtFullSpeed(Shape body) {
    double grade = StrictMath.tan(Math.PI / 6);
    polygon(0, 0, 1000, 1000 * grade, 0, 1000 * grade);
    CharacterMover mover = mover(body, 100, 0).slopeLimit((float) (Math.PI / 4));
    mover.moveBy(0, 100);
    Vec2 start = position(mover);
    Velocity velocity = withGravity(mover);
    for (int i = 0; i < 660; i++) {
      if (i == 600) {
        assertNear(position(mover).minus(start), 0, 0);
        velocity.set(120, 0);
      }
      step();
      assertThat(mover.isGrounded()).isTrue();
    }
    assertNear(position(mover).minus(start), 120, 69.28203);
  }

  @ParameterizedTest
  @CsvSource({
    "true, tick, false", "false, tick, false", "true, velocity, false", "false, velocity, false",
    "true, tick, true", "false, tick, true", "true, velocity, true", "false, timer, true"
  })
  void aRiderKeepsItsPlaceOnAPlatform(boolean platformFirst, String movedBy, boolean oneWay) {
    Entity early = platformFirst ? box(0, 100, 64, 108) : null;
    CharacterMover rider = mover(32, 92);
    Entity platform = platformFirst ? early : box(0, 100, 64, 108);
    platform.add(new Velocity()).require(ColliderComponent.class).setOneWay(oneWay);
    rider.moveBy(0, 1);
    for (int way : new int[] {1, -1}) {
      Runnable move = () -> transform(platform).moveBy(3 * way, 4 * way);
      Runnable tick = movedBy.equals("tick") ? move : () -> {};
      Runnable fall = () -> rider.moveBy(0, 0.3);
      for (int i = 0; i < 30; i++) {
        if (movedBy.equals("timer")) {
          world.after(0, move);
        } else if (movedBy.equals("velocity")) {
          platform.require(Velocity.class).set(180 * way, 240 * way);
        }
        stepWith(
            () ->
                (platformFirst ? List.of(tick, fall) : List.of(fall, tick)).forEach(Runnable::run));
        assertThat(rider.ground()).isEqualTo(platform);
      }
      if (movedBy.equals("timer")) {
        step(); // Timers fire after movers have moved.
      }
      assertAt(rider, way > 0 ? 122 : 32, way > 0 ? 212 : 92);
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 2", "1, 2", "2, 2", "0, 0.1", "1, 0.1", "2, 0.1", "0, 30", "1, 30", "2, 30"})
  void aStepHeightOf4ClimbsALedgeOf4AndNotOneOf5(int body, double speed) {
    box(0, 100, 300, 110);
    box(30, 96, 300, 100);
    box(80, 91, 300, 96);
    CharacterMover mover = mover(bodies().get(body), 8, 92).stepHeight(4);
    for (int i = 0; i < 120 / speed; i++) {
      stepWith(() -> mover.moveBy(speed, 1));
      assertThat(mover.isGrounded()).isTrue();
    }
    assertThat(position(mover).y()).isCloseTo(88, within(1e-3f));
    assertThat(position(mover).x()).isBetween(72f, 75f);
    assertThat(mover.isOnWall()).isTrue();
  }

  @ParameterizedTest
  @MethodSource("bodies")
  void aPlatformCrushesAMoverWithoutPressingItIntoTheWall(Shape body) {
    box(100, 0, 101, 100);
    Entity press = box(20, 0, 60, 100).add(new Velocity(180, 0));
    CharacterMover mover = mover(body, 80, 50);
    double stop = 100 - body.width() / 2;
    for (int i = 1; i <= 22; i++) {
      step();
      double face = transform(press).x() + 20;
      assertAt(mover, Math.max(80, Math.min(stop, face + body.width() / 2)), 50);
      assertThat(mover.isCrushed()).isEqualTo(face > 100 - body.width());
    }
  }

  @Test
  void aBoxCrossingTenWaterTilesBeginsAndEndsOnce() {
    add(0, 0, new TileLayer(16, "water", new TileLegend().solid('~'), "~".repeat(10)));
    add(-20, 8, new ColliderComponent(Shape.rect(8, 8)).overlaps("water"), new Velocity(120, 0));
    world.on(OverlapBegin.class, begin -> log.add("begin " + begin.tile()));
    world.on(OverlapEnd.class, end -> log.add("end " + end.reason()));
    step(120);
    assertThat(log).containsExactly("begin '~' at column 0, row 0", "end SEPARATED");
  }

  @Test
  void aMirroredActorsColliderOffsetIsMirroredToo() {
    ColliderComponent collider = new ColliderComponent(Shape.rect(10, 10)).offset(20, 0);
    Transform transform = transform(add(100, 0, collider)).scaleTo(-1, 1);
    assertThat(collider.bounds().center()).isEqualTo(Vec2.of(80, 0));
    assertThat(collisions.at(Vec2.of(80, 0))).containsExactly(collider);
    assertThat(List.of(transform.scaleX(), transform.scaleY(), transform.rotation()))
        .containsExactly(-1f, 1f, 0f);
  }
}
