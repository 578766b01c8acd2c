package ricochet.ecs;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Holds the components of a world's plain entities: the first of each on one shelf, the second on
 * the next, at the entity's slot.
 *
 * <p>Storing a new object into an old one makes the garbage collector scan the memory around it.
 * With an array for each entity that is one scan for each change; on a shelf, neighbours share one.
 */
final class Shelves {
  /** The most components of a shelved entity. */
  static final int COUNT = 8;

  private final @Nullable Object[][] shelves = new Object[COUNT][0];

  Object get(int shelf, int slot) {
    return Objects.requireNonNull(shelves[shelf][slot]);
  }

  void put(int shelf, int slot, Component component) {
    @Nullable Object[] parts = shelves[shelf];
    if (slot >= parts.length) {
      shelves[shelf] = parts = Arrays.copyOf(parts, slot + slot / 2 + 8);
    }
    parts[slot] = component;
  }

  /** Takes one of a slot's {@code count} components out, and moves the later ones down. */
  Component take(int shelf, int slot, int count) {
    Component taken = (Component) get(shelf, slot);
    for (int i = shelf + 1; i < count; i++) {
      shelves[i - 1][slot] = shelves[i][slot];
    }
    shelves[count - 1][slot] = null;
    return taken;
  }

  void clear(int slot, int count) {
    for (int i = 0; i < count; i++) {
      shelves[i][slot] = null;
    }
  }
}
