package ricochet.data.internal.text;

import com.google.common.base.CharMatcher;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ricochet.data.BadFileException;

/**
 * Undoes what copying and pasting does to text. Every line keeps its number.
 *
 * <p>Frozen, like {@link TextFile}: channels, scene and replay files are promised these repairs,
 * and no new format gets them.
 */
public final class Tidy {
  /** What may stand between words. */
  public static final CharMatcher SPACE = Node.SPACE;

  private static final CharMatcher ODD_SPACE = CharMatcher.ascii().negate().and(SPACE);
  private static final String FENCE = "```";
  private static final CharMatcher MAY_COMBINE = CharMatcher.inRange('\u0300', '\uFFFF');

  /** The normaliser takes quadratic time over a run of accents. */
  private static final Pattern PILE_OF_ACCENTS = Pattern.compile("\\p{M}{32}");

  private Tidy() {}

  /** Empties the first and last lines if they are the fence of a Markdown code block. */
  public static String withoutFence(String text) {
    int open = SPACE.negate().indexIn(text);
    int start = text.indexOf('\n', open);
    int close = SPACE.negate().lastIndexIn(text) + 1 - FENCE.length();
    return text.startsWith(FENCE, open)
            && start > 0
            && close > start
            && text.startsWith(FENCE, close)
        ? text.substring(0, open) + text.substring(start, close)
        : text;
  }

  /**
   * Replaces non-breaking and other odd spaces, as copied from web pages, outside JSON's quotes.
   */
  static String withPlainSpaces(String text) {
    if (ODD_SPACE.matchesNoneOf(text)) {
      return text;
    }
    StringBuilder plain = new StringBuilder(text);
    boolean quoted = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (quoted && c == '\\') {
        i++;
      } else if (c == '"' || c == '\n') { // A comment may have a lone quote; text has no line end.
        quoted = c == '"' && !quoted;
      } else if (!quoted && ODD_SPACE.matches(c)) {
        plain.setCharAt(i, ' ');
      }
    }
    return plain.toString();
  }

  /** Joins each letter and its accents into one character, as keyboards type them (NFC). */
  static String composed(Path file, String text) {
    if (MAY_COMBINE.matchesNoneOf(text)) {
      return text;
    }
    Matcher pile = PILE_OF_ACCENTS.matcher(text);
    if (pile.find()) {
      throw new BadFileException(
          file,
          TextFile.lineAt(text, pile.start()),
          "A letter here is over the limit of 31 accents. Type the text again.");
    }
    return Normalizer.isNormalized(text, Normalizer.Form.NFC)
        ? text
        : Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  /** Returns the length that text has once {@link #composed}; if that would refuse it, its own. */
  public static int composedLength(String text) {
    return MAY_COMBINE.matchesNoneOf(text) || PILE_OF_ACCENTS.matcher(text).find()
        ? text.length()
        : Normalizer.normalize(text, Normalizer.Form.NFC).length();
  }

  /** Says whether {@link #composed} would return this text as it is. */
  static boolean isComposed(String text) {
    return MAY_COMBINE.matchesNoneOf(text)
        || (!PILE_OF_ACCENTS.matcher(text).find()
            && Normalizer.isNormalized(text, Normalizer.Form.NFC));
  }
}
