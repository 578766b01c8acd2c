package ricochet.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.ecs.EntitySystem;
import ricochet.ecs.WorldFixture;
import ricochet.geometry.Bounds;
import ricochet.geometry.Vec2;
import ricochet.spatial.internal.Pose;
import ricochet.spatial.internal.SpaceContext;
import ricochet.spatial.internal.SpatialAccess;

class MovementTest extends WorldFixture {
  // First, since the entities below need the space.
  {
    SpatialAccess.GET.install(world, 640, 360);
  }

  private final Transform transform = new Transform(100, 100);
  private final Velocity velocity = new Velocity();
  private final Entity entity = world.create().add(transform).add(velocity);

  @Test
  void velocityAndSpinAreAppliedWithoutDrift() {
    velocity.set(120, -60).spin(0.5);
    step(6000);
    assertThat(transform.position().exactX()).isCloseTo(12_100, within(1e-8));
    assertThat(transform.position().exactY()).isCloseTo(-5900, within(1e-8));
    assertThat(transform.rotation()).isEqualTo(50);
  }

  @Test
  void aSystemRunsBeforeMovementUnlessItsPriorityIsLower() {
    velocity.set(60, 0);
    world
        .addSystem(dt -> log.add("after " + transform.x()))
        .setPriority(EntitySystem.MOVEMENT_PRIORITY - 1);
    world.addSystem(dt -> log.add("before " + transform.x()));
    step();
    assertThat(log).containsExactly("before 100.0", "after 101.0");
  }

  @Test
  void dragSlowsItToAFullStopAndNeverTurnsItRound() {
    velocity.set(100, 0).drag(6);
    step(2);
    assertThat(velocity.x()).isEqualTo(81);
    step(300);
    assertThat(velocity.vector()).isEqualTo(Vec2.ZERO);
    velocity.set(100, 0).drag(1000);
    step();
    assertThat(velocity.x()).isZero();
  }

  @Test
  void anEntityThatAnotherLayerMovesIsLeftAlone() {
    Transform other = new Transform();
    world.create().add(other).add(new Velocity(60, 0));
    entity.add(new ScreenWrap());
    velocity.set(60, 0);
    step();
    SpaceContext.of(world).leaveMovementTo(ScreenWrap.class);
    step();
    assertThat(List.of(transform.x(), other.x())).containsExactly(101f, 2f);
  }

  @Test
  void limitKeepsTheDirection() {
    assertThat(velocity.set(30, 40).limit(100).speed()).isEqualTo(50);
    assertThat(velocity.limit(5).vector()).isEqualTo(Vec2.of(3, 4));
  }

  @Test
  void nothingMovesWhileInactiveOrPaused() {
    velocity.set(60, 0);
    entity.setActive(false);
    step();
    entity.setActive(true);
    world.setPaused(true);
    step();
    assertThat(transform.x()).isEqualTo(100);
  }

  @Test
  void wrapKeepsTheOvershootAndDrawsNoInBetween() {
    entity.add(new ScreenWrap(10));
    transform.teleport(648, -9);
    velocity.set(300, -120);
    step();
    assertThat(transform.position()).isEqualTo(Vec2.of(-7, 369));
    assertThat(drawn(0.5).x).isEqualTo(-7);
  }

  @Test
  void wrapFollowsTheScreenUntilBoundsAreSet() {
    entity.add(new ScreenWrap());
    SpaceContext.of(world).resize(80, 360);
    step();
    assertThat(transform.x()).isEqualTo(20);
    SpaceContext.of(world).setBounds(Bounds.of(1000, 0, 100, 360));
    SpaceContext.of(world).resize(640, 360);
    step();
    assertThat(transform.x()).isEqualTo(1020);
  }

  @Test
  void framesBetweenStepsAdvanceEvenly() {
    velocity.set(120, 0);
    int steps = 0;
    for (int frame = 0; frame < 144; frame++) {
      double due = frame * 60 / 144.0;
      for (; steps <= due; steps++) {
        step();
      }
      assertThat(drawn(due % 1).x).isCloseTo(100 + frame * 120 / 144.0, within(1e-9));
    }
  }

  @Test
  void whatHasStoppedIsDrawnWhereItIs() {
    stepWith(() -> transform.moveBy(4, 0).moveBy(6, 0));
    assertThat(drawn(0.5).x).isEqualTo(105);
    step();
    assertThat(drawn(0.5).x).isEqualTo(110);
  }

  @Test
  void aMoveAfterATeleportIsDrawnFromTheNewPlace() {
    stepWith(() -> transform.teleport(500, 0).moveBy(10, 0));
    assertThat(drawn(0.5).x).isEqualTo(505);
  }

  @Test
  void aChangeBetweenStepsShowsAtOnceAndLeavesTheRestSmooth() {
    stepWith(() -> transform.moveBy(10, 0));
    transform.rotateTo(1);
    assertThat(drawn(0.5).rotation).isEqualTo(1);
    assertThat(drawn(0.5).x).isEqualTo(105);
    transform.moveTo(300, 0);
    assertThat(drawn(0.5).x).isEqualTo(300);
  }

  @Test
  void aTurnIsDrawnTheShortWayRound() {
    transform.rotateTo(3);
    stepWith(() -> transform.rotateTo(-3));
    assertThat(Math.abs(drawn(0.5).rotation)).isCloseTo(Math.PI, within(1e-6));
  }

  @Test
  void localPointsAreScaledThenRotatedThenMoved() {
    transform.scaleTo(-2, 1).rotateTo(Math.PI / 2);
    assertThat(transform.toWorld(Vec2.of(10, 0)).distanceTo(Vec2.of(100, 80))).isLessThan(1e-6f);
    assertThat(transform.scaleX()).isEqualTo(-2);
    assertThat(transform.rotation()).isEqualTo((float) (Math.PI / 2));
  }

  @Test
  void aCopyIsNotTiedToTheWorld() {
    Transform copy = Component.copyOf(transform).moveBy(1, 0);
    assertThat(List.of(transform.x(), copy.x())).containsExactly(100f, 101f);
  }

  @Test
  void notANumberIsRefusedWhereItIsSetAndChangesNothing() {
    double nan = Double.NaN;
    List<Runnable> calls =
        List.of(
            () -> transform.moveTo(1, nan),
            () -> transform.teleport(nan, 1),
            () -> transform.rotateBy(nan),
            () -> transform.scaleTo(2, Double.POSITIVE_INFINITY),
            () -> velocity.set(1, nan),
            () -> velocity.drag(nan));
    for (Runnable call : calls) {
      assertThatThrownBy(call::run).hasMessageContaining("finite");
    }
    assertThat(transform.toWorld(Vec2.of(1, 1))).isEqualTo(Vec2.of(101, 101));
    assertThat(velocity.speed()).isZero();
  }

  private Pose drawn(double alpha) {
    Pose pose = new Pose();
    SpatialAccess.GET.readDrawn(transform, alpha, pose);
    return pose;
  }
}
