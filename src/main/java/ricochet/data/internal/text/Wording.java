package ricochet.data.internal.text;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.Locale;

/** Pieces that the messages about files share. */
public final class Wording {
  private static final int QUOTED_LENGTH = 60;

  private Wording() {}

  /** Returns a file's own words in quotes, short and safe to print. */
  public static String quote(String text) {
    String start = Ascii.truncate(text, QUOTED_LENGTH, "...");
    return '"' + CharMatcher.javaIsoControl().replaceFrom(start, ' ') + '"';
  }

  /** Returns a number with commas, the same in every locale. */
  public static String count(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  /** Returns a constant as files write it. */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** Returns "a, b or c". */
  public static String either(List<String> choices) {
    int last = choices.size() - 1;
    return last < 1
        ? String.join("", choices)
        : String.join(", ", choices.subList(0, last)) + " or " + choices.get(last);
  }
}
