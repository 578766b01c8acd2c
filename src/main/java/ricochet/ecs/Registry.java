package ricochet.ecs;

import com.google.common.collect.ImmutableSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.TypeIndex.TypeInfo;
import ricochet.ecs.internal.Engine;
import ricochet.ecs.internal.Watcher;
import ricochet.event.internal.Guard;

/**
 * Carries out each change to a world's entities. The order is always: the data, the engine's
 * watchers, every query, and only then the game's hooks. So a hook finds the world settled, and may
 * change anything again.
 *
 * <p>A change that overflows the stack notes its own damage, since the game may catch the error or
 * be between steps.
 */
final class Registry {
  final World world;
  final Engine engine;
  final Guard guard;
  final EntityTable table = new EntityTable();
  final TypeIndex index = new TypeIndex();
  final Archetypes archetypes = index.archetypes;
  final PartStore store = new PartStore();

  private final PartNotifier notifier;
  boolean closed;
  @Nullable Consumer<Entity> afterPresence;

  Registry(World world, Engine engine) {
    this.world = world;
    this.engine = engine;
    guard = engine.guard;
    notifier = new PartNotifier(guard);
  }

  void adopt(Entity entity) {
    if (entity.count == 0 && !index.needingNoPart.isObserved()) {
      enrol(entity, Archetypes.EMPTY);
      index.needingNoPart.refresh(entity);
      return;
    }
    short archetype = Archetypes.EMPTY;
    for (int i = 0; i < entity.count; i++) {
      Transition addition = archetypes.adding(archetype, entity.part(i).getClass());
      addition.info.check(entity, entity.part(i)); // A refused part must leave the world unchanged.
      archetype = addition.to;
    }
    guard.enter();
    try {
      enrol(entity, archetype);
      int announced = notifier.mark();
      for (int i = 0; i < entity.count; i++) {
        notifier.arrived(entity, entity.part(i), archetypes.info(entity, i));
      }
      QueryGroup queries = entity.count == 0 ? index.needingNoPart : index.all;
      queries.refresh(entity);
      notifier.announce(announced);
      queries.report(entity, guard);
      if (hasActor(entity)) {
        for (Watcher<Object> watcher : archetypes.info(entity, 0).watchers) {
          watcher.joined(entity, entity.part(0));
        }
      }
    } catch (StackOverflowError overflow) {
      guard.damage = overflow;
      throw overflow;
    } finally {
      guard.leave();
    }
  }

  void attach(Entity entity, Component component) {
    Transition addition = archetypes.adding(entity.archetype, component.getClass());
    if (!addition.sole) {
      entity.checkRepeat(component);
    }
    if (addition.info.silent) {
      Parts.append(entity, component);
      entity.archetype = addition.to;
      addition.updateQueries(entity);
    } else {
      attachAndTell(entity, component, addition);
    }
  }

  void detach(Entity entity, Transition removal) {
    guard.checkThread();
    if (removal.info.silent) {
      Parts.remove(entity, removal.position);
      entity.archetype = removal.to;
      removal.updateQueries(entity);
    } else {
      detachAndTell(entity, removal);
    }
  }

  void replace(Entity entity, int at, Component component) {
    Component old = (Component) entity.part(at);
    TypeInfo info = archetypes.info(entity, at);
    info.check(entity, component);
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
    } catch (StackOverflowError overflow) {
      guard.damage = overflow;
      throw overflow;
    } finally {
      guard.leave();
    }
  }

  void retag(Entity entity, ImmutableSet<String> tags) {
    guard.enter();
    try {
      entity.setTags(tags);
      index.onTags.refresh(entity);
      index.onTags.report(entity, guard);
    } catch (StackOverflowError overflow) {
      guard.damage = overflow;
      throw overflow;
    } finally {
      guard.leave();
    }
  }

  void destroy(Entity entity) {
    if (afterPresence != null) {
      setPresence(entity, Entity.DESTROYED);
    } else if (entity.is(Entity.WATCHED) || index.all.isObserved()) {
      flip(entity, Entity.DESTROYED);
    } else {
      guard.checkThread();
      try {
        entity.flip(Entity.DESTROYED);
        table.destroyed(entity);
        index.all.drop(entity);
      } catch (StackOverflowError overflow) {
        guard.damage = overflow;
        throw overflow;
      }
    }
  }

  /** Does {@link #flip} at a game's call. With no flags, the call asked for what already is. */
  void setPresence(Entity entity, int flags) {
    guard.enter();
    try {
      if (flags != 0) {
        flip(entity, flags);
      }
      if (afterPresence != null) {
        afterPresence.accept(entity);
      }
    } catch (StackOverflowError overflow) {
      guard.damage = overflow;
      throw overflow;
    } finally {
      guard.leave();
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
        for (Watcher<Object> watcher : archetypes.info(entity, i).watchers) {
          watcher.presenceChanged(entity, entity.part(i));
        }
      }
      if (entity.isActive()) {
        index.all.refresh(entity);
      } else {
        index.all.drop(entity);
      }
      index.all.report(entity, guard);
    } catch (StackOverflowError overflow) {
      guard.damage = overflow;
      throw overflow;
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
    if (hasActor(entity)) {
      for (Watcher<Object> watcher : archetypes.info(entity, 0).watchers) {
        watcher.ending(entity, entity.part(0));
      }
    }
  }

  /** Detaches all of a doomed entity's parts, last first. They stay readable. */
  void strip(Entity entity) {
    int count = watchedParts(entity);
    Archetype was = archetypes.of(entity);
    entity.flip(Entity.STRIPPED);
    entity.count = 0;
    entity.archetype = Archetypes.EMPTY;
    for (int i = count - 1; i >= 0; i--) {
      TypeInfo info = archetypes.info(was, entity, i);
      if (!info.plain) {
        Object part = entity.part(i);
        notifier.left(entity, part, info);
        if (part instanceof Component component) {
          notifier.farewell(component, info);
        }
      }
    }
  }

  private void attachAndTell(Entity entity, Component component, Transition addition) {
    TypeInfo info = addition.info;
    info.check(entity, component);
    guard.enter();
    try {
      Parts.append(entity, component);
      entity.archetype = addition.to;
      int announced = notifier.mark();
      notifier.arrived(entity, component, info);
      addition.updateQueries(entity);
      notifier.announce(announced);
      info.queries.report(entity, guard);
    } catch (StackOverflowError overflow) {
      guard.damage = overflow;
      throw overflow;
    } finally {
      guard.leave();
    }
  }

  private void detachAndTell(Entity entity, Transition removal) {
    int at = removal.position;
    Component component = (Component) entity.part(at);
    TypeInfo info = removal.info;
    guard.enter();
    try {
      Parts.startLeaving(entity, at);
      entity.archetype = removal.to;
      notifier.left(entity, component, info);
      removal.updateQueries(entity);
      info.queries.report(entity, guard);
      notifier.farewell(component, info);
      Parts.finishLeaving(entity, component);
    } catch (StackOverflowError overflow) {
      guard.damage = overflow;
      throw overflow;
    } finally {
      guard.leave();
    }
  }

  private void enrol(Entity entity, short archetype) {
    table.enrol(entity);
    entity.registry = this;
    entity.archetype = archetype;
    store.moveIn(entity);
  }

  /** Plain data needs no word of its entity's end, which saves reading each component. */
  private static int watchedParts(Entity entity) {
    return entity.is(Entity.WATCHED) ? entity.count : 0;
  }

  /** Says whether it has an actor that is not yet detached. */
  private static boolean hasActor(Entity entity) {
    return entity.is(Entity.ACTOR) && entity.count > 0;
  }
}
