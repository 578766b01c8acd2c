package ricochet.internal.testwriter;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;

/** Numbers and text as source that means the same in Java and in a {@code .pde} tab. */
final class Literals {
  /** An int below this is taken for a colour, which reads better in hexadecimal. */
  private static final int COLOURS = -10_000;

  private Literals() {}

  /** Returns a string literal in ASCII, whatever the text holds. */
  static String text(String text) {
    return quote(text, '"');
  }

  /** Returns a boxed primitive as a literal of exactly its type. */
  static String primitive(Object value) {
    if (value instanceof Float number) {
      return Float.isFinite(number) ? number(number) + "f" : "Float." + infinite(number);
    } else if (value instanceof Double number) {
      return Double.isFinite(number) ? number + "d" : "Double." + infinite(number);
    } else if (value instanceof Integer number && number < COLOURS) {
      return "0x" + Integer.toHexString(number).toUpperCase(Locale.ROOT);
    } else if (value instanceof Character letter) {
      return quote(letter.toString(), '\'');
    }
    String cast = value instanceof Byte ? "(byte) " : value instanceof Short ? "(short) " : "";
    return cast + value + (value instanceof Long ? "L" : "");
  }

  /** Returns a number for a parameter that takes any. */
  static String number(float value) {
    return Float.isFinite(value)
        ? Float.toString(value + 0f).replaceFirst("\\.0$", "")
        : "Float." + infinite(value);
  }

  static String pair(Vec2 vector) {
    return numbers(vector.x(), vector.y());
  }

  static String numbers(Float... values) {
    return Arrays.stream(values).map(Literals::number).collect(joining(", "));
  }

  /** Returns the call on {@code Shape} that makes one: {@code circle(5)}. */
  static String arguments(Shape shape) {
    return shape.kind() == Shape.Kind.POLYGON
        ? shape.points().stream().map(Literals::pair).collect(joining(", ", "polygon(", ")"))
        : shape.toString().replaceAll("\\.0\\b", "");
  }

  private static String infinite(double value) {
    return Double.isNaN(value) ? "NaN" : value > 0 ? "POSITIVE_INFINITY" : "NEGATIVE_INFINITY";
  }

  /** Java undoes a Unicode escape before it parses, so a line break must not be written as one. */
  private static String quote(String text, char quote) {
    StringBuilder source = new StringBuilder().append(quote);
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == quote || c == '\\') {
        source.append('\\').append(c);
      } else if (c == '\n') {
        source.append("\\n");
      } else if (c < ' ') {
        source.append("\\%03o".formatted((int) c));
      } else if (c > '~') {
        source.append("\\u%04x".formatted((int) c));
      } else {
        source.append(c);
      }
    }
    return source.append(quote).toString();
  }
}
