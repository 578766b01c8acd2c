package ricochet.data.internal.scene;

import com.google.common.base.Preconditions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ricochet.data.internal.text.KnownKeys;
import ricochet.data.internal.text.Node;
import ricochet.internal.util.Names;

/** How the objects of one class are written and read: an ordered table of properties. */
final class Schema<T> {
  /** Sets a property that may point at other entities. */
  interface Setter<T> {
    void set(T target, Node value, References.In links);
  }

  private record Property<T>(
      BiFunction<? super T, References.Out, @Nullable Object> getter, Setter<? super T> setter) {}

  final Class<T> type;
  private final String name;
  private final Map<String, Property<? super T>> properties = new LinkedHashMap<>();

  Schema(Class<T> type) {
    this(type, Names.of(type));
  }

  /** Takes the name that errors call its objects by. */
  Schema(Class<T> type, String name) {
    this.type = type;
    this.name = name;
  }

  /** Takes over the properties of a superclass. */
  @SuppressWarnings("unchecked") // Checked in the first line.
  Schema<T> extend(Schema<?> parent) {
    Preconditions.checkArgument(parent.type.isAssignableFrom(type));
    properties.putAll(((Schema<T>) parent).properties);
    return this;
  }

  /** Adds a property whose getter returns what {@link JsonWriter} takes. */
  Schema<T> value(String key, Function<T, @Nullable Object> getter, BiConsumer<T, Node> setter) {
    return linked(key, (t, links) -> getter.apply(t), (t, node, links) -> setter.accept(t, node));
  }

  Schema<T> number(String key, Function<T, Number> getter, BiConsumer<T, Double> setter) {
    return value(key, getter::apply, (t, node) -> setter.accept(t, node.number()));
  }

  Schema<T> flag(String key, Predicate<T> getter, BiConsumer<T, Boolean> setter) {
    return value(key, getter::test, (t, node) -> setter.accept(t, node.flag()));
  }

  Schema<T> linked(
      String key, BiFunction<T, References.Out, @Nullable Object> getter, Setter<T> setter) {
    properties.put(key, new Property<>(getter, setter));
    return this;
  }

  /**
   * Leaves the property that was added last out of files while it is unused, so that a scene which
   * does not use it also opens in the releases that lack it.
   */
  Schema<T> unless(Predicate<T> unused) {
    Map.Entry<String, Property<? super T>> last =
        List.copyOf(properties.entrySet()).get(properties.size() - 1);
    Property<? super T> property = last.getValue();
    properties.put(
        last.getKey(),
        new Property<T>(
            (t, links) ->
                unused.test(t)
                        && links.mayOmit(o -> !type.isInstance(o) || unused.test(type.cast(o)))
                    ? References.LEFT_OUT
                    : property.getter().apply(t, links),
            property.setter()));
    return this;
  }

  boolean has(String key) {
    return properties.containsKey(key);
  }

  Map<String, @Nullable Object> write(Object source, References.Out links) {
    Map<String, @Nullable Object> written = new LinkedHashMap<>();
    properties.forEach(
        (key, property) -> {
          try {
            Object value = property.getter().apply(type.cast(source), links);
            if (value != References.LEFT_OUT) {
              written.put(key, value);
            }
          } catch (UnsavableException e) {
            UnsavableException named = e.in(name + "." + key);
            if (!links.excuses(named)) {
              throw named;
            }
          }
        });
    return written;
  }

  /** Sets the properties that a node has, in this schema's order, and leaves the others. */
  void read(Object target, Node node, References.In links) {
    if (node.isNull()) {
      return;
    }
    KnownKeys given = new KnownKeys(node, name, properties.keySet());
    for (Map.Entry<String, Property<? super T>> property : properties.entrySet()) {
      Node value = given.get(property.getKey());
      if (value == null) {
        continue;
      }
      try {
        value.answerFor(() -> property.getValue().setter().set(type.cast(target), value, links));
      } catch (UnsavableException e) {
        throw value.fault(e.in(name + "." + property.getKey()).sentence());
      }
    }
  }
}
