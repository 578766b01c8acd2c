package ricochet.internal.replay;

import org.jspecify.annotations.Nullable;
import ricochet.actor.RunningLevel;
import ricochet.collision.internal.Channels;

/** What a replay needs of the loop, which lies above this package and calls it in every step. */
public interface Replayable {
  /** Counts the steps that have ended. */
  long steps();

  /** Returns the open level. */
  RunningLevel level();

  /** Returns the channels file in use, if any. */
  @Nullable Channels channels();

  /** Gives the screen a size, in pixels. */
  void resize(int width, int height);

  /** Refuses a call from another thread, or from a hook. */
  void checkIdle(String call);

  /** Runs one step. */
  void step();
}
