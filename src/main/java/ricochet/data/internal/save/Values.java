package ricochet.data.internal.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import ricochet.data.internal.replay.Stored;
import ricochet.data.internal.text.JsonTree;
import ricochet.data.internal.text.JsonWriter;
import ricochet.data.internal.text.KnownKeys;
import ricochet.data.internal.text.Node;
import ricochet.data.internal.text.Wording;
import ricochet.internal.util.Check;

/** Stored values, each encoded as one text, and the file that holds them. */
public final class Values {
  static final int MAX_MEBIBYTES = 1;
  private static final int VERSION = 1;
  private static final int MAX_KEYS = 1000;
  private static final int MAX_KEY_LENGTH = 100;
  private static final int MAX_TEXT_LENGTH = 100_000;
  private static final String TEXT_MARK = "'";

  private Values() {}

  /** Refuses what cannot be a key. */
  public static String key(String key) {
    return checkText(Check.name(key, "The key"), MAX_KEY_LENGTH, "The key");
  }

  /** Returns a value that a game is given, as if it had been stored. */
  public static Stored given(String key, Object value) {
    return new Stored(Stored.Kind.VALUE, key(key), encode(key, value));
  }

  /** Encodes a number, a flag or text, and refuses anything else. */
  public static String encode(String key, Object value) {
    if (value instanceof String text) {
      return TEXT_MARK + checkText(text, MAX_TEXT_LENGTH, "The text for " + Wording.quote(key));
    } else if (value instanceof Number number) {
      if (!Double.isFinite(number.doubleValue())) {
        Check.finite(number.doubleValue(), "The value for " + Wording.quote(key));
      }
      return new BigDecimal(number.toString()).toString();
    } else if (Check.given(value, "The value") instanceof Boolean) {
      return value.toString();
    }
    throw new IllegalArgumentException(
        "The value for %s is %s. Store a number, a boolean or a String."
            .formatted(Wording.quote(key), value));
  }

  /** Returns a String, a Boolean or a BigDecimal; null for what {@link #encode} never gives. */
  public static @Nullable Object decode(String encoded) {
    if (encoded.startsWith(TEXT_MARK)) {
      return encoded.substring(1);
    } else if (encoded.equals("true") || encoded.equals("false")) {
      return Boolean.valueOf(encoded);
    }
    try {
      return encoded.length() > MAX_KEY_LENGTH * 2 ? null : new BigDecimal(encoded);
    } catch (NumberFormatException e) {
      return null;
    }
  }

  static Map<String, String> read(Path file, byte[] bytes) {
    Node root = JsonTree.read(file, bytes, 2 * MAX_KEYS);
    KnownKeys.checkVersion(root, VERSION);
    Node entries = new KnownKeys(root, "The file", List.of("version", "values")).require("values");
    Map<String, String> values = new TreeMap<>();
    for (Node entry : entries.entries(MAX_KEYS).values()) {
      Object value = entry.value();
      if (value == null || entry.isList() || entry.isMap()) {
        throw entry.mustBe("a number, true, false or text in quotes");
      }
      entry.answerFor(() -> values.put(key(entry.key()), encode(entry.key(), value)));
    }
    return values;
  }

  /** Refuses what is over a limit. */
  static byte[] write(Map<String, String> values) {
    Map<String, @Nullable Object> decoded = new TreeMap<>();
    values.forEach((key, encoded) -> decoded.put(key, decode(encoded)));
    StringBuilder text = new StringBuilder("{\n  \"version\": " + VERSION + ",\n  \"values\": ");
    JsonWriter.write(text, decoded, 1, 1);
    byte[] bytes = text.append("\n}\n").toString().getBytes(UTF_8);
    if (values.size() > MAX_KEYS || bytes.length > MAX_MEBIBYTES << 20) {
      throw new IllegalArgumentException(
          "The values are over the limit of %s keys or %s MiB. Remove some."
              .formatted(Wording.count(MAX_KEYS), MAX_MEBIBYTES));
    }
    return bytes;
  }

  static String checkText(String text, int longest, String what) {
    if (text.length() > longest) {
      throw new IllegalArgumentException(
          "%s is over the limit of %s characters. Shorten it."
              .formatted(what, Wording.count(longest)));
    }
    if (text.codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE)) {
      throw new IllegalArgumentException(
          what + " holds half of a character. Cut text between code points.");
    }
    return text;
  }
}
