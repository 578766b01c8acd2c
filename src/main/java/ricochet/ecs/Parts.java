package ricochet.ecs;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ricochet.internal.util.Names;

/**
 * Searches and edits an entity's parts, keeping their order, in its own array or on the shelves.
 */
final class Parts {
  static final Object[] NONE = {};

  /** What a torn-down entity keeps of its actor. */
  private record Remains(Class<?> actor) {}

  private Parts() {}

  /** Returns the first part of a class, attached or leaving. */
  static @Nullable Object readable(Entity entity, Class<?> type) {
    if (entity.isShelved()) {
      int index = entity.plain().layoutOf(entity).indexOf(type, 0);
      return index < 0 ? null : entity.part(index);
    }
    for (Object part : entity.parts) {
      if (type.isInstance(part)) {
        return part;
      }
    }
    return null;
  }

  /** Returns every part, attached or leaving. */
  static Stream<Object> readable(Entity entity) {
    return entity.isShelved()
        ? IntStream.range(0, entity.plain().layoutOf(entity).classes.length).mapToObj(entity::part)
        : Arrays.stream(entity.parts).filter(Objects::nonNull);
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
    if (entity.isShelved()) {
      return entity.count == 0 ? -1 : entity.plain().layoutOf(entity).indexOf(type, from);
    }
    for (int i = from; i < entity.count; i++) {
      if (type.isInstance(entity.parts[i])) {
        return i;
      }
    }
    return -1;
  }

  static int indexOfClass(Entity entity, Class<?> exactly) {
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
    if (entity.isShelved()) {
      entity.plain().shelves.put(index, entity, component);
    } else {
      entity.parts[index] = component;
    }
    component.entity = entity;
  }

  /** Adds a part after the attached ones and before any that are leaving. */
  static void append(Entity entity, Object part) {
    int index = entity.count;
    if (index == Short.MAX_VALUE) {
      throw new IllegalStateException(
          entity + " has 32767 components, which is the limit. Use more entities.");
    }
    unshelve(entity);
    @Nullable Object[] parts = entity.parts;
    if (parts.length == 0) {
      entity.parts = parts = new Object[4];
    } else if (parts[parts.length - 1] != null) {
      entity.parts = parts = Arrays.copyOf(parts, parts.length * 2);
    }
    if (parts[index] != null) {
      System.arraycopy(parts, index, parts, index + 1, parts.length - index - 1);
    }
    parts[index] = part;
    entity.count++;
    if (part instanceof Component component) {
      component.entity = entity;
    }
  }

  private static void drop(Entity entity, int index) {
    @Nullable Object[] parts = entity.parts;
    int i = index;
    for (; i + 1 < parts.length && parts[i + 1] != null; i++) {
      parts[i] = parts[i + 1];
    }
    parts[i] = null;
  }

  /** Moves an attached part among the leaving ones: readable, but matched by no query. */
  static void startLeaving(Entity entity, int index) {
    unshelve(entity);
    int last = --entity.count;
    if (index < last) {
      Object part = entity.parts[index];
      System.arraycopy(entity.parts, index + 1, entity.parts, index, last - index);
      entity.parts[last] = part;
    }
  }

  static void finishLeaving(Entity entity, Component component) {
    for (int i = entity.count; i < entity.parts.length; i++) {
      if (entity.parts[i] == component) {
        drop(entity, i);
        break;
      }
    }
    component.entity = null;
  }

  /** Lets go of every part, and keeps the actor's class, which messages still show. */
  static void release(Entity entity) {
    if (entity.isShelved()) {
      entity.plain().clear(entity);
    } else {
      Object actor = entity.is(Entity.WATCHED) ? actor(entity) : null;
      entity.parts = actor == null ? NONE : new Object[] {new Remains(actor.getClass())};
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

  private static void unshelve(Entity entity) {
    if (entity.isShelved()) {
      entity.plain().unshelve(entity);
    }
  }

  /** An actor is always its entity's first part, and is never shelved. */
  private static @Nullable Object actor(Entity entity) {
    return entity.parts.length == 0 || entity.parts[0] instanceof Component
        ? null
        : entity.parts[0];
  }
}
