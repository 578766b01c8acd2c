package ricochet.ecs;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world's entities: their ids, slots and names. */
final class Roster {
  private final SetMultimap<String, Entity> named = LinkedHashMultimap.create();

  /** In id order. Torn-down entities stay until they are half of the list. */
  private final ArrayList<Entity> entities = new ArrayList<>();

  private int gone;
  private int[] freeSlots = new int[16];
  private int freeCount;
  private int slots;
  long lastId;
  int alive;

  void enrol(Entity entity) {
    entity.id = ++lastId;
    entity.slot = freeCount > 0 ? freeSlots[--freeCount] : slots++;
    entities.add(entity);
    alive++;
    if (entity.name != null) {
      named.put(entity.name, entity);
    }
  }

  void rename(Entity entity, String name) {
    named.remove(entity.name, entity);
    named.put(name, entity);
  }

  void destroyed(Entity entity) {
    alive--;
    if (entity.name != null) {
      named.remove(entity.name, entity);
    }
  }

  void tornDown(Entity entity) {
    if (freeCount == freeSlots.length) {
      freeSlots = Arrays.copyOf(freeSlots, freeCount * 2);
    }
    freeSlots[freeCount++] = entity.slot;
    if (++gone * 2 > entities.size()) {
      entities.removeIf(old -> old.is(Entity.GONE));
      gone = 0;
    }
  }

  @Nullable Entity find(String name) {
    Iterator<Entity> found = named.get(name).iterator();
    return found.hasNext() ? found.next() : null;
  }

  @Nullable Entity find(long id) {
    int low = 0;
    int high = entities.size() - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      Entity entity = entities.get(middle);
      if (entity.id == id) {
        return entity.isAlive() ? entity : null;
      } else if (entity.id < id) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return null;
  }

  List<Entity> readable() {
    return entities.stream().filter(entity -> !entity.is(Entity.GONE)).toList();
  }
}
