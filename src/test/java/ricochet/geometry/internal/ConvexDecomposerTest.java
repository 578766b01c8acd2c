package ricochet.geometry.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Geometry;

class ConvexDecomposerTest {
  /** Checks that the pieces are convex, have true normals and add up to the polygon. */
  private static void assertSliced(double[] xy) {
    double area = 0;
    for (double[] piece : new Outline(xy).pieces) {
      for (int i = 0; i < piece.length; i += 4) {
        int j = (i + 4) % piece.length;
        area += (piece[i] * piece[j + 1] - piece[j] * piece[i + 1]) / 2;
        double turn = piece[i + 2] * piece[j + 3] - piece[i + 3] * piece[j + 2];
        double off =
            (piece[j] - piece[i]) * piece[i + 2] + (piece[j + 1] - piece[i + 1]) * piece[i + 3];
        if (turn <= 0 || Math.abs(off) > 1e-7) {
          throw new AssertionError("A bad piece: " + Arrays.toString(piece));
        }
      }
    }
    assertThat(area).isCloseTo(Specimen.polygon(xy).getArea(), within(1e-9 * (1 + area)));
  }

  @Test
  void whatJtsCallsSimpleIsSlicedAndWhatCrossesItselfIsRefused() {
    Random random = new Random(5);
    int simple = 0;
    for (int round = 0; round < 3000 * Oracle.SOAK; round++) {
      boolean lattice = round % 2 == 0;
      double[] xy = new double[2 * random.nextInt(3, 8)];
      Arrays.setAll(xy, i -> lattice ? random.nextInt(5) : random.nextDouble(100));
      Geometry polygon = Specimen.polygon(xy);
      if (polygon.isValid()) {
        simple++;
        assertSliced(xy);
      } else if (!lattice) {
        assertThatIllegalArgumentException()
            .isThrownBy(() -> new Outline(xy))
            .withMessageContaining("crosses itself");
      }
    }
    assertThat(simple).isGreaterThan(500);
  }

  @Test
  void crossingsAtAVertexOrThroughAnUprightEdgeAreRefused() {
    for (double[] xy :
        new double[][] {
          {0, 0, 5, 5, 10, 10, 10, 0, 5, 5, 0, 10},
          {0, 0, 5, 0, 5, 10, 10, 10, 10, 5, 0, 5},
          {0, 0, 9, 0, 0, 9, 0, 0, 9, 0, 0, 9}
        }) {
      assertThatIllegalArgumentException().isThrownBy(() -> new Outline(xy));
    }
  }

  @Test
  void repeatedPointsAndAKeyholeAreAccepted() {
    assertThat(new Outline(0, 0, 5, 0, 5, 0, 9, 0, 9, 9, 0, 9, 0, 0).pieces).hasDimensions(1, 16);
    assertSliced(new double[] {0, 0, 9, 0, 9, 9, 0, 9, 0, 0, 3, 3, 3, 6, 6, 6, 6, 3, 3, 3});
  }

  @Test
  void aStarAndACombOfTenThousandPointsAreSliced() {
    double[] star = new double[20_000];
    double[] comb = new double[20_000];
    IntStream.range(0, 10_000)
        .forEach(
            i -> {
              double out = i % 2 == 0 ? 1000 : 50;
              star[2 * i] = out * Math.cos(Math.PI * i / 5000);
              star[2 * i + 1] = out * Math.sin(Math.PI * i / 5000);
              comb[2 * i] = i == 0 || i == 9999 ? -20_000 : i % 2 == 0 ? -1 - i : 1 + i;
              comb[2 * i + 1] = i;
            });
    assertSliced(star);
    assertSliced(comb);
  }
}
