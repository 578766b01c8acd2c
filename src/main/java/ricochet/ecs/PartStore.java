package ricochet.ecs;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Holds the parts of every entity by position. The first two are fields of the entity, and each of
 * the next six positions is an array of the world's, with a place for every slot. The rest, and
 * those of an entity that has no slot yet, are in {@link Entity#overflow}.
 *
 * <p>Storing a new object into an old one makes the garbage collector scan the memory around it. An
 * entity is mostly as new as its first parts, so those cost nothing. Later ones come and go when it
 * is old, and in one array neighbours share a scan.
 */
final class PartStore {
  static final Object[] NO_OVERFLOW = {};

  private static final int IN_FIELDS = 2;
  private static final int IN_WORLD = 6;

  private final @Nullable Object[][] bySlot = new Object[IN_WORLD][0];

  /** Returns the part at a position below {@link Entity#held}. */
  @SuppressWarnings("NullAway") // Those positions are filled.
  static Object get(Entity entity, int position) {
    if (position < IN_FIELDS) {
      return position == 0 ? entity.first : entity.second;
    }
    int later = position - IN_FIELDS;
    Registry registry = entity.registry;
    return registry != null && later < IN_WORLD
        ? registry.store.bySlot[later][entity.slot]
        : entity.overflow[later];
  }

  static void put(Entity entity, int position, @Nullable Object part) {
    int later = position - IN_FIELDS;
    if (position == 0) {
      entity.first = part;
    } else if (position == 1) {
      entity.second = part;
    } else if (entity.registry != null && later < IN_WORLD) {
      entity.registry.store.putInSlot(later, entity.slot, part);
    } else {
      if (later >= entity.overflow.length) {
        entity.overflow = Arrays.copyOf(entity.overflow, later * 2 + 2);
      }
      entity.overflow[later] = part;
    }
  }

  /** Takes over the parts of an entity that has just got its slot. */
  void moveIn(Entity entity) {
    int later = entity.held - IN_FIELDS;
    for (int i = 0; i < Math.min(later, IN_WORLD); i++) {
      putInSlot(i, entity.slot, entity.overflow[i]);
      entity.overflow[i] = null;
    }
    if (later <= IN_WORLD) {
      entity.overflow = NO_OVERFLOW;
    }
  }

  /** Lets go of all of an entity's parts. */
  void clear(Entity entity) {
    entity.first = null;
    entity.second = null;
    int later = entity.held - IN_FIELDS;
    for (int i = 0; i < Math.min(later, IN_WORLD); i++) {
      bySlot[i][entity.slot] = null;
    }
    if (later > IN_WORLD) {
      entity.overflow = NO_OVERFLOW;
    }
    entity.held = 0;
  }

  private void putInSlot(int later, int slot, @Nullable Object part) {
    @Nullable Object[] parts = bySlot[later];
    if (slot >= parts.length) {
      bySlot[later] = parts = Arrays.copyOf(parts, slot + slot / 2 + 8);
    }
    parts[slot] = part;
  }
}
