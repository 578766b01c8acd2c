package ricochet.render.internal.raster;

import java.lang.reflect.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;
import processing.core.PGraphics;

/** An int field that Processing keeps to itself, and that some of its renderers lack. */
final class ReflectedIntField {
  private final PGraphics g;
  private final @Nullable Field field;

  /** Finds the first of these names that the renderer has. */
  ReflectedIntField(PGraphics g, String... names) {
    this.g = g;
    field = find(g.getClass(), List.of(names));
  }

  /** Returns its value, or 0 if the renderer has no such field. */
  int value() {
    try {
      return field == null ? 0 : field.getInt(g);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot read " + field, e);
    }
  }

  /** Sets it, if the renderer has it. */
  void set(int value) {
    try {
      if (field != null) {
        field.setInt(g, value);
      }
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot set " + field, e);
    }
  }

  private static @Nullable Field find(Class<?> renderer, List<String> names) {
    for (Class<?> type = renderer; type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (names.contains(field.getName())
            && field.getType() == int.class
            && field.trySetAccessible()) {
          return field;
        }
      }
    }
    return null;
  }
}
