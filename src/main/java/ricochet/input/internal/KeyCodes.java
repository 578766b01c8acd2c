package ricochet.input.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.input.Keys;

/**
 * Translates between {@link Keys} and the numbers in Processing's events. JAVA2D reports AWT's key
 * codes. P2D reports NEWT's, except for the arrows and modifiers, and there Quote and Right share a
 * code.
 */
public final class KeyCodes {
  /** Processing's {@code CODED}: the character of a key that types nothing. */
  private static final char CODED = 0xFFFF;

  private record Row(Keys key, int java2d, int openGl, char character) {
    int code(boolean isOpenGl) {
      return isOpenGl ? openGl : java2d;
    }
  }

  private static final List<Row> ROWS = rows();

  private KeyCodes() {}

  /**
   * Returns the key of a key event, or null for one that has no name.
   *
   * @param code the event's {@code getKeyCode()}
   * @param character the event's {@code getKey()}
   * @param openGl the sketch's {@code g.isGL()}
   */
  public static @Nullable Keys key(int code, char character, boolean openGl) {
    if (code == (openGl ? 155 : 524)) {
      return Keys.META; // NEWT's Command key and AWT's Windows key; the table has the other two.
    }
    if (openGl && code == 39) {
      return character == CODED ? Keys.RIGHT : Keys.QUOTE;
    }
    return first(code, openGl, /* mouseButton= */ false);
  }

  /** Returns the button of a mouse event's {@code getButton()}, or null for any other. */
  public static @Nullable Keys button(int button) {
    return first(button, /* openGl= */ false, /* mouseButton= */ true);
  }

  /** Returns the key code, or the button number, that the renderer reports for a key. */
  public static int code(Keys key, boolean openGl) {
    return row(key).code(openGl);
  }

  /** Returns what Processing's {@code key} holds for a key pressed without Shift. */
  public static char character(Keys key) {
    return row(key).character();
  }

  private static @Nullable Keys first(int code, boolean openGl, boolean mouseButton) {
    for (Row row : ROWS) {
      if (row.code(openGl) == code && row.key().isMouseButton() == mouseButton) {
        return row.key();
      }
    }
    return null;
  }

  private static Row row(Keys key) {
    return ROWS.stream().filter(row -> row.key() == key).findFirst().orElseThrow();
  }

  private static List<Row> rows() {
    List<Row> rows = new ArrayList<>();
    for (char c = 'A'; c <= 'Z'; c++) {
      rows.add(new Row(Keys.valueOf(String.valueOf(c)), c, c, Character.toLowerCase(c)));
    }
    for (int i = 0; i <= 9; i++) {
      char digit = (char) ('0' + i);
      rows.add(new Row(Keys.valueOf("DIGIT_" + i), digit, digit, digit));
      rows.add(new Row(Keys.valueOf("NUMPAD_" + i), 96 + i, 128 + i, digit));
    }
    for (int i = 1; i <= 12; i++) {
      rows.add(new Row(Keys.valueOf("F" + i), 111 + i, 96 + i, CODED));
    }
    rows.addAll(
        List.of(
            new Row(Keys.NUMPAD_ADD, 107, 139, '+'),
            new Row(Keys.NUMPAD_SUBTRACT, 109, 140, '-'),
            new Row(Keys.NUMPAD_MULTIPLY, 106, 141, '*'),
            new Row(Keys.NUMPAD_DIVIDE, 111, 142, '/'),
            new Row(Keys.NUMPAD_DECIMAL, 110, 138, '.'),
            new Row(Keys.LEFT, 37, 37, CODED),
            new Row(Keys.UP, 38, 38, CODED),
            new Row(Keys.RIGHT, 39, 39, CODED),
            new Row(Keys.DOWN, 40, 40, CODED),
            new Row(Keys.SPACE, 32, 32, ' '),
            new Row(Keys.ENTER, 10, 10, '\n'),
            new Row(Keys.ESCAPE, 27, 27, (char) 27),
            new Row(Keys.TAB, 9, 9, '\t'),
            new Row(Keys.BACKSPACE, 8, 8, '\b'),
            new Row(Keys.DELETE, 127, 147, (char) 127),
            new Row(Keys.SHIFT, 16, 16, CODED),
            new Row(Keys.CONTROL, 17, 17, CODED),
            new Row(Keys.ALT, 18, 18, CODED),
            new Row(Keys.META, 157, 157, CODED),
            new Row(Keys.INSERT, 155, 26, CODED),
            new Row(Keys.HOME, 36, 2, CODED),
            new Row(Keys.END, 35, 3, CODED),
            new Row(Keys.PAGE_UP, 33, 33, CODED),
            new Row(Keys.PAGE_DOWN, 34, 11, CODED),
            new Row(Keys.COMMA, 44, 44, ','),
            new Row(Keys.PERIOD, 46, 46, '.'),
            new Row(Keys.SLASH, 47, 47, '/'),
            new Row(Keys.BACKSLASH, 92, 92, '\\'),
            new Row(Keys.SEMICOLON, 59, 59, ';'),
            new Row(Keys.QUOTE, 222, 39, '\''),
            new Row(Keys.BACKQUOTE, 192, 96, '`'),
            new Row(Keys.MINUS, 45, 45, '-'),
            new Row(Keys.EQUALS, 61, 61, '='),
            new Row(Keys.LEFT_BRACKET, 91, 91, '['),
            new Row(Keys.RIGHT_BRACKET, 93, 93, ']'),
            new Row(Keys.MOUSE_LEFT, 37, 37, CODED),
            new Row(Keys.MOUSE_RIGHT, 39, 39, CODED),
            new Row(Keys.MOUSE_MIDDLE, 3, 3, CODED)));
    return List.copyOf(rows);
  }
}
