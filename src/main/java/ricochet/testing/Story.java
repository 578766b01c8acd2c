package ricochet.testing;

import java.util.ArrayDeque;
import java.util.List;
import java.util.stream.Collectors;
import ricochet.Game;
import ricochet.ecs.Entity;
import ricochet.ecs.internal.EcsAccess;
import ricochet.spatial.Transform;

/** Follows a game, so that a failure can say how things stand and what happened last. */
final class Story {
  private static final int EVENTS_KEPT = 10_000;
  private static final int EVENTS_SHOWN = 12;
  private static final int ENTITIES_SHOWN = 8;

  private record Entry(long step, Object event) {}

  private final Game game;
  private final ArrayDeque<Entry> recent = new ArrayDeque<>();
  private boolean forgot;

  Story(Game game) {
    this.game = game;
    game.on(Object.class, this::note);
  }

  AssertionError failure(String headline) {
    StringBuilder text = new StringBuilder(headline);
    text.append(
        "\nAfter step %d in %s: %s".formatted(game.stepCount(), game.level(), game.state()));
    text.append(game.isPaused() ? ", paused" : "");
    List<Entity> entities = EcsAccess.GET.everyEntity(game.world());
    text.append("\nEntities (%d): ".formatted(entities.size()))
        .append(
            entities.stream()
                .limit(ENTITIES_SHOWN)
                .map(Story::describe)
                .collect(Collectors.joining(", ")))
        .append(entities.size() > ENTITIES_SHOWN ? ", ..." : "");
    text.append(recent.isEmpty() ? "\nThere was no event." : "\nThe last events:");
    recent.stream()
        .skip(Math.max(0, recent.size() - EVENTS_SHOWN))
        .forEach(entry -> text.append("\n  step %d: %s".formatted(entry.step(), entry.event())));
    return new AssertionError(text.toString());
  }

  /** Returns the events of a type since the game began. */
  <E> Recording<E> soFar(Class<E> type) {
    if (forgot) {
      throw new IllegalStateException(
          "This game has had over " + EVENTS_KEPT + " events. Call record(...) before they come.");
    }
    Recording<E> found = new Recording<>(type, this);
    recent.stream().map(Entry::event).filter(type::isInstance).map(type::cast).forEach(found::add);
    return found;
  }

  private void note(Object event) {
    if (recent.size() == EVENTS_KEPT) {
      recent.remove();
      forgot = true;
    }
    recent.add(new Entry(game.stepCount() + 1, event));
  }

  private static String describe(Entity entity) {
    Transform transform = entity.get(Transform.class);
    return entity + (transform == null ? "" : " at " + transform.position());
  }
}
