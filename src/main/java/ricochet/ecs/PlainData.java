package ricochet.ecs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.Layout.Change;

/**
 * The short way to add and remove components of which no hook, watcher or system is told.
 *
 * <p>An entity that enters its world empty starts on the {@link Shelves}. What a change does to it
 * depends only on its {@link Layout}, so it is worked out once and then looked up. The first change
 * that has no short way moves the entity's components to an array of its own, for good.
 */
final class PlainData {
  private static final int MAX_LAYOUTS = 256; // An entity has one byte for the number.
  private static final byte EMPTY = 1;
  private static final Members[] NO_QUERIES = {};

  final Shelves shelves = new Shelves();
  private final Index index;
  private final Map<List<Class<?>>, Layout> byClasses = new HashMap<>();
  private final Layout[] byNumber = new Layout[MAX_LAYOUTS];

  PlainData(Index index) {
    this.index = index;
    byNumber[EMPTY] = new Layout(EMPTY, new Class<?>[0]);
    byClasses.put(List.of(), byNumber[EMPTY]);
  }

  Layout layoutOf(Entity entity) {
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
    entity.layout = Layout.UNSHELVED;
  }

  /**
   * Adds a component to a shelved entity; says false, and does nothing, if there is no short way.
   */
  boolean add(Entity entity, Component component) {
    Layout from = layoutOf(entity);
    Change change = Layout.find(from.additions, component.getClass());
    if (change == null) {
      change = learnAddition(from, component.getClass());
    }
    if (change.to() == Layout.UNSHELVED) {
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
    Layout from = layoutOf(entity);
    Change change = Layout.find(from.removals, type);
    if (change == null) {
      change = learnRemoval(from, type);
    }
    if (change.to() == Layout.UNSHELVED) {
      return false;
    }
    shelves.take(change.shelf(), entity, entity.count--).entity = null;
    finish(entity, change);
    return true;
  }

  /** Drops what was worked out, since who cares about a class has changed. */
  void forgetChanges() {
    byClasses.values().forEach(Layout::forgetChanges);
  }

  private static void finish(Entity entity, Change change) {
    entity.layout = change.to();
    for (Members members : change.gained()) {
      members.offer(entity);
    }
    for (Members members : change.lost()) {
      members.drop(entity);
    }
    for (Members members : change.kept()) {
      members.refresh(entity);
    }
  }

  private Change learnAddition(Layout from, Class<?> type) {
    List<Class<?>> classes = new ArrayList<>(Arrays.asList(from.classes));
    boolean possible = classes.size() < Shelves.COUNT && !classes.contains(type);
    classes.add(type);
    Change change = possible ? learn(from, type, from.classes.length, classes) : refusal(type);
    from.additions = Layout.with(from.additions, change);
    return change;
  }

  private Change learnRemoval(Layout from, Class<?> type) {
    int shelf = from.indexOf(type, 0);
    Change change = refusal(type);
    if (shelf >= 0 && from.indexOf(type, shelf + 1) < 0) {
      List<Class<?>> classes = new ArrayList<>(Arrays.asList(from.classes));
      classes.remove(shelf);
      change = learn(from, type, shelf, classes);
    }
    from.removals = Layout.with(from.removals, change);
    return change;
  }

  private Change learn(Layout from, Class<?> type, int shelf, List<Class<?>> classes) {
    boolean adding = shelf == from.classes.length;
    Index.Interest interest = index.of(adding ? type : from.classes[shelf]);
    Layout to = interest.isSilent() ? intern(classes) : null;
    if (to == null) {
      return refusal(type);
    }
    Predicate<Query> before = query -> query.fits(from, Layout::has);
    Predicate<Query> after = query -> query.fits(to, Layout::has);
    QueryGroup queries = interest.queries;
    return new Change(
        type,
        shelf,
        to.number,
        queries.where(after.and(before.negate())),
        queries.where(before.and(after.negate())),
        adding ? NO_QUERIES : queries.where(before.and(after)));
  }

  private @Nullable Layout intern(List<Class<?>> classes) {
    Layout layout = byClasses.get(classes);
    int number = byClasses.size() + 1;
    if (layout == null && number < MAX_LAYOUTS) {
      layout = new Layout((byte) number, classes.toArray(new Class<?>[0]));
      byNumber[number] = layout;
      byClasses.put(classes, layout);
    }
    return layout;
  }

  private static Change refusal(Class<?> type) {
    return new Change(type, -1, Layout.UNSHELVED, NO_QUERIES, NO_QUERIES, NO_QUERIES);
  }
}
