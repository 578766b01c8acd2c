package ricochet.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.DoubleSummaryStatistics;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.render.ShapeComponent;
import ricochet.spatial.internal.Pose;
import ricochet.spatial.internal.SpatialAccess;
import ricochet.testing.TestGame;

class CameraShakeTest {
  private final TestGame test = TestGame.start();
  private final Camera camera = test.game().camera();

  @ParameterizedTest
  @CsvSource({"1", "4"})
  void itShakesAboutItsTargetByScreenPixelsAndEndsOnTime(double zoom) {
    camera.follow(test.world().create().add(new Transform(1000, 500)), 0.2).zoomTo(zoom);
    test.step();
    camera.shake(10, 0.5);
    assertThat(over(29, view -> zoom * Math.hypot(view.x - 1000, view.y - 500)).getMax())
        .isBetween(7.0, 10.0);
    assertThat(camera.isShaking()).isTrue();
    test.step();
    assertThat(camera.isShaking()).isFalse();
    assertThat(over(3, view -> Math.hypot(view.x - 1000, view.y - 500)).getMax()).isZero();
  }

  @Test
  void nothingThatTheGameReadsFeelsIt() {
    TestGame still = TestGame.start();
    camera.shake(50, 1);
    test.pointAt(10, 20).step(5);
    still.pointAt(10, 20).step(5);
    assertThat(test.input().pointer()).isEqualTo(Vec2.of(10, 20));
    assertThat(camera.visible()).isEqualTo(Bounds.of(0, 0, 640, 360));
    assertThat(test.game().stateHash()).isEqualTo(still.game().stateHash());
    assertThat(test.game().rng().angle()).isEqualTo(still.game().rng().angle());
  }

  @ParameterizedTest(name = "in the corner of {0} by {1}")
  @CsvSource({"2000, 2000", "2000, 360", "644, 362", "640, 360"})
  void itStillShowsAtTheLimitsButNeverWhatIsOutsideThem(int width, int height) {
    camera.setLimits(Bounds.of(0, 0, width, height)).teleport(0, 0).shake(10, 100);
    DoubleSummaryStatistics x = over(60, view -> view.x);
    assertThat(x.getMax() - x.getMin()).isGreaterThan(7);
    assertThat(over(60, view -> view.x - 320 / view.scaleX).getMin()).isGreaterThan(-1e-9);
    assertThat(over(60, view -> view.y - 180 / view.scaleX).getMin()).isGreaterThan(-1e-9);
    assertThat(over(60, view -> view.x + 320 / view.scaleX).getMax()).isLessThan(width + 1e-9);
    assertThat(over(60, view -> view.y + 180 / view.scaleX).getMax()).isLessThan(height + 1e-9);
  }

  @Test
  void aShortJoltAndALongRumbleBothShowEvenInAPause() {
    test.game().setPaused(true);
    camera.shake(3, 10).shake(30, 0.2).shake(1, 0.1);
    assertThat(over(12, view -> Math.hypot(view.x - 320, view.y - 180)).getMax()).isGreaterThan(15);
    assertThat(over(60, view -> Math.hypot(view.x - 320, view.y - 180)).getMax())
        .isBetween(2.0, 3.0);
  }

  @Test
  void theWorldMovesInThePictureAndScreenSpaceDoesNot() {
    test.world().create().add(new Transform(100, 100)).add(new ShapeComponent(Shape.circle(2)));
    test.world()
        .create()
        .add(new Transform(300, 100))
        .add(new ShapeComponent(Shape.circle(2)).setScreenSpace(true));
    camera.shake(20, 1);
    var picture = test.step(2).screenshot();
    assertThat(picture.getRGB(100, 100)).isEqualTo(0xFF000000);
    assertThat(picture.getRGB(300, 100)).isEqualTo(0xFFFFFFFF);
  }

  @Test
  void badNumbersAreRefusedAndZeroIsNoShake() {
    assertThatThrownBy(() -> camera.shake(-1, 1)).hasMessageContaining("The shake's size");
    assertThatThrownBy(() -> camera.shake(1, Double.NaN)).hasMessageContaining("shake's length");
    assertThat(camera.shake(0, 1).shake(1, 0).isShaking()).isFalse();
  }

  /** Measures the drawn view twice in each of so many steps. */
  private DoubleSummaryStatistics over(int steps, ToDoubleFunction<Pose> measure) {
    DoubleSummaryStatistics seen = new DoubleSummaryStatistics();
    Pose view = new Pose();
    for (int i = 0; i < steps; i++) {
      test.step();
      for (double alpha : new double[] {0.4, 1}) {
        SpatialAccess.GET.readShaken(camera, alpha, view);
        seen.accept(measure.applyAsDouble(view));
      }
    }
    return seen;
  }
}
