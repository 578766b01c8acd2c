package ricochet.input.internal;

import java.awt.event.KeyEvent;
import org.jspecify.annotations.Nullable;
import ricochet.input.Keys;

/**
 * One key of a real keyboard, worked out from what a toolkit says of it.
 *
 * @param id the same for a key's press and its release
 * @param name what the player's layout calls it; null if that is none of {@link Keys}
 * @param position the key that lies there on a US keyboard; where that is not known, the name
 */
public record Keystroke(int id, @Nullable Keys name, @Nullable Keys position) {
  /** X11's key symbols for Cyrillic's small letters, from 0x6C0 on. */
  private static final String X11_CYRILLIC = "юабцдефгхийклмнопярстужвьызшэщчъ";

  /** AWT's extended code for a key with no code of its own is its character plus this. */
  private static final int AWT_UNICODE = 0x1000000;

  /**
   * Reads a key of JAVA2D.
   *
   * @param scanCode the PC's, or 0 where the system tells none
   */
  public static Keystroke ofAwt(int code, int extendedCode, int location, int scanCode) {
    if (location == KeyEvent.KEY_LOCATION_NUMPAD) {
      Keys key = KeyCodes.ofAwtKeypad(code);
      // Shift and Num Lock can change the code while the key is down.
      return new Keystroke(key == null ? 0 : -KeyCodes.code(key, /* openGl= */ false), key, key);
    }
    Keys name = KeyCodes.key(code, KeyEvent.CHAR_UNDEFINED, /* openGl= */ false);
    char typed = extendedCode > AWT_UNICODE ? (char) (extendedCode - AWT_UNICODE) : 0;
    // A media key has no code, and on Windows the scan code of a letter.
    Keys position = code == 0 && typed == 0 ? null : Layout.atScanCode(scanCode);
    if (position != null && (name == null || isInMainBlock(name))) {
      // Told apart by position alone, since the layout can change while a key is down.
      return placed(Integer.MIN_VALUE + scanCode, name, position, typed);
    }
    return guessed(31 * (code == 0 ? extendedCode : code) + location, name, typed);
  }

  /**
   * Reads a key of P2D on Windows or macOS, where its code gives the position and its symbol the
   * name.
   */
  public static Keystroke ofNewt(int code, int symbol, char typed) {
    Keys position = KeyCodes.ofNewt(code);
    if (position == null || !isInMainBlock(position)) {
      return new Keystroke(code, position, position);
    }
    Keys name = KeyCodes.ofNewt(symbol);
    return placed(code, name != null && isInMainBlock(name) ? name : null, position, typed);
  }

  /**
   * Reads a key of P2D on X11, where its code is only what the key types without Shift.
   *
   * @param typed Processing's {@code key}
   * @param layout the keyboard's, or {@link Layout#US} for any that is not known
   */
  public static Keystroke ofNewtOnX11(int code, char typed, Layout layout) {
    // NEWT's codes for letters are capitals, and those for F1 to F12 are the small letters.
    boolean types = (code >= 'A' && code <= 'Z') || typed != KeyEvent.CHAR_UNDEFINED;
    Keys position = types ? layout.positionOf((char) code) : null;
    if (position != null) {
      return placed(code, KeyCodes.ofNewt(code), position, typed);
    }
    int cyrillic = code - 0x6C0;
    return guessed(
        code,
        KeyCodes.ofNewt(code),
        cyrillic >= 0 && cyrillic < X11_CYRILLIC.length() ? X11_CYRILLIC.charAt(cyrillic) : 0);
  }

  /**
   * The top row is the digits even where they need Shift, and a letter of another alphabet is the
   * Latin one that such keyboards print beside it. No other key borrows its position's name, which
   * the layout may have given to another.
   */
  private static Keystroke placed(int id, @Nullable Keys name, Keys position, char typed) {
    char onUs = KeyCodes.character(position);
    boolean borrows =
        Character.isDigit(onUs)
            ? name == null || !Character.isDigit(KeyCodes.character(name))
            : name == null && Character.isLetter(onUs) && isOtherAlphabet(typed);
    return new Keystroke(id, borrows ? position : name, position);
  }

  /** With no position to go by, a Cyrillic letter is taken to lie where it does in Russia. */
  private static Keystroke guessed(int id, @Nullable Keys name, char typed) {
    Keys position =
        name == null && isOtherAlphabet(typed) ? Layout.RUSSIAN.positionOf(typed) : null;
    return position == null ? new Keystroke(id, name, name) : placed(id, null, position, typed);
  }

  private static boolean isInMainBlock(Keys key) {
    return Layout.US.positionOf(KeyCodes.character(key)) == key;
  }

  private static boolean isOtherAlphabet(char typed) {
    return Character.UnicodeScript.of(typed) != Character.UnicodeScript.LATIN
        && (Character.isAlphabetic(typed)
            || Character.getType(typed) == Character.NON_SPACING_MARK);
  }
}
