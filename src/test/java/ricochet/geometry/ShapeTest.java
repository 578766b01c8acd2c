package ricochet.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import ricochet.geometry.internal.GeometryAccess;

class ShapeTest {
  @Test
  void shapesKnowTheirSize() {
    assertThat(Shape.circle(3).bounds()).isEqualTo(Bounds.of(-3, -3, 6, 6));
    assertThat(Shape.capsule(30, 8).radius()).isEqualTo(4);
    assertThat(Shape.rect(4, 2).points()).startsWith(Vec2.of(-2, -1), Vec2.of(2, -1));
    assertThat(Shape.rectFromCorner(1, 2, 4, 6).center()).isEqualTo(Vec2.of(3, 5));
    assertThat(Shape.polygon(1, 1, 5, 1, 1, 4).bounds()).isEqualTo(Bounds.of(1, 1, 4, 3));
    assertThat(Shape.regularPolygon(5, 7).points()).hasSize(5).startsWith(Vec2.of(7, 0));
  }

  @Test
  void reachIsTheFarthestPointFromTheOrigin() {
    assertThat(
            List.of(
                Shape.circle(5),
                Shape.rect(6, 8),
                Shape.capsule(2, 10),
                Shape.rectFromCorner(0, 0, 3, 4),
                Shape.polygon(0, 1, -4, 3, 1, 0)))
        .allMatch(shape -> GeometryAccess.GET.reach(shape) == 5);
  }

  @Test
  void shapesAreValuesThatKeepNoArrayOfTheCallers() {
    double[] xy = {0, 0, 4, 0, 0, 3};
    Shape triangle = Shape.polygon(xy);
    xy[2] = 99;
    Shape same = Shape.polygon(List.of(Vec2.ZERO, Vec2.of(4, 0), Vec2.of(0, 3)));
    assertThat(triangle).isEqualTo(same).hasSameHashCodeAs(same).isNotEqualTo(Shape.polygon(xy));
    assertThat(Shape.rectFromCorner(-2, -1, 4, 2)).isEqualTo(Shape.rect(4, 2));
    assertThat(Shape.capsule(4, 2)).isNotEqualTo(Shape.rect(4, 2)).hasToString("capsule(4.0, 2.0)");
  }

  @Test
  void badShapesAreRefusedWithTheCause() {
    assertRefused(() -> Shape.circle(-1), "radius is -1.0");
    assertRefused(() -> Shape.rect(1, Double.NaN), "height is NaN");
    assertRefused(() -> Shape.polygon(0, 0, 1, 1, 2), "an x and a y");
    assertRefused(() -> Shape.polygon(0, 0, 1, 1), "3 to 10,000 points");
    assertRefused(() -> Shape.regularPolygon(Integer.MAX_VALUE, 1), "3 to 10,000 points");
    assertRefused(() -> Shape.polygon(0, 0, 1, 0, 1, Double.NaN), "y of a polygon's point");
    assertRefused(() -> Shape.polygon(0, 0, 8, 8, 8, 0, 0, 8), "crosses itself near (4.0, 4.0)");
  }

  private static void assertRefused(Runnable call, String cause) {
    assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContaining(cause);
  }
}
