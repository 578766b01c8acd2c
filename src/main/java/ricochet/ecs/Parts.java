package ricochet.ecs;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ricochet.internal.util.Names;

/**
 * Searches and edits an entity's parts: its actor, if any, and its components. The attached ones
 * come first, in the order added, and then any that are leaving but still readable.
 */
final class Parts {
  /** What a torn-down entity keeps of its actor. */
  private record Remains(Class<?> actor) {}

  private Parts() {}

  /** Returns the first part of a class, attached or leaving. */
  static @Nullable Object readable(Entity entity, Class<?> type) {
    int index = indexOfInstance(entity, type, 0);
    if (index < 0) {
      index = search(entity, type, entity.count, entity.held);
    }
    return index < 0 ? null : entity.part(index);
  }

  /** Returns every part, attached or leaving. */
  static Stream<Object> readable(Entity entity) {
    return IntStream.range(0, entity.held).mapToObj(entity::part);
  }

  static boolean has(Entity entity, Class<?> type) {
    return indexOfInstance(entity, type, 0) >= 0;
  }

  /** Like {@link Entity#get}, but blind to what is leaving. */
  static @Nullable Object attached(Entity entity, Class<?> type) {
    int index = indexOfInstance(entity, type, 0);
    return index < 0 ? null : entity.part(index);
  }

  static int indexOfInstance(Entity entity, Class<?> type, int from) {
    Archetype archetype = archetype(entity);
    return archetype != null
        ? archetype.indexOf(type, from)
        : search(entity, type, from, entity.count);
  }

  static int indexOfClass(Entity entity, Class<?> exactly) {
    Archetype archetype = archetype(entity);
    if (archetype != null) {
      return archetype.indexOfClass(exactly);
    }
    for (int i = 0; i < entity.count; i++) {
      if (entity.part(i).getClass() == exactly) {
        return i;
      }
    }
    return -1;
  }

  static int indexOf(Entity entity, Object part) {
    for (int i = 0; i < entity.count; i++) {
      if (entity.part(i) == part) {
        return i;
      }
    }
    return -1;
  }

  static void replace(Entity entity, int index, Component component) {
    PartStore.put(entity, index, component);
    component.entity = entity;
  }

  /** Adds a part after the attached ones and before any that are leaving. */
  static void append(Entity entity, Object part) {
    int index = entity.count;
    if (index == Short.MAX_VALUE) {
      throw new IllegalStateException(
          entity + " has 32767 components, which is the limit. Use more entities.");
    }
    for (int i = entity.held; i > index; i--) {
      PartStore.put(entity, i, entity.part(i - 1));
    }
    PartStore.put(entity, index, part);
    entity.count++;
    entity.held++;
    if (part instanceof Component component) {
      component.entity = entity;
    } else {
      entity.flip(Entity.ACTOR);
    }
  }

  /** Removes an attached component at once. */
  static void remove(Entity entity, int index) {
    ((Component) entity.part(index)).entity = null;
    entity.count--;
    drop(entity, index);
  }

  /** Moves an attached part among the leaving ones: readable, but matched by no query. */
  static void startLeaving(Entity entity, int index) {
    int last = --entity.count;
    if (index < last) {
      Object part = entity.part(index);
      shiftDown(entity, index, last);
      PartStore.put(entity, last, part);
    }
  }

  static void finishLeaving(Entity entity, Component component) {
    for (int i = entity.count; i < entity.held; i++) {
      if (entity.part(i) == component) {
        drop(entity, i);
        break;
      }
    }
    component.entity = null;
  }

  /** Lets go of every part, and keeps the actor's class, which messages still show. */
  static void release(Entity entity, PartStore store) {
    Object actor = actor(entity);
    store.clear(entity);
    if (actor != null) {
      entity.first = new Remains(actor.getClass());
    }
  }

  /** Returns the name of the entity's actor class, or "entity". */
  static String kind(Entity entity) {
    Object actor = actor(entity);
    if (actor == null) {
      return "entity";
    }
    return Names.of(actor instanceof Remains remains ? remains.actor() : actor.getClass());
  }

  /** An actor is always its entity's first part, and never leaves. */
  private static @Nullable Object actor(Entity entity) {
    return entity.is(Entity.ACTOR) ? entity.first : null;
  }

  private static @Nullable Archetype archetype(Entity entity) {
    return entity.registry == null ? null : entity.registry.archetypes.of(entity);
  }

  private static int search(Entity entity, Class<?> type, int from, int end) {
    for (int i = from; i < end; i++) {
      if (type.isInstance(entity.part(i))) {
        return i;
      }
    }
    return -1;
  }

  private static void drop(Entity entity, int index) {
    int last = --entity.held;
    shiftDown(entity, index, last);
    PartStore.put(entity, last, null);
  }

  private static void shiftDown(Entity entity, int hole, int last) {
    for (int i = hole; i < last; i++) {
      PartStore.put(entity, i, entity.part(i + 1));
    }
  }
}
