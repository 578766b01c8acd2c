package ricochet.internal.warnings;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The compiled code of a game: the sketch, and all of the game's classes that it leads to. */
final class SketchCode {
  private static final int MOST_CLASSES = 300;

  private final Class<?> sketch;

  SketchCode(Class<?> sketch) {
    this.sketch = sketch;
  }

  /** Returns false only if all of the code was read, and none of it uses such a member. */
  boolean mayUse(Class<?> alsoFrom, Predicate<ClassFile.Member> wanted) {
    Queue<Class<?>> waiting = new ArrayDeque<>(List.of(sketch, alsoFrom));
    Set<String> named = new HashSet<>();
    for (int read = 0; !waiting.isEmpty(); read++) {
      ClassFile file = read < MOST_CLASSES ? ClassFile.of(waiting.remove()) : null;
      if (file == null || file.members().stream().anyMatch(wanted)) {
        return true;
      }
      for (String name : file.classes()) {
        Class<?> type = named.add(name) && !name.startsWith("ricochet.") ? load(name) : null;
        if (type != null && !type.isArray() && isBesideSketch(type)) {
          waiting.add(type);
        }
      }
    }
    return false;
  }

  /** Finds a class without running any of its code; null if it cannot be loaded. */
  @Nullable Class<?> load(String name) {
    try {
      return Class.forName(name, /* initialize= */ false, sketch.getClassLoader());
    } catch (ClassNotFoundException | LinkageError absent) {
      return null;
    }
  }

  private boolean isBesideSketch(Class<?> type) {
    return type.getProtectionDomain().equals(sketch.getProtectionDomain());
  }
}
