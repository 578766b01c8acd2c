package ricochet.input.internal;

import org.jspecify.annotations.Nullable;
import ricochet.input.Keys;

/**
 * What the keys of the main block type without Shift, row by row from the top left. A position is
 * named by the key that lies there on a US keyboard.
 */
public enum Layout {
  US("`1234567890-=", "qwertyuiop[]\\", "asdfghjkl;'", "zxcvbnm,./"),
  FRENCH("²&é\"'(-è_çà)=", "azertyuiop^$*", "qsdfghjklmù", "wxcvbn,;:!"),
  BELGIAN("²&é\"'(§è!çà)-", "azertyuiop^$µ", "qsdfghjklmù", "wxcvbn,;:="),
  RUSSIAN("ё1234567890-=", "йцукенгшщзхъ\\", "фывапролджэ", "ячсмитьбю.");

  /** The US keys by their PC scan code, which Windows and Linux share. A space is another key. */
  private static final String BY_SCAN_CODE =
      "  1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";

  private final String characters;

  Layout(String... rows) {
    characters = String.join("", rows);
  }

  /** Returns the position of the key that types a character, or null if none does. */
  public @Nullable Keys positionOf(char character) {
    int index = characters.indexOf(Character.toLowerCase(character));
    return index < 0 ? null : KeyCodes.typing(US.characters.charAt(index));
  }

  /** Returns the position of a scan code, or null outside the main block. */
  public static @Nullable Keys atScanCode(int code) {
    return code >= 0 && code < BY_SCAN_CODE.length()
        ? US.positionOf(BY_SCAN_CODE.charAt(code))
        : null;
  }
}
