package ricochet.ecs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.Archetype.Change;

/**
 * The short way to add and remove components of which no hook, watcher or system is told.
 *
 * <p>An entity that enters its world empty starts on the {@link PartStore}. What a change does to
 * it depends only on its {@link Archetype}, so it is worked out once and then looked up. The first
 * change that has no short way moves the entity's components to an array of its own, for good.
 */
final class Archetypes {
  private static final int MAX_LAYOUTS = 256; // An entity has one byte for the number.
  private static final byte EMPTY = 1;
  private static final QueryMembers[] NO_QUERIES = {};

  final PartStore shelves = new PartStore();
  private final TypeIndex index;
  private final Map<List<Class<?>>, Archetype> byClasses = new HashMap<>();
  private final Archetype[] byNumber = new Archetype[MAX_LAYOUTS];

  Archetypes(TypeIndex index) {
    this.index = index;
    byNumber[EMPTY] = new Archetype(EMPTY, new Class<?>[0]);
    byClasses.put(List.of(), byNumber[EMPTY]);
  }

  Archetype layoutOf(Entity entity) {
    return byNumber[Byte.toUnsignedInt(entity.layout)];
  }

  /** Takes in an entity that has no parts. */
  void shelve(Entity entity) {
    entity.layout = EMPTY;
  }

  /** Gives a shelved entity an array of its own. */
  void unshelve(Entity entity) {
    int count = layoutOf(entity).classes.length;
    @Nullable Object[] parts = new Object[count < 4 ? 4 : count + 2];
    for (int i = 0; i < count; i++) {
      parts[i] = shelves.get(i, entity);
    }
    clear(entity);
    entity.parts = parts;
  }

  /** Takes a shelved entity's components off the shelves. */
  void clear(Entity entity) {
    shelves.clear(entity, layoutOf(entity).classes.length);
    entity.layout = Archetype.UNSHELVED;
  }

  /**
   * Adds a component to a shelved entity; says false, and does nothing, if there is no short way.
   */
  boolean add(Entity entity, Component component) {
    Archetype from = layoutOf(entity);
    Change change = Archetype.find(from.additions, component.getClass());
    if (change == null) {
      change = learnAddition(from, component.getClass());
    }
    if (change.to() == Archetype.UNSHELVED) {
      return false;
    }
    shelves.put(change.shelf(), entity, component);
    component.entity = entity;
    entity.count++;
    finish(entity, change);
    return true;
  }

  /** Removes a shelved entity's one component of a class; says false if there is no short way. */
  boolean remove(Entity entity, Class<?> type) {
    Archetype from = layoutOf(entity);
    Change change = Archetype.find(from.removals, type);
    if (change == null) {
      change = learnRemoval(from, type);
    }
    if (change.to() == Archetype.UNSHELVED) {
      return false;
    }
    shelves.take(change.shelf(), entity, entity.count--).entity = null;
    finish(entity, change);
    return true;
  }

  /** Drops what was worked out, since who cares about a class has changed. */
  void forgetChanges() {
    byClasses.values().forEach(Archetype::forgetChanges);
  }

  private static void finish(Entity entity, Change change) {
    entity.layout = change.to();
    for (QueryMembers members : change.gained()) {
      members.offer(entity);
    }
    for (QueryMembers members : change.lost()) {
      members.drop(entity);
    }
    for (QueryMembers members : change.kept()) {
      members.refresh(entity);
    }
  }

  private Change learnAddition(Archetype from, Class<?> type) {
    List<Class<?>> classes = new ArrayList<>(Arrays.asList(from.classes));
    boolean possible = classes.size() < PartStore.COUNT && !classes.contains(type);
    classes.add(type);
    Change change = possible ? learn(from, type, from.classes.length, classes) : refusal(type);
    from.additions = Archetype.with(from.additions, change);
    return change;
  }

  private Change learnRemoval(Archetype from, Class<?> type) {
    int shelf = from.indexOf(type, 0);
    Change change = refusal(type);
    if (shelf >= 0 && from.indexOf(type, shelf + 1) < 0) {
      List<Class<?>> classes = new ArrayList<>(Arrays.asList(from.classes));
      classes.remove(shelf);
      change = learn(from, type, shelf, classes);
    }
    from.removals = Archetype.with(from.removals, change);
    return change;
  }

  private Change learn(Archetype from, Class<?> type, int shelf, List<Class<?>> classes) {
    boolean adding = shelf == from.classes.length;
    TypeIndex.TypeInfo info = index.of(adding ? type : from.classes[shelf]);
    Archetype to = info.isSilent() ? intern(classes) : null;
    if (to == null) {
      return refusal(type);
    }
    Predicate<Query> before = query -> query.fits(from, Archetype::has);
    Predicate<Query> after = query -> query.fits(to, Archetype::has);
    QueryGroup queries = info.queries;
    return new Change(
        type,
        shelf,
        to.number,
        queries.where(after.and(before.negate())),
        queries.where(before.and(after.negate())),
        adding ? NO_QUERIES : queries.where(before.and(after)));
  }

  private @Nullable Archetype intern(List<Class<?>> classes) {
    Archetype layout = byClasses.get(classes);
    int number = byClasses.size() + 1;
    if (layout == null && number < MAX_LAYOUTS) {
      layout = new Archetype((byte) number, classes.toArray(new Class<?>[0]));
      byNumber[number] = layout;
      byClasses.put(classes, layout);
    }
    return layout;
  }

  private static Change refusal(Class<?> type) {
    return new Change(type, -1, Archetype.UNSHELVED, NO_QUERIES, NO_QUERIES, NO_QUERIES);
  }
}
