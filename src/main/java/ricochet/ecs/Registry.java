package ricochet.ecs;

import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.List;
import ricochet.ecs.internal.Engine;
import ricochet.ecs.internal.Watcher;
import ricochet.event.internal.Guard;

/**
 * Carries out each change to a world's entities. The order is always: the data, the engine's
 * watchers, then the game's hooks. Those may change anything again, so each query judges an entity
 * by its state at that moment.
 */
final class Registry {
  final World world;
  final Engine engine;
  final Guard guard;
  final Roster roster = new Roster();
  final Index index = new Index();

  /** Destroyed and not yet torn down, in the order destroyed. */
  final ArrayList<Entity> doomed = new ArrayList<>();

  /**
   * Components in the world whose onAttach is still to come; if removed first, they get no hook.
   */
  private final List<Component> unannounced = new ArrayList<>();

  boolean closed;

  Registry(World world, Engine engine) {
    this.world = world;
    this.engine = engine;
    guard = engine.guard;
  }

  void adopt(Entity entity) {
    for (int i = 0; i < entity.count; i++) {
      index.in(entity.part(i)); // A refused class must leave the world unchanged.
    }
    guard.enter();
    try {
      entity.registry = this;
      roster.enrol(entity);
      int announced = unannounced.size();
      for (int i = 0; i < entity.count; i++) {
        arrived(entity, entity.part(i), index.in(entity.part(i)));
      }
      announce(announced);
      refresh(entity.count == 0 ? index.needingNoPart : index.all, entity);
    } finally {
      guard.leave();
    }
  }

  void attach(Entity entity, Component component) {
    Index.Interest interest = index.in(component);
    guard.enter();
    try {
      entity.insert(component);
      int announced = unannounced.size();
      arrived(entity, component, interest);
      announce(announced);
      refresh(interest.queries, entity);
    } finally {
      guard.leave();
    }
  }

  void detach(Entity entity, int at) {
    Component component = (Component) entity.part(at);
    Index.Interest interest = index.in(component);
    guard.enter();
    try {
      Parts.startLeaving(entity, at);
      left(entity, component, interest);
      refresh(interest.queries, entity);
      farewell(component, interest);
      Parts.finishLeaving(entity, component);
    } finally {
      guard.leave();
    }
  }

  void replace(Entity entity, int at, Component component) {
    Component old = (Component) entity.part(at);
    Index.Interest interest = index.in(component);
    guard.enter();
    try {
      entity.replace(at, component);
      left(entity, old, interest);
      int announced = unannounced.size();
      arrived(entity, component, interest);
      refresh(interest.queries, entity);
      farewell(old, interest);
      old.entity = null;
      announce(announced);
    } finally {
      guard.leave();
    }
  }

  void retag(Entity entity, ImmutableSet<String> tags) {
    guard.enter();
    try {
      entity.tags = tags;
      refresh(index.onTags, entity);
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
        roster.destroyed(entity);
        doomed.add(entity);
      }
      for (int i = 0; i < entity.count; i++) {
        List<Watcher<Object>> watchers = index.in(entity.part(i)).watchers;
        for (int w = 0; w < watchers.size(); w++) {
          watchers.get(w).presenceChanged(entity, entity.part(i));
        }
      }
      refresh(index.all, entity);
    } finally {
      guard.leave();
    }
  }

  /** Starts to keep a query's members; its system hears of those that match already. */
  void open(Members members) {
    guard.enter();
    try {
      index.add(members);
      for (Entity entity : roster.readable()) {
        members.refresh(entity, guard);
      }
    } finally {
      guard.leave();
    }
  }

  /** Gives a doomed entity's actor its last word. An actor is the first part and never leaves. */
  void ending(Entity entity) {
    if (entity.count > 0 && !(entity.part(0) instanceof Component)) {
      List<Watcher<Object>> watchers = index.in(entity.part(0)).watchers;
      for (int w = 0; w < watchers.size(); w++) {
        watchers.get(w).ending(entity, entity.part(0));
      }
    }
  }

  /** Detaches all of a doomed entity's parts, last first, and frees its slot. */
  void tearDown(Entity entity) {
    int count = entity.count;
    entity.flip(Entity.STRIPPED);
    entity.count = 0;
    for (int i = count - 1; i >= 0; i--) {
      Object part = entity.part(i);
      Index.Interest interest = index.in(part);
      left(entity, part, interest);
      if (part instanceof Component component) {
        farewell(component, interest);
      }
    }
    entity.release();
    roster.tornDown(entity);
  }

  private void arrived(Entity entity, Object part, Index.Interest interest) {
    for (int w = 0; w < interest.watchers.size(); w++) {
      interest.watchers.get(w).attached(entity, part);
    }
    if (interest.hooks != 0) {
      unannounced.add((Component) part);
    }
  }

  private void left(Entity entity, Object part, Index.Interest interest) {
    for (int w = 0; w < interest.watchers.size(); w++) {
      interest.watchers.get(w).detached(entity, part);
    }
  }

  private void announce(int from) {
    while (unannounced.size() > from) {
      Component component = unannounced.remove(from);
      try {
        component.onAttach();
      } catch (Throwable thrown) {
        guard.record(thrown);
      }
    }
  }

  private void farewell(Component component, Index.Interest interest) {
    if (interest.hooks == 0) {
      return;
    }
    for (int i = 0; i < unannounced.size(); i++) {
      if (unannounced.get(i) == component) {
        unannounced.set(i, Skipped.COMPONENT); // Removing it would shift an outer announce.
        return;
      }
    }
    try {
      component.onDetach();
    } catch (Throwable thrown) {
      guard.record(thrown);
    }
  }

  private void refresh(Members[] queries, Entity entity) {
    for (Members members : queries) {
      members.refresh(entity, guard);
    }
  }

  /** Stands in for a component that left before it was announced. */
  private static final class Skipped extends Component {
    static final Component COMPONENT = new Skipped();
  }
}
