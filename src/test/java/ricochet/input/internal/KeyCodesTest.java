package ricochet.input.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import org.junit.jupiter.api.Test;
import processing.core.PConstants;
import ricochet.input.Keys;

class KeyCodesTest {
  private static final char CODED = PConstants.CODED;

  @Test
  void everyKeySurvivesTheRoundTrip() {
    for (boolean openGl : new boolean[] {false, true}) {
      for (Keys key : EnumSet.range(Keys.A, Keys.MOUSE_MIDDLE)) {
        int code = KeyCodes.code(key, openGl);
        Keys back =
            key.isMouseButton()
                ? KeyCodes.button(code)
                : KeyCodes.key(code, KeyCodes.character(key), openGl);
        assertThat(back).isEqualTo(key);
      }
    }
  }

  @Test
  void theRenderersDisagreeOnCodesButNotOnNames() {
    assertThat(KeyCodes.key(112, CODED, false)).isEqualTo(Keys.F1);
    assertThat(KeyCodes.key(97, CODED, true)).isEqualTo(Keys.F1);
    assertThat(KeyCodes.key(39, '"', true)).isEqualTo(Keys.QUOTE);
    assertThat(KeyCodes.key(39, CODED, true)).isEqualTo(Keys.RIGHT);
    assertThat(KeyCodes.button(PConstants.CENTER)).isEqualTo(Keys.MOUSE_MIDDLE);
  }

  @Test
  void shiftChangesNothingAndUnknownKeysHaveNoName() {
    assertThat(KeyCodes.key('W', 'W', false)).isEqualTo(Keys.W);
    assertThat(KeyCodes.key('1', '!', false)).isEqualTo(Keys.DIGIT_1);
    assertThat(KeyCodes.key(0, CODED, false)).isNull();
    assertThat(KeyCodes.button(0)).isNull();
  }
}
