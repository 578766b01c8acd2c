package ricochet.data;

/** A replay that no longer plays as it was recorded. The message names the usual causes. */
public final class ReplayDivergedException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  private final long step;

  /** Creates one for a difference that was found after a step, counted from 1. */
  public ReplayDivergedException(long step, String message) {
    super(message);
    this.step = step;
  }

  /** Returns the step after which the difference was found. It may have begun before. */
  public long step() {
    return step;
  }
}
