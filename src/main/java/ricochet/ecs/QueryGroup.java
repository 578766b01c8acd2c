package ricochet.ecs;

import java.util.Arrays;
import java.util.function.Predicate;
import ricochet.event.internal.Guard;

/** The queries that one kind of change can affect, and their systems in the order added. */
final class QueryGroup {
  private final Members[] queries;
  private final Observer[] observers;

  QueryGroup(Members[] queries, Observer[] observers) {
    this.queries = queries;
    this.observers = observers;
  }

  boolean isObserved() {
    return observers.length > 0;
  }

  Members[] where(Predicate<Query> test) {
    return Arrays.stream(queries)
        .filter(members -> test.test(members.query))
        .toArray(Members[]::new);
  }

  /** Brings the entity's membership of every query up to date. */
  void refresh(Entity entity) {
    for (Members members : queries) {
      members.refresh(entity);
    }
  }

  void drop(Entity entity) {
    for (Members members : queries) {
      members.drop(entity);
    }
  }

  /** Runs the hooks of the systems that the entity has joined or left. */
  void report(Entity entity, Guard guard) {
    for (Observer observer : observers) {
      observer.report(entity, guard);
    }
  }
}
