package ricochet.ecs;

import com.google.common.collect.ImmutableSet;
import java.util.List;
import ricochet.ecs.internal.Engine;
import ricochet.ecs.internal.Watcher;
import ricochet.event.internal.Guard;

/**
 * Carries out each change to a world's entities. The order is always: the data, the engine's
 * watchers, every query, and only then the game's hooks. So a hook finds the world settled, and may
 * change anything again.
 */
final class Registry {
  final World world;
  final Engine engine;
  final Guard guard;
  final EntityTable table = new EntityTable();
  final TypeIndex index = new TypeIndex();
  final Archetypes plain = index.plain;

  private final PartNotifier notifier;
  boolean closed;

  Registry(World world, Engine engine) {
    this.world = world;
    this.engine = engine;
    guard = engine.guard;
    notifier = new PartNotifier(guard);
  }

  void adopt(Entity entity) {
    if (entity.count == 0 && !index.needingNoPart.isObserved()) {
      enrol(entity);
      index.needingNoPart.refresh(entity);
      return;
    }
    for (int i = 0; i < entity.count; i++) {
      index.admit(entity.part(i)); // A refused class must leave the world unchanged.
    }
    guard.enter();
    try {
      enrol(entity);
      int announced = notifier.mark();
      for (int i = 0; i < entity.count; i++) {
        notifier.arrived(entity, entity.part(i), index.in(entity.part(i)));
      }
      QueryGroup queries = entity.count == 0 ? index.needingNoPart : index.all;
      queries.refresh(entity);
      notifier.announce(announced);
      queries.report(entity, guard);
      List<Watcher<Object>> watchers = actorWatchers(entity);
      for (int w = 0; w < watchers.size(); w++) {
        watchers.get(w).joined(entity, entity.part(0));
      }
    } finally {
      guard.leave();
    }
  }

  void attach(Entity entity, Component component) {
    TypeIndex.TypeInfo info = index.admit(component);
    guard.enter();
    try {
      Parts.append(entity, component);
      int announced = notifier.mark();
      notifier.arrived(entity, component, info);
      info.queries.refresh(entity);
      notifier.announce(announced);
      info.queries.report(entity, guard);
    } finally {
      guard.leave();
    }
  }

  void detach(Entity entity, int at) {
    Component component = (Component) entity.part(at);
    TypeIndex.TypeInfo info = index.in(component);
    guard.enter();
    try {
      Parts.startLeaving(entity, at);
      notifier.left(entity, component, info);
      settle(info.queries, entity);
      notifier.farewell(component, info);
      Parts.finishLeaving(entity, component);
    } finally {
      guard.leave();
    }
  }

  void replace(Entity entity, int at, Component component) {
    Component old = (Component) entity.part(at);
    TypeIndex.TypeInfo info = index.admit(component);
    guard.enter();
    try {
      Parts.replace(entity, at, component);
      notifier.left(entity, old, info);
      int announced = notifier.mark();
      notifier.arrived(entity, component, info);
      info.queries.refresh(entity);
      notifier.farewell(old, info);
      old.entity = null;
      notifier.announce(announced);
    } finally {
      guard.leave();
    }
  }

  void retag(Entity entity, ImmutableSet<String> tags) {
    guard.enter();
    try {
      entity.tags = tags;
      settle(index.onTags, entity);
    } finally {
      guard.leave();
    }
  }

  void destroy(Entity entity) {
    if (entity.is(Entity.WATCHED) || index.all.isObserved()) {
      flip(entity, Entity.DESTROYED);
    } else {
      guard.checkThread();
      entity.flip(Entity.DESTROYED);
      table.destroyed(entity);
      index.all.drop(entity);
    }
  }

  /** Destroys, deactivates or activates an entity by flipping its flags. */
  void flip(Entity entity, int flags) {
    guard.enter();
    try {
      entity.flip(flags);
      if ((flags & Entity.DESTROYED) != 0) {
        table.destroyed(entity);
      }
      for (int i = 0; i < watchedParts(entity); i++) {
        List<Watcher<Object>> watchers = index.in(entity.part(i)).watchers;
        for (int w = 0; w < watchers.size(); w++) {
          watchers.get(w).presenceChanged(entity, entity.part(i));
        }
      }
      settle(index.all, entity);
    } finally {
      guard.leave();
    }
  }

  /** Starts to keep a query's members. */
  QueryMembers open(Query query) {
    QueryMembers members = new QueryMembers(query, table);
    index.add(members);
    table.readable().forEach(members::refresh);
    return members;
  }

  /** Starts to tell a system of its members, first of those that match already. */
  void observe(EntitySystem system, Entities entities) {
    SystemNotifier observer = new SystemNotifier(system, entities.members);
    index.add(observer);
    entities.forEach(entity -> observer.report(entity, guard));
  }

  /** Gives a doomed entity's actor its last word. An actor is the first part and never leaves. */
  void ending(Entity entity) {
    List<Watcher<Object>> watchers = actorWatchers(entity);
    for (int w = 0; w < watchers.size(); w++) {
      watchers.get(w).ending(entity, entity.part(0));
    }
  }

  /** Detaches all of a doomed entity's parts, last first. They stay readable. */
  void strip(Entity entity) {
    int count = watchedParts(entity);
    entity.flip(Entity.STRIPPED);
    entity.count = 0;
    for (int i = count - 1; i >= 0; i--) {
      Object part = entity.part(i);
      TypeIndex.TypeInfo info = index.in(part);
      notifier.left(entity, part, info);
      if (part instanceof Component component) {
        notifier.farewell(component, info);
      }
    }
  }

  private void enrol(Entity entity) {
    entity.registry = this;
    if (entity.count == 0) {
      plain.shelve(entity);
    }
    table.enrol(entity);
  }

  /** Plain data needs no word of its entity's end, which saves reading each component. */
  private static int watchedParts(Entity entity) {
    return entity.is(Entity.WATCHED) ? entity.count : 0;
  }

  private List<Watcher<Object>> actorWatchers(Entity entity) {
    boolean actor = watchedParts(entity) > 0 && !(entity.part(0) instanceof Component);
    return actor ? index.in(entity.part(0)).watchers : List.of();
  }

  private void settle(QueryGroup queries, Entity entity) {
    queries.refresh(entity);
    queries.report(entity, guard);
  }
}
