package ricochet.ecs;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.internal.Watcher;
import ricochet.event.internal.Guard;

/** Tells the engine's watchers, and a component itself, that it has come or gone. */
final class PartNotifier {
  private final Guard guard;

  /** Components whose onAttach is still to come. One that is removed first becomes null. */
  private final List<@Nullable Component> unannounced = new ArrayList<>();

  PartNotifier(Guard guard) {
    this.guard = guard;
  }

  int mark() {
    return unannounced.size();
  }

  /** Tells the watchers now, and holds onAttach back for {@link #announce}. */
  void arrived(Entity entity, Object part, TypeIndex.TypeInfo info) {
    if (info.plain) {
      return;
    }
    if (!entity.is(Entity.WATCHED)) {
      entity.flip(Entity.WATCHED);
    }
    for (Watcher<Object> watcher : info.watchers) {
      watcher.attached(entity, part);
    }
    if (info.hooks != 0) {
      unannounced.add((Component) part);
    }
  }

  void left(Entity entity, Object part, TypeIndex.TypeInfo info) {
    for (Watcher<Object> watcher : info.watchers) {
      watcher.detached(entity, part);
    }
  }

  /** Runs the onAttach hooks held back since a {@link #mark}. */
  void announce(int from) {
    while (unannounced.size() > from) {
      Component component = unannounced.remove(from);
      try {
        if (component != null) {
          component.onAttach();
        }
      } catch (Throwable thrown) {
        guard.record(thrown);
      }
    }
  }

  /** Runs onDetach, unless onAttach has not run yet; then neither does. */
  void farewell(Component component, TypeIndex.TypeInfo info) {
    if (info.hooks == 0) {
      return;
    }
    for (int i = 0; i < unannounced.size(); i++) {
      if (unannounced.get(i) == component) {
        unannounced.set(i, null); // Removing it would shift an outer announce.
        return;
      }
    }
    try {
      component.onDetach();
    } catch (Throwable thrown) {
      guard.record(thrown);
    }
  }
}
