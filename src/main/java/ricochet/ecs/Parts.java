package ricochet.ecs;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import ricochet.internal.util.Names;

/** Searches and edits an entity's array of parts, keeping their order. */
final class Parts {
  static final Object[] NONE = {};

  /** What a torn-down entity keeps of its actor. */
  private record Remains(Class<?> actor) {}

  private Parts() {}

  /** Like {@link Entity#get}, but blind to what is leaving. */
  static @Nullable Object attached(Entity entity, Class<?> type) {
    int index = indexOfInstance(entity, type, 0);
    return index < 0 ? null : entity.parts[index];
  }

  static int indexOfInstance(Entity entity, Class<?> type, int from) {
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
      if (entity.parts[i] == part) {
        return i;
      }
    }
    return -1;
  }

  static void replace(Entity entity, int index, Component component) {
    entity.parts[index] = component;
    component.entity = entity;
  }

  /** Adds a part after the attached ones and before any that are leaving. */
  static void append(Entity entity, Object part) {
    int index = entity.count;
    if (index == Short.MAX_VALUE) {
      throw new IllegalStateException(
          entity + " has 32767 components, which is the limit. Use more entities.");
    }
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

  /** Returns the parts of a torn-down entity. */
  static Object[] remains(Entity entity) {
    Object actor = entity.is(Entity.WATCHED) ? actor(entity) : null;
    return actor == null ? NONE : new Object[] {new Remains(actor.getClass())};
  }

  /** Returns the name of the entity's actor class, or "entity". */
  static String kind(Entity entity) {
    Object actor = actor(entity);
    if (actor == null) {
      return "entity";
    }
    return Names.of(actor instanceof Remains remains ? remains.actor() : actor.getClass());
  }

  /** An actor is always its entity's first part. */
  private static @Nullable Object actor(Entity entity) {
    return entity.parts.length == 0 || entity.parts[0] instanceof Component
        ? null
        : entity.parts[0];
  }
}
