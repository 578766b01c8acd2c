package ricochet.ecs.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.Countdown;
import ricochet.event.internal.Guard;
import ricochet.internal.util.Check;
import ricochet.internal.util.Digest;

/** A game's timers. They count unpaused steps, and fire by due step and then by creation. */
public final class Timers {
  /** One timer. It counts from when it is started. */
  public static final class Alarm implements Countdown {
    private final double seconds;
    private final boolean repeats;
    private final Runnable action;
    private boolean active = true;
    private @Nullable Timers timers;
    private double period; // in steps
    private long origin;
    private long fired;
    private long due;
    private long serial;

    /** Creates a timer that has not started. */
    public Alarm(double seconds, boolean repeats, Runnable action) {
      this.seconds = Check.notNegative(seconds, "The timer's delay");
      if (repeats && seconds < SHORTEST_PERIOD) {
        throw new IllegalArgumentException(
            "A timer cannot repeat every %s seconds. Give it %s or more, or use tick."
                .formatted(seconds, "0.0001"));
      }
      this.repeats = repeats;
      this.action = Check.given(action, "The timer's action");
    }

    @Override
    public void cancel() {
      if (active && timers != null) {
        timers.guard.checkThread();
        active = false;
        timers.cancelled();
      }
      active = false;
    }

    @Override
    public boolean isActive() {
      return active;
    }

    @Override
    public float remaining() {
      if (!active) {
        return 0;
      }
      return (float) (timers == null ? seconds : (due - timers.now) / timers.stepsPerSecond);
    }

    /** Each due step is worked out from the start, so rounding never adds up. */
    private void advance() {
      due = origin + Math.max(1, Math.round(Math.min(period * ++fired, 1e18)));
    }
  }

  private static final double SHORTEST_PERIOD = 1e-4;

  private final PriorityQueue<Alarm> queue =
      new PriorityQueue<>(
          Comparator.<Alarm>comparingLong(alarm -> alarm.due).thenComparingLong(a -> a.serial));
  private final Guard guard;
  private final double stepsPerSecond;
  private long now;
  private long serials;
  private int cancelled;

  Timers(Guard guard, double stepsPerSecond) {
    this.guard = guard;
    this.stepsPerSecond = stepsPerSecond;
  }

  /** Starts a timer, unless it is cancelled. */
  public void start(Alarm alarm) {
    if (alarm.active) {
      alarm.timers = this;
      alarm.period = inSteps(alarm.seconds);
      alarm.origin = now;
      alarm.serial = serials++;
      alarm.advance();
      queue.add(alarm);
    }
  }

  /** Counts one unpaused step. */
  public void beginStep() {
    now++;
  }

  /** Fires what is due. */
  public void fire() {
    while (!queue.isEmpty() && queue.element().due <= now) {
      Alarm alarm = queue.remove();
      if (!alarm.active) {
        cancelled--;
        continue;
      }
      if (alarm.repeats) {
        alarm.advance();
        queue.add(alarm);
      } else {
        alarm.active = false;
      }
      guard.run(alarm.action);
    }
  }

  /** Returns the number of running timers. */
  public int size() {
    return queue.size() - cancelled;
  }

  /** Adds when each running timer fires next, and how often. Stored replays hash this. */
  public void digest(Digest digest) {
    queue.stream()
        .filter(alarm -> alarm.active)
        .sorted(queue.comparator())
        .forEach(alarm -> digest.add(alarm.due - now).addReal(alarm.repeats ? alarm.period : -1));
  }

  /** A sketch's 0.1 is the float 0.100000001, whose last digits would make a timer drift. */
  private double inSteps(double seconds) {
    double steps = Math.min(seconds * stepsPerSecond, 1e18);
    return (float) seconds == seconds && steps < 1e6
        ? new BigDecimal(steps).round(MathContext.DECIMAL32).doubleValue()
        : steps;
  }

  private void cancelled() {
    if (++cancelled * 2 > queue.size()) {
      queue.removeIf(alarm -> !alarm.active);
      cancelled = 0;
    }
  }
}
