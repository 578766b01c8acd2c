package ricochet.ecs.internal;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.Countdown;
import ricochet.event.internal.Guard;
import ricochet.event.internal.Observer;
import ricochet.internal.util.Check;
import ricochet.internal.util.Digest;

/**
 * A game's timers. They count unpaused steps, or paused ones too if they ask, and fire by due step
 * and then by creation.
 */
public final class Timers {
  /** One timer. It counts from when it is started. */
  public static final class Alarm implements Countdown {
    private final double seconds;
    private final boolean repeats;
    private Runnable action;

    /** Adds its state to a hash. Only one that fires in every step has any. */
    private @Nullable Consumer<Digest> state;

    private boolean active = true;
    private boolean whenPaused;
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

    /** Returns one that calls {@code action} in every step, with the game's steps a second. */
    public static Alarm everyStep(DoubleConsumer action, Consumer<Digest> state) {
      Alarm alarm = new Alarm(1, /* repeats= */ true, () -> {});
      alarm.action = () -> action.accept(requireNonNull(alarm.timers).stepsPerSecond);
      alarm.state = state;
      return alarm;
    }

    /** Makes it count paused steps too, from now on. */
    public void runWhenPaused() {
      if (active && timers != null && !whenPaused) {
        timers.guard.checkThread();
        timers.unpaused.queue.remove(this);
        origin += timers.always.now - timers.unpaused.now;
        due += timers.always.now - timers.unpaused.now;
        timers.always.queue.add(this);
      }
      whenPaused = true;
    }

    @Override
    public void cancel() {
      if (active && timers != null) {
        timers.guard.checkThread();
        active = false;
        timers.clockOf(this).cancelled();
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
      return (float)
          (timers == null ? seconds : (due - timers.clockOf(this).now) / timers.stepsPerSecond);
    }

    /** Each due step is worked out from the start, so rounding never adds up. */
    private void advance() {
      due = origin + Math.max(1, Math.round(Math.min(period * ++fired, 1e18)));
    }
  }

  /** A count of steps, and the timers that go by it. */
  private static final class Clock {
    final PriorityQueue<Alarm> queue =
        new PriorityQueue<>(
            (a, b) ->
                a.due != b.due ? Long.compare(a.due, b.due) : Long.compare(a.serial, b.serial));
    long now;

    /** How many in the queue are no longer active. */
    int cancelled;

    /** Returns the timer to fire next in this step, or null. */
    @Nullable Alarm due() {
      while (!queue.isEmpty() && !queue.element().active) {
        queue.remove();
        cancelled--;
      }
      return !queue.isEmpty() && queue.element().due <= now ? queue.element() : null;
    }

    void cancelled() {
      if (++cancelled * 2 > queue.size()) {
        queue.removeIf(alarm -> !alarm.active);
        cancelled = 0;
      }
    }

    void digest(Digest digest) {
      for (Alarm alarm : queue.stream().filter(a -> a.active).sorted(queue.comparator()).toList()) {
        digest.add(alarm.due - now).addReal(alarm.repeats ? alarm.period : -1);
        if (alarm.whenPaused) {
          digest.add(-1);
        }
        if (alarm.state != null) {
          alarm.state.accept(digest);
        }
      }
    }
  }

  private static final double SHORTEST_PERIOD = 1e-4;

  private final Clock unpaused = new Clock();
  private final Clock always = new Clock();
  private final Guard guard;
  private final double stepsPerSecond;
  private long serials;

  Timers(Guard guard, double stepsPerSecond) {
    this.guard = guard;
    this.stepsPerSecond = stepsPerSecond;
  }

  /** Starts a timer, unless it is cancelled. */
  public void start(Alarm alarm) {
    if (alarm.active) {
      alarm.timers = this;
      alarm.period = alarm.state == null ? inSteps(alarm.seconds) : 1;
      alarm.origin = clockOf(alarm).now;
      alarm.serial = serials++;
      alarm.advance();
      clockOf(alarm).queue.add(alarm);
    }
  }

  /** Counts one step. */
  public void beginStep(boolean paused) {
    always.now++;
    unpaused.now += paused ? 0 : 1;
  }

  /** Fires what is due. */
  public void fire() {
    for (Alarm alarm = nextDue(); alarm != null; alarm = nextDue()) {
      Clock clock = clockOf(alarm);
      clock.queue.remove();
      if (alarm.repeats) {
        alarm.advance();
        clock.queue.add(alarm);
      } else {
        alarm.active = false;
      }
      Observer observer = guard.observe(Observer.Kind.TIMER, alarm.action);
      guard.run(alarm.action);
      Guard.observed(observer);
    }
  }

  /** Returns the number of running timers. */
  public int size() {
    return unpaused.queue.size() - unpaused.cancelled + always.queue.size() - always.cancelled;
  }

  /** Adds when each running timer fires next, and how often. Stored replays hash this. */
  public void digest(Digest digest) {
    unpaused.digest(digest);
    always.digest(digest);
  }

  private Clock clockOf(Alarm alarm) {
    return alarm.whenPaused ? always : unpaused;
  }

  private @Nullable Alarm nextDue() {
    Alarm one = unpaused.due();
    Alarm other = always.due();
    return one == null || (other != null && other.serial < one.serial) ? other : one;
  }

  /** A sketch's 0.1 is the float 0.100000001, whose last digits would make a timer drift. */
  private double inSteps(double seconds) {
    double steps = Math.min(seconds * stepsPerSecond, 1e18);
    return (float) seconds == seconds && steps < 1e6
        ? new BigDecimal(steps).round(MathContext.DECIMAL32).doubleValue()
        : steps;
  }
}
