package ricochet.data.internal.scene;

import com.google.common.primitives.Primitives;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import processing.core.PVector;
import processing.data.FloatList;
import processing.data.IntList;
import processing.data.StringList;
import ricochet.data.internal.text.Node;
import ricochet.effects.Particles;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;

/** The codecs of the types that hold no other type of the game's. */
final class ScalarCodecs {
  private static final List<String> QUOTED = List.of("Infinity", "-Infinity", "NaN", "-0.0");

  private static final Map<Class<?>, Codec> CODECS =
      Map.ofEntries(
          entry(Boolean.class, flag -> flag, Node::flag),
          entry(Byte.class, n -> n, node -> (byte) node.whole(Byte.MIN_VALUE, Byte.MAX_VALUE)),
          entry(Short.class, n -> n, node -> (short) node.whole(Short.MIN_VALUE, Short.MAX_VALUE)),
          entry(Integer.class, n -> n, ScalarCodecs::integerOrColor),
          entry(Long.class, n -> n, node -> node.whole(Long.MIN_VALUE, Long.MAX_VALUE)),
          entry(Float.class, ScalarCodecs::real, ScalarCodecs::single),
          entry(Double.class, ScalarCodecs::real, ScalarCodecs::real),
          entry(Character.class, String::valueOf, ScalarCodecs::character),
          entry(String.class, text -> text, Node::text),
          entry(Vec2.class, GeometryValues::write, GeometryValues::vector),
          entry(Bounds.class, GeometryValues::write, GeometryValues::bounds),
          entry(Shape.class, GeometryValues::write, GeometryValues::shape),
          Map.entry(Particles.class, ParticleSchemas.recipe()),
          entry(PVector.class, ScalarCodecs::vector, ScalarCodecs::vector),
          entry(
              IntList.class,
              list -> Arrays.stream(list.toArray()).boxed().toList(),
              node -> new IntList(node.items().stream().mapToInt(Node::integer).toArray())),
          entry(FloatList.class, ScalarCodecs::floats, ScalarCodecs::floats),
          entry(
              StringList.class,
              list -> Arrays.asList(list.toArray()),
              node -> new StringList(node.items().stream().map(Node::text).toList())));

  private ScalarCodecs() {}

  static @Nullable Codec codec(Class<?> type) {
    if (type.isEnum()) {
      Enum<?>[] constants = (Enum<?>[]) type.getEnumConstants();
      return new Codec(
          (value, links) -> ((Enum<?>) value).name(),
          (node, links) -> node.choice(constants),
          true);
    }
    Codec codec = CODECS.get(Primitives.wrap(type));
    return codec != null && type.isPrimitive() ? codec.notNull() : codec;
  }

  /** Returns the ARGB of {@code #RRGGBB} or {@code #AARRGGBB}, or null for anything else. */
  static @Nullable Integer hexColor(Node node) {
    String text = node.isText() ? node.text().strip() : "";
    return text.matches("#(\\p{XDigit}{2}){3,4}")
        ? Integer.parseUnsignedInt(text.substring(1), 16) | (text.length() == 7 ? 0xFF000000 : 0)
        : null;
  }

  private static <T> Map.Entry<Class<?>, Codec> entry(
      Class<T> type, Function<T, Object> writer, Function<Node, T> reader) {
    return Map.entry(type, Codec.of(type, writer, reader));
  }

  /** A sketch's {@code color} is an int. */
  private static int integerOrColor(Node node) {
    Integer color = hexColor(node);
    return color == null ? node.integer() : color;
  }

  /** JSON has no infinity, and reads minus zero as zero, so those go in quotes. */
  private static Object real(Number number) {
    return Double.isFinite(number.doubleValue()) && Double.compare(number.doubleValue(), -0.0) != 0
        ? number
        : number.toString();
  }

  private static double real(Node node) {
    boolean named = node.isText() && QUOTED.contains(node.text());
    return named ? Double.parseDouble(node.text()) : node.number();
  }

  private static float single(Node node) {
    double number = real(node);
    if (Double.isFinite(number) && Float.isInfinite((float) number)) {
      throw node.mustBe("a smaller number");
    }
    // By way of a double, a few floats would be rounded twice.
    return node.value() instanceof BigDecimal exact ? exact.floatValue() : (float) number;
  }

  private static char character(Node node) {
    if (!node.isText() || node.text().length() != 1) {
      throw node.mustBe("one character in quotes");
    }
    return node.text().charAt(0);
  }

  private static Object vector(PVector v) {
    return v.z == 0 ? List.of(real(v.x), real(v.y)) : List.of(real(v.x), real(v.y), real(v.z));
  }

  private static PVector vector(Node node) {
    if (!node.isList() || node.items().size() < 2 || node.items().size() > 3) {
      throw node.mustBe("[x, y] or [x, y, z]");
    }
    return new PVector().set(floats(node).toArray());
  }

  private static Object floats(FloatList list) {
    List<Object> written = new ArrayList<>();
    list.forEach(number -> written.add(real(number)));
    return written;
  }

  private static FloatList floats(Node node) {
    FloatList list = new FloatList();
    node.items().forEach(item -> list.append(single(item)));
    return list;
  }
}
