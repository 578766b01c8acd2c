package ricochet.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class ValuesTest {
  private static final Vec2 SLANT = Vec2.of(3, 4);

  @Test
  void vectorsDoArithmetic() {
    assertThat(SLANT.plus(Vec2.of(1, 1)).minus(Vec2.of(0, 2)).times(2)).isEqualTo(Vec2.of(8, 6));
    assertThat(SLANT.dot(Vec2.of(2, -1))).isEqualTo(2);
    assertThat(SLANT.distanceTo(Vec2.of(6, 8))).isEqualTo(5);
    assertThat(SLANT.withLength(10)).isEqualTo(Vec2.of(6, 8));
    assertThat(SLANT.lerp(Vec2.of(5, 0), 0.5)).isEqualTo(Vec2.of(4, 2));
  }

  @Test
  void aPositiveAngleTurnsFromRightToDown() {
    assertThat(SLANT.rotated(Math.PI / 2).distanceTo(Vec2.of(-4, 3))).isLessThan(1e-9f);
    assertThat(Vec2.fromAngle(1).angle()).isEqualTo(1);
    assertThat(Vec2.fromAngle(Math.PI / 2).y()).isEqualTo(1);
  }

  @Test
  void anyVectorCanBeNormalizedAndZeroStaysZero() {
    assertThat(Vec2.ZERO.normalized()).isEqualTo(Vec2.ZERO);
    assertThat(Vec2.of(1e-300, 0).normalized()).isEqualTo(Vec2.of(1, 0));
    assertThat(Vec2.of(0, -1e300).normalized()).isEqualTo(Vec2.of(0, -1));
  }

  @Test
  void negativeZeroIsZero() {
    assertThat(Vec2.ZERO.times(-1)).hasSameHashCodeAs(Vec2.ZERO).hasToString("(0.0, 0.0)");
  }

  @Test
  void boundsOwnTheirLeftAndTopEdges() {
    Bounds bounds = Bounds.of(1, 2, 10, 20);
    assertThat(bounds.contains(Vec2.of(1, 2))).isTrue();
    assertThat(bounds.contains(bounds.right(), 5)).isFalse();
    assertThat(bounds.contains(5, bounds.bottom())).isFalse();
    assertThat(bounds.center()).isEqualTo(Vec2.of(6, 12));
  }

  @Test
  void manifoldsAndGapsAreValues() {
    assertThat(Manifold.of(Vec2.of(0, 5), 2, SLANT))
        .isEqualTo(Manifold.of(Vec2.of(0, 1), 2, SLANT))
        .isNotEqualTo(Manifold.of(Vec2.of(0, 1), 3, SLANT));
    assertThat(Gap.of(5, Vec2.ZERO, SLANT))
        .isEqualTo(Gap.of(5, Vec2.ZERO, SLANT))
        .isNotEqualTo(Gap.of(5, SLANT, Vec2.ZERO));
  }

  @Test
  void badNumbersAreRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> Vec2.of(Double.NaN, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> SLANT.times(Double.MAX_VALUE));
    assertThatIllegalArgumentException().isThrownBy(() -> Bounds.of(0, 0, -1, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> Manifold.of(Vec2.ZERO, 1, SLANT));
    assertThatIllegalArgumentException().isThrownBy(() -> Gap.of(-1, SLANT, SLANT));
  }
}
