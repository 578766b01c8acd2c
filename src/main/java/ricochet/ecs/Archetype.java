package ricochet.ecs;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.TypeIndex.TypeInfo;

/**
 * The classes of an entity's attached parts, in order. Entities that share it share the answers to
 * where a class is and what a change does, so neither question reads a component.
 */
final class Archetype {
  /** The number held by an entity that has no archetype, and whose parts are searched instead. */
  static final short NONE = 0;

  private static final Transition[] NO_TRANSITIONS = {};

  final short number;
  final Class<?>[] classes;

  // By position. Both are filled on first use.
  final @Nullable TypeInfo[] infos;
  final @Nullable Transition[] removals;

  private Transition[] additions = NO_TRANSITIONS;

  Archetype(short number, Class<?>[] classes) {
    this.number = number;
    this.classes = classes;
    infos = new TypeInfo[classes.length];
    removals = new Transition[classes.length];
  }

  /** Returns the first position from {@code from} on with this class or a subclass, or -1. */
  int indexOf(Class<?> type, int from) {
    for (int i = from; i < classes.length; i++) {
      if (type.isAssignableFrom(classes[i])) {
        return i;
      }
    }
    return -1;
  }

  int indexOfClass(Class<?> exactly) {
    for (int i = 0; i < classes.length; i++) {
      if (classes[i] == exactly) {
        return i;
      }
    }
    return -1;
  }

  boolean has(Class<?> type) {
    return indexOf(type, 0) >= 0;
  }

  @Nullable Transition addition(Class<?> type) {
    for (Transition addition : additions) {
      if (addition.type == type) {
        return addition;
      }
    }
    return null;
  }

  /** Returns the known removal of this very class, if no other part is an instance of it. */
  @Nullable Transition soleRemoval(Class<?> type) {
    int position = indexOfClass(type);
    Transition removal = position < 0 ? null : removals[position];
    return removal != null && removal.sole ? removal : null;
  }

  void remember(Transition addition) {
    additions = Arrays.copyOf(additions, additions.length + 1);
    additions[additions.length - 1] = addition;
  }

  /** Drops all that depends on the world's queries and watchers. */
  void forget() {
    additions = NO_TRANSITIONS;
    Arrays.fill(infos, null);
    Arrays.fill(removals, null);
  }
}
