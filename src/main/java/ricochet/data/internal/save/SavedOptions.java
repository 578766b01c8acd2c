package ricochet.data.internal.save;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Level;
import ricochet.actor.internal.ActorAccess;
import ricochet.data.internal.text.Node;
import ricochet.data.internal.text.Wording;

/** A level's options in a slot. Each has its type, since a level refuses an option of another. */
final class SavedOptions {
  private enum Type {
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    BOOLEAN,
    TEXT,
    ENUM,
    /** Only code can make it, so it comes from the recipe that is given to the load. */
    OTHER
  }

  private static final Map<Class<?>, Type> PLAIN =
      Map.of(
          Integer.class, Type.INT,
          Long.class, Type.LONG,
          Float.class, Type.FLOAT,
          Double.class, Type.DOUBLE,
          Boolean.class, Type.BOOLEAN,
          String.class, Type.TEXT);

  private SavedOptions() {}

  static Map<String, Object> write(Map<String, Object> options) {
    Map<String, Object> written = new LinkedHashMap<>();
    options.forEach(
        (name, value) -> {
          Type type = PLAIN.get(value.getClass());
          if (value instanceof Enum<?> constant) {
            written.put(name, List.of(Wording.word(Type.ENUM), constant.name()));
          } else if (type == null || (value instanceof Number n && !isFinite(n))) {
            written.put(name, List.of(Wording.word(Type.OTHER), ""));
          } else {
            written.put(name, List.of(Wording.word(type), value));
          }
        });
    return written;
  }

  /** Returns an option's value, or null if that needs the recipe. */
  static @Nullable Object read(Node option) {
    Node value = option.tuple("type", "value").get(1);
    return switch (typeOf(option)) {
      case INT -> Integer.valueOf(value.integer());
      case LONG -> Long.valueOf(value.whole(Long.MIN_VALUE, Long.MAX_VALUE));
      case FLOAT -> Float.valueOf((float) value.number());
      case DOUBLE -> Double.valueOf(value.number());
      case BOOLEAN -> Boolean.valueOf(value.flag());
      case TEXT -> value.text();
      case ENUM, OTHER -> null;
    };
  }

  static Level apply(Node options, Level recipe) {
    Level changed = recipe;
    for (Node option : options.entries().values()) {
      Object value = read(option);
      Object own = ActorAccess.GET.options(recipe).get(option.key());
      if (typeOf(option) == Type.ENUM && own instanceof Enum<?> constant) {
        Enum<?>[] constants = constant.getDeclaringClass().getEnumConstants();
        value = option.items().get(1).choice(constants);
      } else if (value == null) {
        value = own;
      }
      if (value == null) {
        throw option.fault(
            "The option %s is no number, boolean or String. Pass load a level that has it."
                .formatted(Wording.quote(option.key())));
      }
      changed = changed.withOption(option.key(), value);
    }
    return changed;
  }

  private static Type typeOf(Node option) {
    return option.items().get(0).choice(Type.values());
  }

  private static boolean isFinite(Number number) {
    return Double.isFinite(number.doubleValue());
  }
}
