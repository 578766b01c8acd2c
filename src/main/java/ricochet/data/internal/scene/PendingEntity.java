package ricochet.data.internal.scene;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Actor;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.ecs.internal.EcsAccess;
import ricochet.spatial.Transform;

/**
 * One entity of a scene on its way into a world, with the component that each key stands for.
 *
 * <p>An actor's code attaches components too. The file's then stand for those, matched by class and
 * order, so nothing is doubled and the actor's fields and lambdas keep pointing at the right one.
 */
final class PendingEntity {
  final Entity entity;
  final @Nullable Actor actor;

  /** Whether it was saved in play, and must be put back as it was once it has begun again. */
  final boolean resumes;

  /** Whether it is in the world already, made by the recipe of a level that a slot opens. */
  final boolean isOriginal;

  /** In the file's order. */
  private final List<ComponentKey> keys = new ArrayList<>(0);

  private final List<Component> parts = new ArrayList<>(0);

  /** The keys from this index on are attached after {@code beginPlay}. */
  private int early;

  PendingEntity(@Nullable Actor actor, boolean resumes) {
    this.actor = actor;
    this.resumes = resumes;
    entity = actor == null ? new Entity() : actor.entity();
    isOriginal = false;
  }

  PendingEntity(Entity original) {
    entity = original;
    actor = original.get(Actor.class);
    resumes = true;
    isOriginal = true;
  }

  /** Takes a new component for a key. Late ones come last. Returns false if the key is taken. */
  boolean offer(ComponentKey key, Component made, boolean late) {
    if (keys.contains(key)) {
      return false;
    }
    keys.add(key);
    parts.add(made);
    // A tool may have reordered the keys. Within a type, the numbers decide.
    int at = keys.size() - 1;
    for (int i = at - 1; i >= (late ? early : 0); i--) {
      if (keys.get(i).type().equals(key.type()) && keys.get(i).ordinal() > key.ordinal()) {
        Collections.swap(keys, i, at);
        Collections.swap(parts, i, at);
        at = i;
      }
    }
    early += late ? 0 : 1;
    return true;
  }

  @Nullable Component part(ComponentKey key) {
    int index = keys.indexOf(key);
    return index < 0 ? null : parts.get(index);
  }

  boolean hasLateParts() {
    return early < parts.size();
  }

  /** Attaches what {@code beginPlay} is to see. */
  void attachEarly() {
    if (isOriginal) {
      match(0, parts.size()); // A world refuses some components until they have their values.
    } else if (actor == null) {
      parts.forEach(entity::add);
    } else {
      attach(0, early);
    }
  }

  /** Attaches the rest. A resumed actor also loses what it had lost before the save. */
  void attachLate(Predicate<Component> leftOutOfSaves) {
    attach(resumes ? 0 : early, parts.size());
    if (resumes) {
      Set<Component> kept = Sets.newIdentityHashSet();
      kept.addAll(parts);
      for (Component part : entity.all(Component.class)) {
        if (!(part instanceof Transform) && !kept.contains(part) && !leftOutOfSaves.test(part)) {
          entity.remove(part);
        }
      }
    }
  }

  private void attach(int from, int to) {
    match(from, to);
    for (Component part : parts.subList(from, to)) {
      if (EcsAccess.GET.entityOf(part) == null) {
        entity.add(part);
      }
    }
  }

  private void match(int from, int to) {
    ListMultimap<Class<?>, Component> present = ArrayListMultimap.create();
    entity.all(Component.class).forEach(part -> present.put(part.getClass(), part));
    for (int i = from; i < to; i++) {
      List<Component> alike = present.get(parts.get(i).getClass());
      int ordinal = keys.get(i).ordinal();
      if (ordinal <= alike.size()) {
        parts.set(i, alike.get(ordinal - 1));
      }
    }
  }
}
