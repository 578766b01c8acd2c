package ricochet.data.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.google.common.base.CharMatcher;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lays out maps, lists, text, numbers and flags as JSON that people can read and compare. */
public final class JsonWriter {
  /** A list that gets a line for each item, wherever it stands. */
  public record Lines(List<?> items) {}

  private JsonWriter() {}

  /** Appends a value. Maps get a line for each entry to a depth of {@code openLevels}. */
  public static void write(StringBuilder out, @Nullable Object value, int indent, int openLevels) {
    if (value instanceof Map<?, ?> map) {
      group(out, "{}", map.entrySet(), indent, openLevels);
    } else if (value instanceof Map.Entry<?, ?> entry) {
      text(out, String.valueOf(entry.getKey()));
      write(out.append(": "), entry.getValue(), indent, openLevels);
    } else if (value instanceof Lines lines) {
      group(out, "[]", lines.items(), indent, 1);
    } else if (value instanceof Collection<?> items) {
      group(out, "[]", items, indent, 0);
    } else if (value instanceof String text) {
      text(out, text);
    } else {
      String word = String.valueOf(value);
      out.append(word, 0, word.length() - (word.endsWith(".0") ? 2 : 0));
    }
  }

  private static void group(
      StringBuilder out, String brackets, Collection<?> items, int indent, int openLevels) {
    boolean open = openLevels > 0 && !items.isEmpty();
    out.append(brackets.charAt(0));
    boolean first = true;
    for (Object item : items) {
      out.append(first ? "" : open ? "," : ", ");
      if (open) {
        out.append('\n').append("  ".repeat(indent + 1));
      }
      write(out, item, open ? indent + 1 : indent, openLevels - 1);
      first = false;
    }
    if (open) {
      out.append('\n').append("  ".repeat(indent));
    }
    out.append(brackets.charAt(1));
  }

  private static void text(StringBuilder out, String text) {
    String escaped = new String(JsonStringEncoder.getInstance().quoteAsString(text));
    out.append('"');
    // Reading would compose loose accents, and half of a surrogate pair has no UTF-8.
    if (CharMatcher.ascii().matchesAllOf(escaped)
        || (Tidy.isComposed(escaped) && UTF_8.newEncoder().canEncode(escaped))) {
      out.append(escaped);
    } else {
      escaped
          .chars()
          .forEach(c -> out.append(c < 128 ? Character.toString(c) : "\\u%04X".formatted(c)));
    }
    out.append('"');
  }
}
