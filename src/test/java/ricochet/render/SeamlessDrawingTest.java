package ricochet.render;

import static org.assertj.core.api.Assertions.assertThat;
import static ricochet.render.Easel.BLACK;
import static ricochet.render.Easel.WHITE;

import org.junit.jupiter.api.Test;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.spatial.ScreenWrap;
import ricochet.spatial.internal.SpaceContext;

class SeamlessDrawingTest {
  private final Easel easel = new Easel();

  private void square(double x, double y) {
    ShapeComponent square = new ShapeComponent(Shape.rect(20, 20)).fill(255);
    easel.put(x, y, square, new ScreenWrap().setSeamless(true));
  }

  @Test
  void aShapeOnACornerShowsInAllFour() {
    square(96, 3);
    easel.draw();
    assertThat(new int[] {easel.at(2, 2), easel.at(97, 2), easel.at(2, 97), easel.at(97, 97)})
        .containsOnly(WHITE);
    assertThat(easel.at(9, 2)).isEqualTo(BLACK);
  }

  @Test
  void inSmallBoundsOnlyWhatIsNearAnEdgeHasACopy() {
    SpaceContext.of(easel.world).setBounds(Bounds.of(0, 0, 60, 100));
    square(28, 30);
    square(58, 70);
    easel.draw();
    assertThat(easel.at(88, 30)).isEqualTo(BLACK);
    assertThat(easel.at(3, 70)).isEqualTo(WHITE);
  }
}
