package ricochet.internal.testwriter;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields that a game's own classes declare, without constants and transient ones. */
final class OwnFields {
  private static final int MOST = 64;

  private static final ClassValue<List<Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          // Of two with one name the subclass's wins, as in the test kit's read.
          Map<String, Field> found = new LinkedHashMap<>();
          for (Class<?> c = type; c != null && isGames(c); c = c.getSuperclass()) {
            for (Field field : c.getDeclaredFields()) {
              found.putIfAbsent(field.getName(), field);
            }
          }
          return found.values().stream().filter(OwnFields::isState).limit(MOST).toList();
        }
      };

  private OwnFields() {}

  /** Returns them in the order of their declaration. */
  static List<Field> of(Class<?> type) {
    return FIELDS.get(type);
  }

  static Field named(Class<?> type, String name) {
    return of(type).stream().filter(f -> f.getName().equals(name)).findFirst().orElseThrow();
  }

  static @Nullable Object read(Field field, Object holder) {
    try {
      return field.get(holder);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot read " + field + ", which was opened.", e);
    }
  }

  /** Rules out the JDK, Processing and the library. */
  static boolean isGames(Class<?> type) {
    return type.getClassLoader() != null
        && !type.getName().startsWith("processing.")
        && !(type.getName().startsWith("ricochet.")
            && type.getProtectionDomain().equals(OwnFields.class.getProtectionDomain()));
  }

  private static boolean isState(Field field) {
    int flags = field.getModifiers();
    return !field.isSynthetic()
        && !Modifier.isTransient(flags)
        && !(Modifier.isStatic(flags) && Modifier.isFinal(flags))
        && field.trySetAccessible();
  }
}
