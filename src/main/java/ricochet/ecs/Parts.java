package ricochet.ecs;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import ricochet.internal.util.Names;

/** Edits an entity's array of parts, keeping their order. */
final class Parts {
  static final Object[] NONE = {};

  /** What a torn-down entity keeps of its actor. */
  private record Remains(Class<?> actor) {}

  private Parts() {}

  static void insert(Entity entity, int index, Object part) {
    @Nullable Object[] parts = entity.parts;
    if (parts.length == 0) {
      entity.parts = parts = new Object[4];
    } else if (parts[parts.length - 1] != null) {
      if (entity.count == Short.MAX_VALUE) {
        throw new IllegalStateException(
            entity + " has 32767 components, which is the limit. Use more entities.");
      }
      entity.parts = parts = Arrays.copyOf(parts, parts.length * 2);
    }
    if (parts[index] != null) {
      System.arraycopy(parts, index, parts, index + 1, parts.length - index - 1);
    }
    parts[index] = part;
  }

  static void drop(Entity entity, int index) {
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
    Object actor = actor(entity);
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
