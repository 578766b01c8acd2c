package ricochet.internal.replay;

import ricochet.actor.RunningLevel;

/** What a replay needs of the loop, which lies above this package and calls it in every step. */
public interface Replayable {
  /** Counts the steps that have ended. */
  long steps();

  /** Returns the open level. */
  RunningLevel level();

  /** Gives the screen a size, in pixels. */
  void resize(int width, int height);

  /** Refuses a call from another thread, or from a hook. */
  void checkIdle(String call);

  /** Runs one step. */
  void step();
}
