package ricochet.soak;

import com.google.common.collect.Multimap;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import ricochet.internal.util.Digest;

/** Every field, array slot and collection element that our own classes reach from a root. */
final class Reachable {
  private static final ClassValue<List<Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          List<Field> fields = new ArrayList<>();
          for (Class<?> c = type; c.getName().startsWith("ricochet."); c = c.getSuperclass()) {
            for (Field field : c.getDeclaredFields()) {
              if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                fields.add(field);
              }
            }
          }
          return fields;
        }
      };

  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Queue<Object> open = new ArrayDeque<>();
  private final Digest digest = new Digest();
  private final Set<String> closed;
  private long slots;

  /** Does not look inside the classes of these simple names. */
  Reachable(Object root, String... closed) {
    this.closed = Set.of(closed);
    note(root);
    while (!open.isEmpty()) {
      expand(open.remove());
    }
  }

  /** Returns how many values were reached: a measure of memory that no collector blurs. */
  long slots() {
    return slots;
  }

  /** Returns a number that changes with any of the values, within one JVM. */
  long fingerprint() {
    return digest.value();
  }

  private void note(Object value) {
    slots++;
    boolean plain =
        value instanceof Number
            || value instanceof Boolean
            || value instanceof Character
            || value instanceof String;
    digest.add(plain ? value.hashCode() : System.identityHashCode(value));
    if (!plain
        && value != null
        && seen.add(value)
        && !closed.contains(value.getClass().getSimpleName())) {
      open.add(value);
    }
  }

  private void expand(Object object) {
    if (object.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(object); i++) {
        note(Array.get(object, i));
      }
    } else if (object instanceof Collection<?> collection) {
      collection.forEach(this::note);
    } else if (object instanceof Map<?, ?> map) {
      map.forEach(this::noteBoth);
    } else if (object instanceof Multimap<?, ?> map) {
      map.forEach(this::noteBoth);
    } else {
      for (Field field : FIELDS.get(object.getClass())) {
        try {
          note(field.get(object));
        } catch (IllegalAccessException e) {
          throw new LinkageError("Cannot read " + field + ", which was opened.", e);
        }
      }
    }
  }

  private void noteBoth(Object key, Object value) {
    note(key);
    note(value);
  }
}
