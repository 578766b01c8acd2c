package ricochet.actor;

import ricochet.audio.Audio;
import ricochet.collision.Collisions;
import ricochet.ecs.RandomSource;
import ricochet.ecs.World;
import ricochet.geometry.Vec2;
import ricochet.input.Input;

/**
 * What everything in a game can reach. Actors, ticking components, controllers, modes and the game
 * have these methods; a system gets them with {@code implements Participant}. They work from {@code
 * beginPlay} on, not in a constructor.
 */
public interface Participant {
  /** Returns the world: its entities, systems, time and pause. */
  World world();

  /** Returns the running level: its camera, bounds, mode and options, and the way to another. */
  default RunningLevel level() {
    return RunningLevel.of(world());
  }

  /** Returns the keys and the pointer, as this step sees them. */
  default Input input() {
    return level().input();
  }

  /** Returns the game's sound cues. */
  default Audio audio() {
    return level().audio();
  }

  /** Returns the level's collision queries: overlaps, rays and casts. */
  default Collisions collisions() {
    return Collisions.of(world());
  }

  /** Returns the match's phase, score and lives. */
  default MatchState state() {
    return level().state();
  }

  /** Returns the game's seeded random source. */
  default RandomSource rng() {
    return world().rng();
  }

  /** Puts an actor in the level where its transform is; see {@link RunningLevel#spawn(Actor)}. */
  default <ActorType extends Actor> ActorType spawn(ActorType actor) {
    return level().spawn(actor);
  }

  /** Places an actor, puts it in the level and returns it. */
  default <ActorType extends Actor> ActorType spawn(ActorType actor, double x, double y) {
    return level().spawn(actor, x, y);
  }

  /** Places an actor at a point, puts it in the level and returns it. */
  default <ActorType extends Actor> ActorType spawn(ActorType actor, Vec2 at) {
    return level().spawn(actor, at);
  }
}
