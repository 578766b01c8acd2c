package ricochet.ecs.internal;

import ricochet.ecs.Entity;

/**
 * Tells a layer about the components or actors of one class in a world. It hears of each change
 * before any hook of the game does, and only {@link #joined} and {@link #ending} may call the
 * game's code.
 *
 * @param <T> the class watched, with its subclasses
 */
public interface Watcher<T> {
  /** May refuse a part by throwing, before anything has changed. */
  default void check(T part) {}

  /** Does the same, for a watcher that must know the entity. */
  default void check(Entity entity, T part) {
    check(part);
  }

  /** The part is now on an entity of the world. The entity may be inactive or destroyed. */
  void attached(Entity entity, T part);

  /** The actor's entity has joined the world, and its components and systems have heard. */
  default void joined(Entity entity, T actor) {}

  /** The part was removed, or its entity is being torn down. */
  void detached(Entity entity, T part);

  /** The entity was destroyed, deactivated or activated. */
  default void presenceChanged(Entity entity, T part) {}

  /** The entity's overlaps have ended and it is about to be torn down; all is still readable. */
  default void ending(Entity entity, T part) {}
}
