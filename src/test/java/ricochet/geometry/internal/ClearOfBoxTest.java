package ricochet.geometry.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import ricochet.geometry.Shape;

class ClearOfBoxTest {
  @Test
  void aLongShapeIsClearOfMostBoxesAndNeverOfOneThatItMeets() {
    Random random = new Random(1);
    NarrowPhase narrow = new NarrowPhase();
    Placed wall = new Placed();
    Placed box = new Placed();
    for (Shape shape :
        List.of(
            Shape.rect(400, 4),
            Shape.capsule(8, 400),
            Shape.polygon(-150, -140, 150, 160, 140, 160))) {
      int met = 0;
      int clear = 0;
      for (int i = 0; i < 1000; i++) {
        double angle = random.nextDouble(7);
        double scaleX = random.nextBoolean() ? -0.5 : 1.5;
        wall.set(shape, 5, -9, Math.cos(angle), Math.sin(angle), scaleX, 1);
        double x = random.nextDouble(-150, 150);
        box.set(Shape.rect(30, 10), x, random.nextDouble(-150, 150), 1, 0, 1, 1);
        boolean meets = narrow.intersects(wall, box);
        boolean isClear = wall.isClearOf(box.minX(), box.minY(), box.maxX(), box.maxY());
        assertThat(meets && isClear).as("%s, case %d", shape, i).isFalse();
        met += meets ? 1 : 0;
        clear += isClear ? 1 : 0;
      }
      assertThat(met).isGreaterThan(30);
      assertThat(met + clear).isGreaterThan(950);
    }
  }
}
