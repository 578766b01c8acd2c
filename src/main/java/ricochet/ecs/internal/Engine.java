package ricochet.ecs.internal;

import ricochet.ecs.RandomSource;
import ricochet.event.internal.EventQueue;
import ricochet.event.internal.Guard;
import ricochet.internal.util.Check;

/** What one game shares among the worlds of its levels: events, timers, chance and step length. */
public final class Engine {
  public final Guard guard = new Guard();
  public final EventQueue events = new EventQueue(guard);
  public final Warnings warnings = new Warnings();
  public final Timers timers;
  public final RandomSource random;
  public final double stepsPerSecond;

  /** Creates the shared parts of a game, owned by the calling thread. */
  public Engine(long seed, double stepsPerSecond) {
    this.stepsPerSecond = Check.positive(stepsPerSecond, "The number of steps a second");
    timers = new Timers(guard, stepsPerSecond);
    random = new RandomSource(seed);
  }
}
