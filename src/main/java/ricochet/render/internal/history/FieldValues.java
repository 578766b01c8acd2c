package ricochet.render.internal.history;

import com.google.common.base.Ascii;
import com.google.common.primitives.Primitives;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PVector;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.ecs.Owner;
import ricochet.ecs.internal.EcsAccess;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Names;

/** Reads an object's fields into values that cannot change. It runs none of the game's code. */
public final class FieldValues {
  private static final int MOST_FIELDS = 40;
  private static final int MOST_ITEMS = 4;
  private static final int LONGEST_TEXT = 80;

  private record Layout(List<Field> fields, List<String> names) {}

  private static final ClassValue<Layout> LAYOUTS =
      new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
          List<Field> fields = new ArrayList<>();
          for (Class<?> c = type; c != null; c = c.getSuperclass()) {
            Arrays.stream(c.getDeclaredFields()).filter(FieldValues::isShown).forEach(fields::add);
          }
          List<Field> kept = fields.stream().limit(MOST_FIELDS).toList();
          return new Layout(kept, kept.stream().map(Field::getName).toList());
        }
      };

  private static final ClassValue<Boolean> LIBRARYS =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return type.getName().startsWith("ricochet.")
              && type.getProtectionDomain().equals(FieldValues.class.getProtectionDomain());
        }
      };

  private FieldValues() {}

  /** Returns an entity's actor and components as they are now. */
  public static List<PartRecord> of(Entity entity) {
    return entity.all(Object.class).stream().map(FieldValues::read).toList();
  }

  static PartRecord read(Object part) {
    Layout layout = LAYOUTS.get(part.getClass());
    Object[] values = new Object[layout.fields.size()];
    for (int i = 0; i < values.length; i++) {
      try {
        values[i] = keep(layout.fields.get(i).get(part));
      } catch (IllegalAccessException e) {
        throw new LinkageError("Cannot read " + layout.fields.get(i) + ", which was opened.", e);
      }
    }
    return new PartRecord(part.getClass(), layout.names, List.of(values));
  }

  public static boolean isLibrarys(Class<?> type) {
    return LIBRARYS.get(type);
  }

  /** Returns an actor's entity; null for anything else. */
  static @Nullable Entity entityOf(Object value) {
    for (Class<?> c = value.getClass(); c != null; c = c.getSuperclass()) {
      if (c.getName().equals("ricochet.actor.Actor")) {
        return EcsAccess.GET.actorsEntity((Owner) value);
      }
    }
    return null;
  }

  /** All of the game's fields; of the library's, the plain values that bear on play. */
  private static boolean isShown(Field field) {
    Class<?> home = field.getDeclaringClass();
    int modifiers = field.getModifiers();
    if (Modifier.isStatic(modifiers) || field.isSynthetic()) {
      return false;
    }
    boolean hidden =
        isLibrarys(home)
            && (Modifier.isTransient(modifiers)
                || Modifier.isAbstract(home.getModifiers())
                || Owner.class.isAssignableFrom(home)
                || home.getPackageName().matches("ricochet\\.(render|collision)")
                || !(isPlain(field.getType()) || field.getType() == Entity.class));
    return !hidden && field.trySetAccessible();
  }

  private static boolean isPlain(Class<?> type) {
    return Primitives.unwrap(type).isPrimitive()
        || type.isEnum()
        || type == String.class
        || type == Vec2.class
        || type == Bounds.class
        || type == Shape.class;
  }

  private static Object keep(@Nullable Object value) {
    if (value != null && value.getClass().isArray()) {
      int length = Array.getLength(value);
      return items(IntStream.range(0, length).mapToObj(i -> Array.get(value, i)), length);
    }
    // Only the JDK's own are safe to read: the game's may count or change as they are read.
    if (value != null && value.getClass().getClassLoader() == null) {
      if (value instanceof Collection<?> items) {
        return items(items.stream(), items.size());
      } else if (value instanceof Map<?, ?> map) {
        return map.size() + " entries";
      }
    }
    return single(value);
  }

  private static String items(Stream<?> items, int count) {
    return items
        .limit(MOST_ITEMS)
        .map(item -> single(item).toString())
        .collect(Collectors.joining(", ", "[", count > MOST_ITEMS ? ", ...] of " + count : "]"));
  }

  private static Object single(@Nullable Object value) {
    if (value == null) {
      return "null";
    } else if (value instanceof Enum<?> constant) {
      return constant.name();
    } else if (value instanceof String text) {
      return '"' + Ascii.truncate(text, LONGEST_TEXT, "...") + '"';
    } else if (isPlain(value.getClass())) {
      return value;
    } else if (value instanceof PVector vector) {
      return "(" + vector.x + ", " + vector.y + ")";
    } else if (value instanceof Entity
        || (value instanceof Owner && !(value instanceof Component))) {
      Entity entity = value instanceof Entity itself ? itself : entityOf(value);
      if (entity != null) {
        return entity.toString();
      }
    }
    return value.getClass().isHidden() ? "a lambda" : Names.of(value.getClass());
  }
}
