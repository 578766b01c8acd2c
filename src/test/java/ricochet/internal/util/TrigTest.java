package ricochet.internal.util;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class TrigTest {
  @Test
  void anglesOfEverySizeAgreeWithTheJdk() {
    Random random = new Random(1);
    for (int i = 0; i < 50_000; i++) {
      double angle = Math.scalb(random.nextDouble(-1, 1), random.nextInt(-10, 30));
      assertThat(Trig.sin(angle)).isCloseTo(StrictMath.sin(angle), within(3e-16));
      assertThat(Trig.cos(angle)).isCloseTo(StrictMath.cos(angle), within(3e-16));
    }
  }

  @Test
  void quarterTurnsKeepUnitLengthExactly() {
    assertThat(Trig.sin(0)).isZero();
    for (int half = -8; half <= 8; half++) {
      double sign = half % 2 == 0 ? 1 : -1;
      assertThat(Trig.cos(half * Math.PI)).isEqualTo(sign);
      assertThat(Trig.sin((half + 0.5) * Math.PI)).isEqualTo(sign);
    }
  }

  @Test
  void whatIsNoAngleGivesNaN() {
    assertThat(Trig.sin(Double.NaN)).isNaN();
    assertThat(Trig.cos(Double.POSITIVE_INFINITY)).isNaN();
  }
}
