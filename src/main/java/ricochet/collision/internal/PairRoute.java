package ricochet.collision.internal;

import java.util.function.Consumer;
import ricochet.collision.CollisionEvent;

/** A handler for a pair of classes, in a form from which the warnings can read what it awaits. */
public record PairRoute(
    Class<?> event, Class<?> a, Class<?> b, Object handler, Consumer<CollisionEvent> delivery)
    implements Consumer<CollisionEvent> {
  @Override
  public void accept(CollisionEvent happened) {
    delivery.accept(happened);
  }
}
