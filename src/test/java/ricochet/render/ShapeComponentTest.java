package ricochet.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static ricochet.render.Easel.*;

import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import ricochet.ecs.Entity;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.spatial.Transform;

class ShapeComponentTest {
  private final Easel easel = new Easel();

  @Test
  void coloursFollowProcessing() {
    ShapeComponent shape = new ShapeComponent();
    assertThat(shape.fill(255).fill()).isEqualTo(WHITE);
    assertThat(shape.fill(0).fill()).isEqualTo(BLACK);
    assertThat(shape.fill(0x7FE0A0 | BLACK).fill()).isEqualTo(0xFF7FE0A0);
    assertThat(shape.fill(16.5f).fill()).isEqualTo(0xFF101010);
    assertThat(shape.fill(16, 128).fill()).isEqualTo(0x80101010);
    assertThat(shape.fill(0x80FF0000, 128).fill()).isEqualTo(0x40FF0000);
    assertThat(shape.fill(300, -4, 16.9).fill()).isEqualTo(0xFFFF0010);
    assertThat(shape.stroke(1, 2, 3, 4).stroke()).isEqualTo(0x04010203);
    assertThat(shape.fill(0, 0).fill(shape.fill()).fill() >>> 24).isZero();
    assertThatThrownBy(() -> shape.fill(0, Double.NaN, 0)).hasMessageContaining("Green is NaN");
    assertThatThrownBy(() -> shape.strokeWeight(-1)).hasMessageContaining("0 or more");
  }

  @Test
  void aRectangleIsCentredAndFollowsOffsetScaleAndRotation() {
    Entity entity = easel.put(50, 50, new ShapeComponent(Shape.rect(20, 10)).offset(10, 0));
    assertThat(easel.draw().inked()).isEqualTo(Bounds.of(50, 45, 20, 10));
    entity.require(Transform.class).scaleTo(-2, 1).rotateTo(Math.PI / 2);
    assertThat(easel.draw().inked()).isEqualTo(Bounds.of(45, 10, 10, 40));
  }

  @Test
  void roundShapesStayRoundUnderAnUnevenScaleAsCollidersDo() {
    easel.put(50, 50, new ShapeComponent(Shape.circle(10))).require(Transform.class).scaleTo(1, 2);
    assertThat(easel.draw().inked()).isEqualTo(Bounds.of(30, 30, 40, 40));
  }

  @Test
  void aCapsuleHasHalfCirclesForEnds() {
    easel.put(50, 50, new ShapeComponent(Shape.capsule(40, 80)));
    double area = Arrays.stream(easel.draw().pixels()).map(pixel -> pixel & 255).sum() / 255.0;
    assertThat(area).isCloseTo(40 * 40 + Math.PI * 400, within(8.0));
    assertThat(easel.inked()).isEqualTo(Bounds.of(30, 10, 40, 80));
  }

  @Test
  void aConcavePolygonsNotchStaysEmpty() {
    easel.put(10, 10, new ShapeComponent(Shape.polygon(0, 0, 40, 50, 80, 0, 80, 80, 0, 80)));
    assertThat(easel.draw().at(50, 30)).isEqualTo(BLACK);
    assertThat(easel.at(50, 70)).isEqualTo(WHITE);
  }

  @Test
  void theOutlineGrowsWithZoomAndShowsWhenOnlyItIsOnScreen() {
    easel.put(-5, 50, new ShapeComponent(Shape.rect(4, 40)).noFill().stroke(RED).strokeWeight(10));
    assertThat(easel.draw().at(0, 50)).isEqualTo(RED);
    easel.camera.teleport(-5, 30).zoomTo(2);
    assertThat(easel.draw().at(50, 41)).isEqualTo(RED);
    assertThat(easel.at(50, 38)).isEqualTo(BLACK);
  }

  @Test
  void opacityFadesAndIsClamped() {
    ShapeComponent box = new ShapeComponent(Shape.rect(20, 20)).opacity(0.5);
    easel.put(50, 50, box);
    assertThat(easel.draw().at(50, 50)).isEqualTo(0xFF808080);
    assertThat(box.opacity(-0.01).opacity()).isZero();
    assertThat(easel.draw().inked()).isNull();
  }

  @Test
  void aBillionPixelsOutItIsStillDrawnToThePixelAtDensityTwo() {
    Easel dense = new Easel(100, 100, 2, Path.of("target"));
    dense.put(1e9 + 0.5, -1e9, new ShapeComponent(Shape.rect(10, 10)));
    dense.camera.teleport(1e9, -1e9);
    assertThat(dense.draw().inked()).isEqualTo(Bounds.of(91, 90, 20, 20));
  }
}
