package ricochet.ecs;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.internal.util.Ints;

/** A world's entities: their ids, slots and names. */
final class EntityTable {
  private final SetMultimap<String, Entity> named = LinkedHashMultimap.create();

  private @Nullable Entity[] bySlot = new Entity[16];

  /** Most games never look up an id, so this is kept only from the first time that one does. */
  private @Nullable Map<Long, Entity> byId;

  private final Ints freeSlots = new Ints();

  /** The slots of those destroyed and not yet torn down, in the order destroyed. */
  private final Ints doomedSlots = new Ints();

  private int slots;
  long lastId;
  int alive;

  void enrol(Entity entity) {
    entity.id = ++lastId;
    entity.slot = freeSlots.size > 0 ? freeSlots.pop() : slots++;
    if (entity.slot == bySlot.length) {
      bySlot = Arrays.copyOf(bySlot, slots + slots / 2);
    }
    bySlot[entity.slot] = entity;
    if (byId != null) {
      byId.put(entity.id, entity);
    }
    alive++;
    if (entity.name() != null) {
      named.put(entity.name(), entity);
    }
  }

  /** Returns the entity in a slot that is in use. */
  @SuppressWarnings("NullAway") // A check would load entities that a loop ignores.
  Entity at(int slot) {
    return bySlot[slot];
  }

  void rename(Entity entity, String name) {
    named.remove(entity.name(), entity);
    named.put(name, entity);
  }

  void destroyed(Entity entity) {
    alive--;
    doomedSlots.add(entity.slot);
    if (entity.name() != null) {
      named.remove(entity.name(), entity);
    }
  }

  int doomedCount() {
    return doomedSlots.size;
  }

  Entity doomed(int index) {
    return at(doomedSlots.items[index]);
  }

  /** Lets go of the data of the first so many doomed entities, and frees their slots. */
  void release(int count, PartStore store) {
    for (int i = 0; i < count; i++) {
      release(doomed(i), store);
    }
    doomedSlots.size -= count;
    System.arraycopy(doomedSlots.items, count, doomedSlots.items, 0, doomedSlots.size);
  }

  private void release(Entity entity, PartStore store) {
    entity.release(store);
    freeSlots.add(entity.slot);
    bySlot[entity.slot] = null;
    if (byId != null) {
      byId.remove(entity.id);
    }
  }

  @Nullable Entity find(String name) {
    Iterator<Entity> found = named.get(name).iterator();
    return found.hasNext() ? found.next() : null;
  }

  @Nullable Entity find(long id) {
    if (byId == null) {
      byId = new HashMap<>();
      for (Entity entity : readable()) {
        byId.put(entity.id, entity);
      }
    }
    Entity entity = byId.get(id);
    return entity != null && entity.isAlive() ? entity : null;
  }

  /** Returns the entities that are not torn down, in id order. */
  List<Entity> readable() {
    return Arrays.stream(bySlot, 0, slots)
        .filter(Objects::nonNull)
        .sorted(Comparator.comparingLong(Entity::id))
        .toList();
  }
}
