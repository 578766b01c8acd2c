package ricochet.input.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.input.Keys;

/**
 * Translates between {@link Keys} and the numbers in Processing's events. JAVA2D reports AWT's key
 * codes. P2D reports NEWT's, except for the arrows and modifiers, and there some punctuation shares
 * their codes.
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
    if (code == (openGl ? 19 : 65406)) {
      return Keys.ALT; // Alt Graph, which NEWT calls the right Alt key in every layout.
    }
    if (openGl && code >= 33 && code <= 40 && character != CODED) {
      return code == 39 ? Keys.QUOTE : null; // ASCII's ! to (, and not Page Up or an arrow.
    }
    return first(code, openGl, /* mouseButton= */ false);
  }

  /** Returns the key of one of NEWT's own codes, before Processing has changed it. */
  public static @Nullable Keys ofNewt(int code) {
    return switch (code) {
      case 12 -> Keys.NUMPAD_5; // Clear
      case 13 -> Keys.ENTER;
      case 15 -> Keys.SHIFT;
      case 16 -> Keys.PAGE_UP;
      case 149 -> Keys.LEFT;
      case 150 -> Keys.UP;
      case 151 -> Keys.RIGHT;
      case 152 -> Keys.DOWN;
      case 154 -> Keys.META;
      case 157 -> null; // Begin
      default -> key(code, (char) code, /* openGl= */ true);
    };
  }

  /** Returns the key of the number pad that, without Num Lock, acts as this one; or null. */
  public static @Nullable Keys onKeypad(@Nullable Keys key) {
    return key == null
        ? null
        : switch (key) {
          case INSERT -> Keys.NUMPAD_0;
          case END -> Keys.NUMPAD_1;
          case DOWN -> Keys.NUMPAD_2;
          case PAGE_DOWN -> Keys.NUMPAD_3;
          case LEFT -> Keys.NUMPAD_4;
          case RIGHT -> Keys.NUMPAD_6;
          case HOME -> Keys.NUMPAD_7;
          case UP -> Keys.NUMPAD_8;
          case PAGE_UP -> Keys.NUMPAD_9;
          case DELETE -> Keys.NUMPAD_DECIMAL;
          default -> null;
        };
  }

  /** Returns the key of an AWT key code from the number pad, with Num Lock or without. */
  public static @Nullable Keys ofAwtKeypad(int code) {
    Keys key = key(code, CODED, /* openGl= */ false);
    return switch (code) {
      case 224 -> Keys.NUMPAD_8;
      case 225 -> Keys.NUMPAD_2;
      case 226 -> Keys.NUMPAD_4;
      case 227 -> Keys.NUMPAD_6;
      case 12, 65368 -> Keys.NUMPAD_5; // Clear and Begin
      case 44, 46, 108 -> Keys.NUMPAD_DECIMAL; // as a comma, a point or a separator
      default -> onKeypad(key) == null ? key : onKeypad(key);
    };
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

  /** Returns the key of a US keyboard's main block that types a character without Shift. */
  static Keys typing(char character) {
    return ROWS.stream()
        .filter(row -> row.character() == character && !row.key().name().startsWith("NUMPAD"))
        .findFirst()
        .orElseThrow()
        .key();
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
