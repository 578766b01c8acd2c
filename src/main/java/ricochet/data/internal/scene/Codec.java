package ricochet.data.internal.scene;

import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ricochet.data.internal.text.Node;

/** Writes and reads the values of one declared type. */
record Codec(
    BiFunction<Object, References.Out, @Nullable Object> writer,
    BiFunction<Node, References.In, Object> reader,
    boolean nullable) {

  /** Returns one for a type whose values point at no entity. */
  static <T> Codec of(Class<T> type, Function<T, Object> writer, Function<Node, T> reader) {
    return new Codec(
        (value, links) -> writer.apply(type.cast(value)),
        (node, links) -> reader.apply(node),
        true);
  }

  Codec notNull() {
    return new Codec(writer, reader, false);
  }

  @Nullable Object write(@Nullable Object value, References.Out links) {
    return value == null ? null : writer.apply(value, links);
  }

  /** Writes a part of a larger value, which cannot be left out on its own. */
  @Nullable Object writePart(@Nullable Object value, References.Out links) {
    Object written = write(value, links);
    if (written == References.LEFT_OUT) {
      throw new UnsavableException(
          "it holds a component that saves skip. Mark the field transient.");
    }
    return written;
  }

  @Nullable Object read(Node node, References.In links) {
    return node.isNull() && nullable ? null : reader.apply(node, links);
  }
}
