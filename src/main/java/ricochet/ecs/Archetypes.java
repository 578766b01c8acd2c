package ricochet.ecs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.TypeIndex.TypeInfo;

/**
 * A world's archetypes and the transitions between them, each worked out once and then looked up.
 *
 * <p>They are only a cache, with limits that bound its memory. An entity past a limit keeps its
 * parts in the same store, and gets the same answers by searching them.
 */
final class Archetypes {
  static final short EMPTY = 1;
  static final int MOST_ARCHETYPES = 4096;
  static final int MOST_PARTS = 32;

  private final TypeIndex index;
  private final Map<List<Class<?>>, Archetype> byClasses = new HashMap<>();
  private @Nullable Archetype[] byNumber = new Archetype[16];

  Archetypes(TypeIndex index) {
    this.index = index;
    intern(List.of());
  }

  @Nullable Archetype of(Entity entity) {
    return byNumber[entity.archetype];
  }

  /** Returns who cares about an entity's attached part. */
  TypeInfo info(Entity entity, int position) {
    return info(of(entity), entity, position);
  }

  /** The same, given the archetype that the entity has or had with these parts. */
  TypeInfo info(@Nullable Archetype archetype, Entity entity, int position) {
    if (archetype == null) {
      return index.of(entity.part(position).getClass());
    }
    TypeInfo info = archetype.infos[position];
    if (info == null) {
      archetype.infos[position] = info = index.of(archetype.classes[position]);
    }
    return info;
  }

  /** Refuses a component class with a hook that is never called. */
  Transition adding(short number, Class<?> type) {
    Archetype from = byNumber[number];
    Transition addition = from == null ? null : from.addition(type);
    return addition != null ? addition : learnAddition(from, type);
  }

  Transition removing(Entity entity, int position) {
    Archetype from = of(entity);
    Transition removal = from == null ? null : from.removals[position];
    return removal != null ? removal : learnRemoval(from, entity, position);
  }

  @Nullable Transition soleRemoval(Entity entity, Class<?> type) {
    Archetype from = of(entity);
    return from == null ? null : from.soleRemoval(type);
  }

  /** Drops what was worked out, since who cares about a class has changed. */
  void forget() {
    byClasses.values().forEach(Archetype::forget);
  }

  private Transition learnAddition(@Nullable Archetype from, Class<?> type) {
    if (from == null) {
      return new Transition(type, -1, index.of(type));
    }
    List<Class<?>> classes = new ArrayList<>(Arrays.asList(from.classes));
    classes.add(type);
    Transition addition = transition(type, -1, from, classes);
    from.remember(addition);
    return addition;
  }

  private Transition learnRemoval(@Nullable Archetype from, Entity entity, int position) {
    Class<?> type = entity.part(position).getClass();
    if (from == null) {
      return new Transition(type, position, index.of(type));
    }
    List<Class<?>> classes = new ArrayList<>(Arrays.asList(from.classes));
    classes.remove(position);
    Transition removal = transition(type, position, from, classes);
    from.removals[position] = removal;
    return removal;
  }

  private Transition transition(
      Class<?> type, int position, Archetype from, List<Class<?>> classes) {
    TypeInfo info = index.of(type);
    Archetype to = intern(classes);
    return to == null
        ? new Transition(type, position, info)
        : new Transition(type, position, info, from, to);
  }

  private @Nullable Archetype intern(List<Class<?>> classes) {
    Archetype archetype = byClasses.get(classes);
    int number = byClasses.size() + EMPTY;
    if (archetype == null && number <= MOST_ARCHETYPES && classes.size() <= MOST_PARTS) {
      archetype = new Archetype((short) number, classes.toArray(new Class<?>[0]));
      if (number == byNumber.length) {
        byNumber = Arrays.copyOf(byNumber, number * 2);
      }
      byNumber[number] = archetype;
      byClasses.put(classes, archetype);
    }
    return archetype;
  }
}
