package ricochet.ecs.internal;

/**
 * The points of a step at which other layers run, in order. The queue is drained after each. All
 * but {@link #COLLISION} also run in a paused step; see {@link WorldContext#isStepPaused}.
 */
public enum Stage {
  /** Before anything else, queued events included. */
  START,
  /** Runs only in a hit-stop, in place of all from {@link #INPUT} to {@link #MODE}. */
  HIT_STOP,
  INPUT,
  CONTROLLERS,
  /** Systems and timers follow. */
  ACTORS,
  /** The systems that run after collision follow. */
  COLLISION,
  MODE,
  /** Before each round of teardown, and before a world closes: the time to end overlaps. */
  BEFORE_TEARDOWN,
  /** After teardown. */
  END
}
