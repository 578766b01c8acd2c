package ricochet.data.internal.replay;

import com.google.common.base.Ascii;
import java.nio.file.Path;
import java.util.List;
import ricochet.data.BadFileException;
import ricochet.data.internal.text.Tidy;
import ricochet.data.internal.text.Wording;

/** Walks a text a line and a word at a time, skipping blank lines and {@code #} comments. */
final class WordScanner {
  /** No word of a good file is nearly so long, so a longer one is refused by its start. */
  static final int LONGEST = 1000;

  /** A double needs 24 characters at most, and more take long to round. */
  private static final int LONGEST_REAL = 32;

  private final Path file;
  private final String text;
  private int at;
  private int line = 1;

  WordScanner(Path file, String text) {
    this.file = file;
    this.text = text;
  }

  /** Refuses any words left on this line, and moves to the next that has some, if there is one. */
  boolean nextLine() {
    if (at > 0 && hasWord()) {
      throw fault(Wording.quote(word("")) + " is one word too many. Remove it.");
    }
    int ends = 0;
    for (; !hasWord(); at++, ends++) {
      if (at >= text.length()) {
        return false;
      }
    }
    line += ends;
    return true;
  }

  /** Says whether this line has another word. If not, the walk stands at the line's end. */
  boolean hasWord() {
    while (at < text.length() && text.charAt(at) != '\n' && isSpace(text.charAt(at))) {
      at++;
    }
    if (at < text.length() && text.charAt(at) == '#') {
      int end = text.indexOf('\n', at);
      at = end < 0 ? text.length() : end;
    }
    return at < text.length() && text.charAt(at) != '\n';
  }

  /** Returns the next word of the line; {@code what} names it if it is missing. */
  String word(String what) {
    if (!hasWord()) {
      throw damage("The line ends before " + what + ".");
    }
    int start = at;
    while (at < text.length() && at - start <= LONGEST && !isSpace(text.charAt(at))) {
      at++;
    }
    if (at - start > LONGEST) {
      throw damage("A word is over the limit of " + Wording.count(LONGEST) + " characters.");
    }
    return text.substring(start, at);
  }

  /** Returns the next word in lower case. */
  String keyword(String what) {
    return Ascii.toLowerCase(word(what));
  }

  /** Returns the place of the next word among the choices, whatever its case. */
  int choice(String what, List<String> choices) {
    String word = keyword(what);
    int index = choices.indexOf(word);
    if (index < 0) {
      throw unexpected(word, Wording.either(choices));
    }
    return index;
  }

  long whole(String what, long least, long most) {
    return whole(word(what), what, least, most);
  }

  /** Reads a word, or part of one, as a whole number within a range that includes both ends. */
  long whole(String word, String what, long least, long most) {
    long value;
    try {
      value = Long.parseLong(word);
    } catch (NumberFormatException e) {
      throw unexpected(word, "a whole number for " + what);
    }
    if (value < least || value > most) {
      throw unexpected(
          word, what + (value < least ? " to be at least " + least : " to be at most " + most));
    }
    return value;
  }

  int integer(String what) {
    return (int) whole(what, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  double real(String what, int least, int most) {
    String word = word(what);
    double value = parse(word);
    if (!(value >= least && value <= most)) {
      throw unexpected(word, what + " as a number from " + least + " to " + most);
    }
    return value;
  }

  BadFileException unexpected(String word, String expected) {
    return damage("Expected " + expected + ", but found " + Wording.quote(word) + ".");
  }

  /** A fault in a file that a program wrote, and that a person can seldom mend. */
  BadFileException damage(String cause) {
    return fault(cause + " Restore the file, or record it again.");
  }

  BadFileException fault(String problem) {
    return new BadFileException(file, line, problem);
  }

  /** Returns NaN for anything but a short number that ends in a digit; Java would take "6f". */
  private static double parse(String word) {
    try {
      return word.length() <= LONGEST_REAL && Character.isDigit(word.charAt(word.length() - 1))
          ? Double.parseDouble(word)
          : Double.NaN;
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  private static boolean isSpace(char c) {
    return c == ' ' || c == '\n' || ((c < ' ' || c > '~') && Tidy.SPACE.matches(c));
  }
}
