package ricochet.actor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.Component;

/** What scenes need to know of an actor's beginPlay, which loading runs again. Most have none. */
final class BeginPlayCall {
  @Nullable Consumer<Runnable> around;
  List<Component> added = List.of();

  static BeginPlayCall of(Actor actor) {
    if (actor.beginPlayCall == null) {
      actor.beginPlayCall = new BeginPlayCall();
    }
    return actor.beginPlayCall;
  }

  static void beginPlay(Actor actor) {
    BeginPlayCall beginPlayCall = actor.beginPlayCall;
    Consumer<Runnable> around = beginPlayCall == null ? null : beginPlayCall.around;
    actor.beginPlayCall = null;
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
