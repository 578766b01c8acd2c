package ricochet.ecs;

import java.util.function.Predicate;
import ricochet.ecs.TypeIndex.TypeInfo;

/** What adding or removing a part of one class does to every entity of an archetype. */
final class Transition {
  private static final QueryMembers[] NO_QUERIES = {};

  final Class<?> type;
  final TypeInfo info;

  /** The number of the archetype afterwards. */
  final short to;

  /** Where the part that is removed was; -1 for an addition. */
  final int position;

  /** Whether it is known that no other part of the entity is an instance of the class. */
  final boolean sole;

  private final QueryMembers[] gained;
  private final QueryMembers[] lost;

  /** Queries that fit both times, and whose columns may hold the part that is removed. */
  private final QueryMembers[] kept;

  /** Creates one that leaves its entity with no archetype. */
  Transition(Class<?> type, int position, TypeInfo info) {
    this.type = type;
    this.position = position;
    this.info = info;
    to = Archetype.NONE;
    sole = false;
    gained = lost = kept = NO_QUERIES;
  }

  Transition(Class<?> type, int position, TypeInfo info, Archetype from, Archetype to) {
    this.type = type;
    this.position = position;
    this.info = info;
    this.to = to.number;
    Predicate<Query> before = query -> query.fits(from, Archetype::has);
    Predicate<Query> after = query -> query.fits(to, Archetype::has);
    gained = info.queries.where(after.and(before.negate()));
    lost = info.queries.where(before.and(after.negate()));
    boolean removal = to.classes.length < from.classes.length;
    sole = !(removal ? to : from).has(type);
    kept = removal ? info.queries.where(before.and(after)) : NO_QUERIES;
  }

  /** Brings the queries up to date with an entity that has made this transition. */
  void updateQueries(Entity entity) {
    // A watcher may have changed the entity again in the meantime.
    if (to == Archetype.NONE || entity.archetype != to) {
      info.queries.refresh(entity);
      return;
    }
    for (QueryMembers members : gained) {
      members.offer(entity);
    }
    for (QueryMembers members : lost) {
      members.drop(entity);
    }
    for (QueryMembers members : kept) {
      members.refresh(entity);
    }
  }
}
