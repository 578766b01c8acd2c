package ricochet.data.internal.text;

import static ricochet.data.internal.text.Wording.quote;

import com.google.common.base.CharMatcher;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ricochet.data.BadFileException;

/**
 * A value read from YAML or JSON, which knows where it stood. Each accessor refuses a value of
 * another sort with a message.
 *
 * @param key the name that it stood under; an item of a list has the list's
 * @param value null, or a String, Boolean, BigDecimal, list of nodes or ordered map of nodes
 */
public record Node(Path file, int line, String key, @Nullable Object value) {
  /** Ordinary spaces, and the non-breaking and invisible ones of web pages. */
  static final CharMatcher SPACE =
      CharMatcher.whitespace().or(CharMatcher.anyOf("\u200B\u2060\uFEFF")).precomputed();

  public BadFileException fault(String problem) {
    return new BadFileException(file, line, problem);
  }

  /** Returns the fault of not being {@code wanted}: "a number". */
  public BadFileException mustBe(String wanted) {
    String subject = key.isEmpty() ? "The file" : quote(key);
    return fault(subject + " has " + description() + " where it needs " + wanted + ".");
  }

  /** Runs code that uses this value, and reports its refusal as a fault here. */
  public void answerFor(Runnable use) {
    try {
      use.run();
    } catch (BadFileException e) {
      throw e;
    } catch (IllegalArgumentException e) {
      throw fault(String.valueOf(e.getMessage()));
    }
  }

  /** Returns its key as a value. */
  public Node ownKey() {
    return new Node(file, line, key, key);
  }

  public boolean isNull() {
    return value == null;
  }

  public boolean isText() {
    return value instanceof String;
  }

  public boolean isList() {
    return value instanceof List;
  }

  public boolean isMap() {
    return value instanceof Map;
  }

  public String text() {
    if (value instanceof String text) {
      return text;
    }
    throw mustBe("text in quotes");
  }

  /** Returns text as {@link #name} reads it. */
  public static String trimmed(String text) {
    return SPACE.trimFrom(text);
  }

  /** Returns text that is not blank, without the spaces around it. */
  public String name() {
    String name = trimmed(text());
    if (name.isEmpty()) {
      throw mustBe("a name");
    }
    return name;
  }

  public boolean flag() {
    if (value instanceof Boolean flag) {
      return flag;
    }
    String word = value instanceof String text ? text.strip().toLowerCase(Locale.ROOT) : "";
    if (word.equals("true") || word.equals("false")) {
      return word.equals("true");
    }
    throw mustBe("true or false");
  }

  /** Returns a finite number. One in quotes is taken too. */
  public double number() {
    double number = decimal("a number such as 1.5").doubleValue();
    if (!Double.isFinite(number)) {
      throw mustBe("a smaller number");
    }
    return number;
  }

  public int integer() {
    return (int) whole(Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  public long whole(long least, long most) {
    BigDecimal number = decimal("a whole number");
    if (number.compareTo(BigDecimal.valueOf(least)) < 0
        || number.compareTo(BigDecimal.valueOf(most)) > 0
        || number.stripTrailingZeros().scale() > 0) {
      throw mustBe("a whole number from " + least + " to " + most);
    }
    return number.longValue();
  }

  @SuppressWarnings("unchecked") // The readers put only nodes in a list.
  public List<Node> items() {
    if (value instanceof List<?> items) {
      return (List<Node>) items;
    }
    throw mustBe("a list in [ ]");
  }

  @SuppressWarnings("unchecked") // The readers put only nodes in a map.
  public Map<String, Node> entries() {
    if (value instanceof Map<?, ?> entries) {
      return (Map<String, Node>) entries;
    }
    throw mustBe("names and values in { }");
  }

  public List<Node> items(int most) {
    checkCount(items().size(), most);
    return items();
  }

  public Map<String, Node> entries(int most) {
    checkCount(entries().size(), most);
    return entries();
  }

  /** Returns a list of as many items as there are names. */
  public List<Node> tuple(String... names) {
    if (!isList() || items().size() != names.length) {
      throw mustBe(Arrays.toString(names));
    }
    return items();
  }

  /** Returns the choice that this text names, in any case and with any spaces around it. */
  public <E extends Enum<?>> E choice(E[] choices) {
    List<String> names = Arrays.stream(choices).map(Enum::name).toList();
    String name = value instanceof String text ? KnownKeys.match(text, names) : null;
    if (name == null) {
      throw mustBe(Wording.either(names.stream().map(n -> n.toLowerCase(Locale.ROOT)).toList()));
    }
    return choices[names.indexOf(name)];
  }

  /** Refuses a version of the format that this release cannot read. */
  void checkVersion(int newest) {
    BigDecimal version = decimal("a whole number such as " + newest);
    if (version.compareTo(BigDecimal.valueOf(newest)) > 0) {
      throw fault(
          "The file has format version %s, and this Ricochet reads up to version %s. Update Ricochet."
              .formatted(version, newest));
    }
    whole(1, newest);
  }

  private void checkCount(int count, int most) {
    if (count > most) {
      throw fault(
          "%s has %s entries, over the limit of %s. Use fewer."
              .formatted(quote(key), Wording.count(count), Wording.count(most)));
    }
  }

  private BigDecimal decimal(String wanted) {
    if (value instanceof BigDecimal number) {
      return number;
    }
    if (value instanceof String text
        && text.strip()
            .matches("[-+]?(\\d{1,40}(\\.\\d{0,40})?|\\.\\d{1,40})([eE][-+]?\\d{1,3})?")) {
      return new BigDecimal(text.strip());
    }
    throw mustBe(wanted);
  }

  private String description() {
    if (value instanceof String text) {
      return quote(text);
    }
    if (value instanceof List<?> items) {
      return "a list of " + Wording.count(items.size());
    }
    return value == null ? "nothing" : isMap() ? "names and values" : value.toString();
  }
}
