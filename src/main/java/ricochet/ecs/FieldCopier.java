package ricochet.ecs;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ricochet.internal.util.Names;

/** Gives a cloned component its own copies of the containers that it shares with the original. */
final class FieldCopier {
  private FieldCopier() {}

  static void separate(Component clone) {
    try {
      for (Class<?> type = clone.getClass(); type != null; type = type.getSuperclass()) {
        for (Field field : type.getDeclaredFields()) {
          if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
            field.setAccessible(true);
            boolean reset = Modifier.isTransient(field.getModifiers());
            field.set(clone, reset ? blank(field.getType()) : copy(field.get(clone)));
          }
        }
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Cannot copy " + Names.of(clone.getClass()) + ".", e);
    }
  }

  private static @Nullable Object blank(Class<?> type) {
    return Array.get(Array.newInstance(type, 1), 0);
  }

  @SuppressWarnings("unchecked") // Each element is replaced by one of its own class.
  private static @Nullable Object copy(@Nullable Object value) throws ReflectiveOperationException {
    if (value == null) {
      return null;
    }
    Class<?> type = value.getClass();
    if (type.isArray()) {
      Object array = Array.newInstance(type.getComponentType(), Array.getLength(value));
      for (int i = 0; i < Array.getLength(value); i++) {
        Array.set(array, i, copy(Array.get(value, i)));
      }
      return array;
    }
    if (type.getName().equals("processing.core.PVector")
        || type.getName().matches("processing\\.data\\.\\w+(List|Dict)")) {
      return type.getMethod("copy").invoke(value);
    }
    if (!(value instanceof Cloneable) || !(value instanceof Collection || value instanceof Map)) {
      return value;
    }
    Class<?> visible = value instanceof EnumSet ? EnumSet.class : type;
    Object clone = visible.getMethod("clone").invoke(value);
    if (clone instanceof List) {
      ListIterator<@Nullable Object> items = ((List<@Nullable Object>) clone).listIterator();
      while (items.hasNext()) {
        items.set(copy(items.next()));
      }
    } else if (clone instanceof Map) {
      for (Map.Entry<?, @Nullable Object> entry : ((Map<?, @Nullable Object>) clone).entrySet()) {
        entry.setValue(copy(entry.getValue()));
      }
    }
    return clone;
  }
}
