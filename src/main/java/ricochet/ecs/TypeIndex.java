package ricochet.ecs;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import ricochet.ecs.internal.Watcher;

/** Knows which queries and watchers of a world care about each class of part. */
final class TypeIndex {
  /** Who cares about one class. It is never changed, so a hook may add a query. */
  static final class TypeInfo {
    final QueryGroup queries;
    final List<Watcher<Object>> watchers;
    final int hooks;

    TypeInfo(QueryGroup queries, List<Watcher<Object>> watchers, int hooks) {
      this.queries = queries;
      this.watchers = watchers;
      this.hooks = hooks;
    }

    /** Says whether the class has no hook and no watcher. */
    boolean isPlain() {
      return hooks == 0 && watchers.isEmpty();
    }

    /** Says whether a part of the class comes and goes with nobody told. */
    boolean isSilent() {
      return isPlain() && !queries.isObserved();
    }
  }

  private record Watch(Class<?> type, Watcher<Object> watcher) {}

  private final IdentityHashMap<Class<?>, TypeInfo> infos = new IdentityHashMap<>();
  private final List<Watch> watches = new ArrayList<>();
  private final List<QueryMembers> queries = new ArrayList<>();
  private final List<SystemNotifier> observers = new ArrayList<>();
  final Archetypes plain = new Archetypes(this);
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

  /** Returns who cares about this part; refuses a component with a hook that is never called. */
  TypeInfo in(Object part) {
    return of(part.getClass());
  }

  TypeInfo of(Class<?> type) {
    TypeInfo info = infos.get(type);
    return info != null ? info : learn(type);
  }

  /** Does {@link #in} for a part that is about to arrive, which a watcher may refuse too. */
  TypeInfo admit(Object part) {
    TypeInfo info = in(part);
    for (int i = 0; i < info.watchers.size(); i++) {
      info.watchers.get(i).check(part);
    }
    return info;
  }

  private TypeInfo learn(Class<?> type) {
    TypeInfo info =
        new TypeInfo(
            select(query -> query.dependsOn(type)),
            watches.stream()
                .filter(watch -> watch.type().isAssignableFrom(type))
                .map(Watch::watcher)
                .collect(Collectors.toCollection(ArrayList::new)),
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
    plain.forgetChanges();
  }

  private QueryGroup select(Predicate<Query> test) {
    return new QueryGroup(
        queries.stream().filter(members -> test.test(members.query)).toArray(QueryMembers[]::new),
        observers.stream()
            .filter(observer -> test.test(observer.members.query))
            .toArray(SystemNotifier[]::new));
  }
}
