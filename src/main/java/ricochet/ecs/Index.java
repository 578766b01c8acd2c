package ricochet.ecs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import ricochet.ecs.internal.Watcher;

/** Knows which queries and watchers of a world care about each class of part. */
final class Index {
  /** Who cares about one class. The arrays are never changed, so a hook may add a query. */
  static final class Interest {
    final Members[] queries;
    final List<Watcher<Object>> watchers;
    final int hooks;

    Interest(Members[] queries, List<Watcher<Object>> watchers, int hooks) {
      this.queries = queries;
      this.watchers = watchers;
      this.hooks = hooks;
    }
  }

  private record Watch(Class<?> type, Watcher<Object> watcher) {}

  private final Map<Class<?>, Interest> interests = new IdentityHashMap<>();
  private final List<Watch> watches = new ArrayList<>();
  Members[] all = {};
  Members[] needingNoPart = {};
  Members[] onTags = {};

  @SuppressWarnings("unchecked") // It is only ever given parts of its type.
  <T> void watch(Class<T> type, Watcher<T> watcher) {
    watches.add(new Watch(type, (Watcher<Object>) watcher));
    interests.clear();
  }

  void add(Members members) {
    all = Arrays.copyOf(all, all.length + 1);
    all[all.length - 1] = members;
    regroup();
  }

  void remove(Members members) {
    all = select(other -> other != members);
    regroup();
  }

  /** Returns who cares about this part; refuses a component with a hook that is never called. */
  Interest in(Object part) {
    Interest interest = interests.get(part.getClass());
    return interest != null ? interest : learn(part.getClass());
  }

  private Interest learn(Class<?> type) {
    Interest interest =
        new Interest(
            select(members -> members.query.dependsOn(type)),
            watches.stream()
                .filter(watch -> watch.type().isAssignableFrom(type))
                .map(Watch::watcher)
                .collect(Collectors.toCollection(ArrayList::new)),
            Component.class.isAssignableFrom(type) ? Component.HOOKS.check(type) : 0);
    interests.put(type, interest);
    return interest;
  }

  private void regroup() {
    needingNoPart = select(members -> members.query.needsNoPart());
    onTags = select(members -> members.query.dependsOnTags());
    interests.clear();
  }

  private Members[] select(Predicate<Members> test) {
    return Arrays.stream(all).filter(test).toArray(Members[]::new);
  }
}
