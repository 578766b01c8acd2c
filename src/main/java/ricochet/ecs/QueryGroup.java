package ricochet.ecs;

import java.util.Arrays;
import java.util.function.Predicate;
import ricochet.event.internal.Guard;

/** The queries that one kind of change can affect, and their systems in the order added. */
final class QueryGroup {
  private final QueryMembers[] queries;
  private final SystemNotifier[] observers;

  QueryGroup(QueryMembers[] queries, SystemNotifier[] observers) {
    this.queries = queries;
    this.observers = observers;
  }

  boolean isObserved() {
    return observers.length > 0;
  }

  QueryMembers[] where(Predicate<Query> test) {
    return Arrays.stream(queries)
        .filter(members -> test.test(members.query))
        .toArray(QueryMembers[]::new);
  }

  /** Brings the entity's membership of every query up to date. */
  void refresh(Entity entity) {
    for (QueryMembers members : queries) {
      members.refresh(entity);
    }
  }

  void drop(Entity entity) {
    for (QueryMembers members : queries) {
      members.drop(entity);
    }
  }

  /** Runs the hooks of the systems that the entity has joined or left. */
  void report(Entity entity, Guard guard) {
    for (SystemNotifier observer : observers) {
      observer.report(entity, guard);
    }
  }
}
