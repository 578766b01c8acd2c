package ricochet.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static ricochet.render.Easel.*;

import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import processing.core.PConstants;
import ricochet.ecs.Entity;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.spatial.Transform;

/** Compares the circles that go straight into the pixels with Processing's {@code ellipse}. */
class CircleTest {
  private static int difference(int a, int b) {
    int most = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      most = Math.max(most, Math.abs((a >>> shift & 255) - (b >>> shift & 255)));
    }
    return most;
  }

  @ParameterizedTest
  @CsvSource({"1, 1, 255", "2, 1, 255", "1, 3.7, 255", "2, 12, 255", "1, 0.4, 255", "1, 1, 120"})
  void theyLookLikeEllipsesAtAnyDensityZoomAndAlpha(int density, float zoom, int alpha) {
    Easel fast = new Easel(200, 200, density, Path.of("target"));
    Easel plain = new Easel(200, 200, density, Path.of("target"));
    fast.camera.teleport(0, 0).zoomTo(zoom);
    plain.g.background(0);
    plain.g.hint(PConstants.ENABLE_STROKE_PURE);
    plain.g.translate(100, 100);
    plain.g.scale(zoom);
    Random random = new Random(3);
    for (int i = 0; i < 20 + 150 / (zoom * zoom); i++) {
      float x = random.nextFloat(-110, 110) / zoom;
      float y = random.nextFloat(-110, 110) / zoom;
      float radius = random.nextFloat(2, 6);
      float weight = random.nextFloat(1, 2.5f);
      int fill = alpha << 24 | random.nextInt(1 << 24);
      int stroke = alpha << 24 | random.nextInt(1 << 24);
      fast.put(
          x,
          y,
          new ShapeComponent(Shape.circle(radius)).fill(fill).stroke(stroke).strokeWeight(weight));
      plain.g.fill(fill);
      plain.g.stroke(stroke);
      plain.g.strokeWeight(weight);
      plain.g.circle(x, y, 2 * radius);
    }
    int[] ours = fast.draw().pixels();
    int[] theirs = plain.pixels();
    java.util.IntSummaryStatistics differences = new java.util.IntSummaryStatistics();
    for (int i = 0; i < ours.length; i++) {
      if (ours[i] != BLACK || theirs[i] != BLACK) {
        differences.accept(difference(ours[i], theirs[i]));
      }
    }
    assertThat(differences.getCount()).isGreaterThan(5000);
    assertThat(differences.getAverage()).isLessThan(6);
    assertThat(differences.getMax()).isLessThan(48);
  }

  @Test
  void theyMoveByFractionsOfAPixelAndKeepTheirArea() {
    for (double radius : new double[] {0.8, 1.5, 4, 30}) {
      Easel easel = new Easel();
      Entity dot = easel.put(50, 50, new ShapeComponent(Shape.circle(radius)));
      for (double x = 50; x < 51; x += 0.05) {
        dot.require(Transform.class).teleport(x, 50.3);
        int[] pixels = easel.draw().pixels();
        double area = 0;
        double moment = 0;
        for (int i = 0; i < pixels.length; i++) {
          area += (pixels[i] & 255) / 255.0;
          moment += (pixels[i] & 255) / 255.0 * (i % 100 + 0.5);
        }
        assertThat(moment / area).isCloseTo(x, within(radius < 1 ? 0.1 : 0.05));
        assertThat(area / (Math.PI * radius * radius)).isCloseTo(1, within(0.06));
      }
    }
  }

  @Test
  void theyKeepTheirColourOnATransparentCanvas() {
    Easel easel = new Easel();
    easel.put(50, 50, new ShapeComponent(Shape.circle(9)).fill(RED, 128));
    easel.g.clear();
    easel.renderer.draw(easel.world, 1);
    assertThat(easel.at(50, 50)).isEqualTo(0x80FF0000);
    assertThat(easel.at(5, 5)).isZero();
  }

  @Test
  void theyObeyTheSketchsClip() {
    Easel easel = new Easel();
    easel.put(50, 50, new ShapeComponent(Shape.circle(20)));
    easel.g.background(0);
    easel.g.clip(0, 0, 50, 100);
    easel.renderer.draw(easel.world, 1);
    assertThat(easel.inked()).isEqualTo(Bounds.of(30, 30, 20, 40));
  }

  @Test
  void aHugeOneShowsItsEdgeInTheRightPlace() {
    Easel easel = new Easel();
    easel.put(50, 5050, new ShapeComponent(Shape.circle(5000)));
    assertThat(easel.draw().at(50, 48)).isEqualTo(BLACK);
    assertThat(easel.at(50, 51)).isEqualTo(WHITE);
  }
}
