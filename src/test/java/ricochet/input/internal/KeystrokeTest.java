package ricochet.input.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.input.Keys;

class KeystrokeTest {
  @ParameterizedTest
  @CsvSource({
    "American W, 87, 87, 1, 17, W, W",
    "French Z, 90, 90, 1, 17, Z, W",
    "French 1, 150, 150, 1, 2, DIGIT_1, DIGIT_1",
    "French 2, 0, 16777449, 0, 3, DIGIT_2, DIGIT_2",
    "French 4, 222, 222, 1, 5, DIGIT_4, DIGIT_4",
    "French comma, 44, 44, 1, 50, COMMA, M",
    "French u grave, 0, 16777465, 0, 40, , QUOTE",
    "Russian W, 0, 16778310, 0, 17, W, W",
    "Russian W with no scan code, 0, 16778310, 0, 0, W, W",
    "Russian letter at Comma, 0, 16778289, 0, 51, , COMMA",
    "Alt Graph, 65406, 65406, 1, 100, ALT, ALT",
    "keypad 8 without Num Lock, 224, 224, 4, 72, NUMPAD_8, NUMPAD_8",
    "keypad 7 without Num Lock, 36, 36, 4, 71, NUMPAD_7, NUMPAD_7",
    "keypad 5 without Num Lock, 65368, 65368, 4, 76, NUMPAD_5, NUMPAD_5",
    "keypad Enter, 10, 10, 4, 96, ENTER, ENTER",
    "Mute, 0, 0, 0, 32, , ",
  })
  void java2d(
      String what, int code, int extended, int location, int scan, Keys name, Keys position) {
    assertThat(Keystroke.ofAwt(code, extended, location, scan))
        .as(what)
        .extracting(Keystroke::name, Keystroke::position)
        .containsExactly(name, position);
  }

  @ParameterizedTest
  @CsvSource({
    "1, FRENCH, 38, 38, DIGIT_1, DIGIT_1",
    "4, FRENCH, 39, 39, DIGIT_4, DIGIT_4",
    "5 with Shift, FRENCH, 40, 53, DIGIT_5, DIGIT_5",
    "Z, FRENCH, 90, 122, Z, W",
    "exclamation mark, FRENCH, 33, 33, , SLASH",
    "F1, FRENCH, 97, 65535, F1, F1",
    "Up, FRENCH, 150, 65535, UP, UP",
    "Italian e grave, US, 232, 232, , ",
    "Quote, US, 39, 39, QUOTE, QUOTE",
    "Russian A, US, 1734, 1092, A, A",
    "right Alt, US, 19, 65535, ALT, ALT",
    "keypad 8, US, 136, 56, NUMPAD_8, NUMPAD_8",
  })
  void p2dOnX11(String what, Layout layout, int code, int typed, Keys name, Keys position) {
    assertThat(Keystroke.ofNewtOnX11(code, (char) typed, layout))
        .as(what)
        .extracting(Keystroke::name, Keystroke::position)
        .containsExactly(name, position);
  }

  @ParameterizedTest
  @CsvSource({"87, 90, z, Z, W", "49, 38, &, DIGIT_1, DIGIT_1", "87, 1094, ц, W, W"})
  void p2dElsewhere(int code, int symbol, char typed, Keys name, Keys position) {
    assertThat(Keystroke.ofNewt(code, symbol, typed))
        .extracting(Keystroke::name, Keystroke::position)
        .containsExactly(name, position);
  }
}
