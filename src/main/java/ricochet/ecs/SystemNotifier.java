package ricochet.ecs;

import java.util.Arrays;
import ricochet.event.internal.Guard;

/**
 * Tells one system who joins and leaves its query. It remembers what it last said of each entity,
 * so added and removed strictly alternate even when one hook undoes what another is yet to hear.
 */
final class SystemNotifier {
  final EntitySystem system;
  final QueryMembers members;
  private boolean[] addedAtSlot = new boolean[8];

  SystemNotifier(EntitySystem system, QueryMembers members) {
    this.system = system;
    this.members = members;
  }

  void report(Entity entity, Guard guard) {
    int slot = entity.slot;
    boolean member = members.contains(entity);
    if (member == (slot < addedAtSlot.length && addedAtSlot[slot]) || system.removed) {
      return;
    }
    if (slot >= addedAtSlot.length) {
      addedAtSlot = Arrays.copyOf(addedAtSlot, slot + slot / 2);
    }
    addedAtSlot[slot] = member;
    try {
      if (member) {
        system.onEntityAdded(entity);
      } else {
        system.onEntityRemoved(entity);
      }
    } catch (Throwable thrown) {
      guard.record(thrown);
    }
  }
}
