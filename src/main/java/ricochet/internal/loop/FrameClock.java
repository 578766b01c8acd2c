package ricochet.internal.loop;

import ricochet.internal.util.Check;

/** Turns the time between frames into whole steps, and a fraction of one to draw by. */
public final class FrameClock {
  /** The most seconds that a frame makes up for. Past that the game slows rather than spirals. */
  private static final double MOST_CATCH_UP = 0.1;

  /** Keeps a frame of exactly one step's length from falling short by rounding. */
  private static final double SLACK = 1e-6;

  private final double stepsPerSecond;
  private double scale = 1;
  private double owed; // in steps
  private boolean started;
  private long lastNanos;

  FrameClock(double stepsPerSecond) {
    this.stepsPerSecond = stepsPerSecond;
  }

  /** Returns the real seconds since the last call; the first call counts as one step. */
  public double lap() {
    long now = System.nanoTime();
    double seconds = started ? (now - lastNanos) / 1e9 : 1 / stepsPerSecond;
    started = true;
    lastNanos = now;
    return seconds;
  }

  /** Lets time pass, and returns how many steps have come due. */
  int advance(double seconds) {
    owed += Math.min(seconds, Math.max(MOST_CATCH_UP, 1 / stepsPerSecond)) * stepsPerSecond * scale;
    int due = (int) (owed + SLACK);
    owed -= due;
    return due;
  }

  /** Returns how far to draw through the last step, from 0 to 1. */
  double alpha() {
    return Math.max(0, owed);
  }

  public double scale() {
    return scale;
  }

  public void setScale(double scale) {
    if (Check.notNegative(scale, "The time scale") > 1000) {
      throw new IllegalArgumentException(
          "The time scale is " + scale + ", but may be at most 1000. To skip ahead, use step(n).");
    }
    this.scale = scale;
  }
}
