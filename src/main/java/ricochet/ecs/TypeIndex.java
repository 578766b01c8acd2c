package ricochet.ecs;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;
import ricochet.ecs.internal.Watcher;

/** Knows which queries and watchers of a world care about each class of part. */
final class TypeIndex {
  /** Who cares about one class. It is never changed, so a hook may add a query. */
  static final class TypeInfo {
    final QueryGroup queries;
    final Watcher<Object>[] watchers;
    final int hooks;

    /** Whether the class has no hook and no watcher. */
    final boolean plain;

    /** Whether a part of the class comes and goes with nobody told. */
    final boolean silent;

    TypeInfo(QueryGroup queries, Watcher<Object>[] watchers, int hooks) {
      this.queries = queries;
      this.watchers = watchers;
      this.hooks = hooks;
      plain = hooks == 0 && watchers.length == 0;
      silent = plain && !queries.isObserved();
    }

    /** Lets the watchers refuse a part that is about to arrive. */
    void check(Entity entity, Object part) {
      for (Watcher<Object> watcher : watchers) {
        watcher.check(entity, part);
      }
    }
  }

  private record Watch(Class<?> type, Watcher<Object> watcher) {}

  private final IdentityHashMap<Class<?>, TypeInfo> infos = new IdentityHashMap<>();
  private final List<Watch> watches = new ArrayList<>();
  private final List<QueryMembers> queries = new ArrayList<>();
  private final List<SystemNotifier> observers = new ArrayList<>();
  final Archetypes archetypes = new Archetypes(this);
  QueryGroup all = select(query -> true);
  QueryGroup needingNoPart = select(query -> true);
  QueryGroup onTags = select(query -> true);

  @SuppressWarnings("unchecked") // It is only ever given parts of its type.
  <T> void watch(Class<T> type, Watcher<T> watcher) {
    watches.add(new Watch(type, (Watcher<Object>) watcher));
    forget();
  }

  void add(QueryMembers members) {
    queries.add(members);
    regroup();
  }

  void add(SystemNotifier observer) {
    observers.add(observer);
    regroup();
  }

  void forgetRemovedSystems() {
    if (observers.removeIf(observer -> observer.system.removed)) {
      regroup();
    }
  }

  /** Returns who cares about a class; refuses a component with a hook that is never called. */
  TypeInfo of(Class<?> type) {
    TypeInfo info = infos.get(type);
    return info != null ? info : learn(type);
  }

  @SuppressWarnings("unchecked") // Java makes no array of a generic type.
  private TypeInfo learn(Class<?> type) {
    TypeInfo info =
        new TypeInfo(
            select(query -> query.dependsOn(type)),
            watches.stream()
                .filter(watch -> watch.type().isAssignableFrom(type))
                .map(Watch::watcher)
                .toArray(Watcher[]::new),
            Component.class.isAssignableFrom(type) ? Component.HOOKS.check(type) : 0);
    infos.put(type, info);
    return info;
  }

  private void regroup() {
    all = select(query -> true);
    needingNoPart = select(Query::needsNoPart);
    onTags = select(Query::dependsOnTags);
    forget();
  }

  private void forget() {
    infos.clear();
    archetypes.forget();
  }

  private QueryGroup select(Predicate<Query> test) {
    return new QueryGroup(
        queries.stream().filter(members -> test.test(members.query)).toArray(QueryMembers[]::new),
        observers.stream()
            .filter(observer -> test.test(observer.members.query))
            .toArray(SystemNotifier[]::new));
  }
}
