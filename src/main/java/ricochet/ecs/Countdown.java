package ricochet.ecs;

import ricochet.event.Subscription;

/**
 * A timer, from {@link Owner#after} or {@link Owner#every}. It stands still during a pause, unless
 * it is given to {@link World#runWhenPaused}.
 */
public interface Countdown extends Subscription {
  /** Returns the seconds until it next fires, or 0 once it is no longer active. */
  float remaining();
}
