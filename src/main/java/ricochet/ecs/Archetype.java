package ricochet.ecs;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The classes of a shelved entity's components, in order, and the changes known to start here. */
final class Archetype {
  /**
   * What adding or removing a component of one class does to every entity of a layout.
   *
   * @param shelf where the component goes or is
   * @param to the number of the next layout, or {@link #UNSHELVED} if the change needs the general
   *     way
   * @param gained queries whose classes fit only afterwards
   * @param lost queries whose classes fit only before
   * @param kept queries that fit both times, and whose columns may hold what is removed
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and read on every change.
  record Change(
      Class<?> type,
      int shelf,
      byte to,
      QueryMembers[] gained,
      QueryMembers[] lost,
      QueryMembers[] kept) {}

  /** The layout number of an entity that keeps its parts in an array of its own. */
  static final byte UNSHELVED = 0;

  private static final Change[] NO_CHANGES = {};

  final byte number;
  final Class<?>[] classes;
  Change[] additions = NO_CHANGES;
  Change[] removals = NO_CHANGES;

  Archetype(byte number, Class<?>[] classes) {
    this.number = number;
    this.classes = classes;
  }

  static @Nullable Change find(Change[] changes, Class<?> type) {
    for (Change change : changes) {
      if (change.type == type) {
        return change;
      }
    }
    return null;
  }

  static Change[] with(Change[] changes, Change change) {
    Change[] longer = Arrays.copyOf(changes, changes.length + 1);
    longer[changes.length] = change;
    return longer;
  }

  /** Returns the first shelf from {@code from} on with this class or a subclass, or -1. */
  int indexOf(Class<?> type, int from) {
    for (int i = from; i < classes.length; i++) {
      if (type.isAssignableFrom(classes[i])) {
        return i;
      }
    }
    return -1;
  }

  boolean has(Class<?> type) {
    return indexOf(type, 0) >= 0;
  }

  void forgetChanges() {
    additions = NO_CHANGES;
    removals = NO_CHANGES;
  }
}
