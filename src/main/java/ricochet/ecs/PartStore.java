package ricochet.ecs;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Holds the components of a world's plain entities. PartStore 0 and 1 are fields of the entity, and
 * each later one is an array with a place for every slot.
 *
 * <p>Storing a new object into an old one makes the garbage collector scan the memory around it. An
 * entity is mostly as new as its first components, so those cost nothing. Later ones come and go
 * when it is old, and in one array neighbours share a scan.
 */
final class PartStore {
  /** The most components of a shelved entity. */
  static final int COUNT = 8;

  private static final int IN_ENTITY = 2;

  private final @Nullable Object[][] shared = new Object[COUNT - IN_ENTITY][0];

  Object get(int shelf, Entity entity) {
    if (shelf < IN_ENTITY) {
      return Objects.requireNonNull(shelf == 0 ? entity.first : entity.second);
    }
    return Objects.requireNonNull(shared[shelf - IN_ENTITY][entity.slot]);
  }

  void put(int shelf, Entity entity, @Nullable Object component) {
    if (shelf == 0) {
      entity.first = component;
    } else if (shelf == 1) {
      entity.second = component;
    } else {
      @Nullable Object[] parts = shared[shelf - IN_ENTITY];
      int slot = entity.slot;
      if (slot >= parts.length) {
        shared[shelf - IN_ENTITY] = parts = Arrays.copyOf(parts, slot + slot / 2 + 8);
      }
      parts[slot] = component;
    }
  }

  /** Takes one of an entity's {@code count} components out, and moves the later ones down. */
  Component take(int shelf, Entity entity, int count) {
    Component taken = (Component) get(shelf, entity);
    for (int i = shelf + 1; i < count; i++) {
      put(i - 1, entity, get(i, entity));
    }
    put(count - 1, entity, null);
    return taken;
  }

  void clear(Entity entity, int count) {
    entity.first = null;
    entity.second = null;
    for (int i = IN_ENTITY; i < count; i++) {
      shared[i - IN_ENTITY][entity.slot] = null;
    }
  }
}
