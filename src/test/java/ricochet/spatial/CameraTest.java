package ricochet.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import ricochet.ecs.Entity;
import ricochet.ecs.WorldFixture;
import ricochet.geometry.Bounds;
import ricochet.geometry.Vec2;
import ricochet.spatial.internal.Pose;
import ricochet.spatial.internal.SpatialAccess;

class CameraTest extends WorldFixture {
  private final Camera camera = SpatialAccess.GET.install(world, 640, 360);
  private final Transform place = new Transform(1000, 500);
  private final Entity target = world.create().add(place);

  @Test
  void untilItMovesWorldAndScreenAreTheSame() {
    assertThat(camera.toWorld(Vec2.of(10, 20))).isEqualTo(Vec2.of(10, 20));
    assertThat(camera.visible()).isEqualTo(Bounds.of(0, 0, 640, 360));
  }

  @Test
  void itConvertsBothWaysUnderZoomAndRotation() {
    camera.moveTo(100, 100).zoomTo(2).rotateTo(Math.PI / 2);
    assertThat(camera.toScreen(Vec2.of(100, 110)).distanceTo(Vec2.of(340, 180))).isLessThan(1e-6f);
    assertThat(camera.toWorld(Vec2.of(340, 180)).distanceTo(Vec2.of(100, 110))).isLessThan(1e-6f);
    assertThat(camera.visible().width()).isCloseTo(180, within(1e-4f));
  }

  @Test
  void itIsDrawnInStepWithItsTarget() {
    camera.follow(target);
    stepWith(() -> place.moveBy(10, 0));
    assertThat(drawnX(0.25)).isEqualTo(1002.5);
  }

  @Test
  void itCutsWhenItsTargetTeleportsEvenIfThatThenMovesOn() {
    camera.follow(target);
    step();
    stepWith(() -> place.teleport(5000, 0).moveBy(10, 0));
    assertThat(drawnX(0.5)).isEqualTo(5005);
  }

  @Test
  void withALagItClosesMostOfTheGapInThatTimeEvenIfAskedEveryStep() {
    world.addSystem(dt -> camera.follow(target, 0.5));
    step();
    place.moveBy(100, 0);
    step(30);
    assertThat(camera.position().x()).isCloseTo(1063.2f, within(0.1f));
  }

  @Test
  void itStaysWithinItsLimitsOrCentresOnThemIfTheyAreSmall() {
    camera.setLimits(Bounds.of(0, 0, 1100, 200)).follow(target);
    step();
    assertThat(camera.position()).isEqualTo(Vec2.of(780, 100));
    camera.zoomTo(0.5);
    assertThat(camera.position()).isEqualTo(Vec2.of(550, 100));
  }

  @Test
  void itStaysBehindWhenItsTargetIsDestroyed() {
    camera.follow(target);
    target.destroy();
    step(2);
    assertThat(camera.position()).isEqualTo(Vec2.of(1000, 500));
  }

  @Test
  void aZoomOfZeroAndATargetWithNoPlaceAreRefused() {
    assertThatThrownBy(() -> camera.zoomTo(0)).hasMessageContaining("more than 0");
    assertThatThrownBy(() -> camera.follow(world.create())).hasMessageContaining("no Transform");
  }

  private double drawnX(double alpha) {
    Pose pose = new Pose();
    SpatialAccess.GET.readDrawn(camera, alpha, pose);
    return pose.x;
  }
}
