package ricochet.actor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.Component;

/** What scenes need to know of an actor's beginPlay, which loading runs again. Most have none. */
final class Debut {
  @Nullable Consumer<Runnable> around;
  List<Component> added = List.of();

  static Debut of(Actor actor) {
    if (actor.debut == null) {
      actor.debut = new Debut();
    }
    return actor.debut;
  }

  static void beginPlay(Actor actor) {
    Debut debut = actor.debut;
    Consumer<Runnable> around = debut == null ? null : debut.around;
    actor.debut = null;
    if (around != null) {
      around.accept(() -> callHook(actor));
    } else if (actor.isMarked(Actor.BEGINS)) {
      callHook(actor);
    }
  }

  private static void callHook(Actor actor) {
    List<Component> before = actor.entity().all(Component.class);
    actor.beginPlay();
    List<Component> added = new ArrayList<>();
    for (Component component : actor.entity().all(Component.class)) {
      if (!contains(before, component)) {
        added.add(component);
      }
    }
    if (!added.isEmpty()) {
      of(actor).added = List.copyOf(added);
    }
  }

  /** By identity, whatever a component's own {@code equals} says. */
  private static boolean contains(List<Component> components, Component wanted) {
    for (Component component : components) {
      if (component == wanted) {
        return true;
      }
    }
    return false;
  }
}
