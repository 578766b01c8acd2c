package ricochet.ecs;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import ricochet.ecs.internal.Watcher;

/** Knows which queries and watchers of a world care about each class of part. */
final class Index {
  /** Who cares about one class. It is never changed, so a hook may add a query. */
  static final class Interest {
    final QueryGroup queries;
    final List<Watcher<Object>> watchers;
    final int hooks;

    Interest(QueryGroup queries, List<Watcher<Object>> watchers, int hooks) {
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

  private final IdentityHashMap<Class<?>, Interest> interests = new IdentityHashMap<>();
  private final List<Watch> watches = new ArrayList<>();
  private final List<Members> queries = new ArrayList<>();
  private final List<Observer> observers = new ArrayList<>();
  final PlainData plain = new PlainData(this);
  QueryGroup all = select(query -> true);
  QueryGroup needingNoPart = select(query -> true);
  QueryGroup onTags = select(query -> true);

  @SuppressWarnings("unchecked") // It is only ever given parts of its type.
  <T> void watch(Class<T> type, Watcher<T> watcher) {
    watches.add(new Watch(type, (Watcher<Object>) watcher));
    forget();
  }

  void add(Members members) {
    queries.add(members);
    regroup();
  }

  void add(Observer observer) {
    observers.add(observer);
    regroup();
  }

  void forgetRemovedSystems() {
    if (observers.removeIf(observer -> observer.system.removed)) {
      regroup();
    }
  }

  /** Returns who cares about this part; refuses a component with a hook that is never called. */
  Interest in(Object part) {
    return of(part.getClass());
  }

  Interest of(Class<?> type) {
    Interest interest = interests.get(type);
    return interest != null ? interest : learn(type);
  }

  /** Does {@link #in} for a part that is about to arrive, which a watcher may refuse too. */
  Interest admit(Object part) {
    Interest interest = in(part);
    for (int i = 0; i < interest.watchers.size(); i++) {
      interest.watchers.get(i).check(part);
    }
    return interest;
  }

  private Interest learn(Class<?> type) {
    Interest interest =
        new Interest(
            select(query -> query.dependsOn(type)),
            watches.stream()
                .filter(watch -> watch.type().isAssignableFrom(type))
                .map(Watch::watcher)
                .collect(Collectors.toCollection(ArrayList::new)),
            Component.class.isAssignableFrom(type) ? Component.HOOKS.check(type) : 0);
    interests.put(type, interest);
    return interest;
  }

  private void regroup() {
    all = select(query -> true);
    needingNoPart = select(Query::needsNoPart);
    onTags = select(Query::dependsOnTags);
    forget();
  }

  private void forget() {
    interests.clear();
    plain.forgetChanges();
  }

  private QueryGroup select(Predicate<Query> test) {
    return new QueryGroup(
        queries.stream().filter(members -> test.test(members.query)).toArray(Members[]::new),
        observers.stream()
            .filter(observer -> test.test(observer.members.query))
            .toArray(Observer[]::new));
  }
}
