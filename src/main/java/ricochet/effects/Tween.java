package ricochet.effects;

import org.jspecify.annotations.Nullable;
import ricochet.ecs.Component;
import ricochet.ecs.Countdown;
import ricochet.ecs.Entity;
import ricochet.ecs.Owner;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.Timers;
import ricochet.internal.util.Check;

/**
 * Takes a number from one value to another over time, and hands it to your code in every step.
 *
 * <pre>{@code
 * attach(Tween.of(1, 1.4).over(0.2).ease(Ease.BACK_OUT).onValue(transform()::scaleTo));
 * }</pre>
 *
 * <p>Attach it to an actor or entity, which it leaves when done, or {@link #start} it with any
 * owner. It runs among the timers and as one does: it counts steps, stands still in a pause, ends
 * with its owner and is left out of scenes. Its settings cannot change while it runs.
 */
public final class Tween extends Component implements Countdown {
  /** Takes a tween's value. */
  @FunctionalInterface
  public interface Setter {
    /** Called as the tween starts, and then in each step up to its last. */
    void set(float value);
  }

  /** In nanoseconds. It bounds how often a repeat comes round in one step. */
  private static final long SHORTEST = 100_000;

  /** One ramp, until {@link #then} makes it a chain. The settings below apply to all of it. */
  private Track body;

  private long delay;
  private boolean yoyo;
  private long times = 1;
  private @Nullable Runnable onDone;
  private boolean whenPaused;
  private float value;

  private transient Timers.@Nullable Alarm alarm;
  private transient Track.@Nullable Playhead head;
  private transient long length;

  private Tween(double from, double to) {
    body = new Track.Ramp(from, to, nanos(1), Ease.LINEAR, unused -> {}, /* backwards= */ false);
    value = (float) from;
  }

  /** Returns one that goes from one number to another, evenly and in one second. */
  public static Tween of(double from, double to) {
    return new Tween(Check.finite(from, "The tween's start"), Check.finite(to, "The tween's end"));
  }

  /** Sets how many seconds it takes one way. Its end rounds to a step, at least the next. */
  public Tween over(double seconds) {
    Track.Ramp old = ramp("over");
    long time = Math.max(SHORTEST, nanos(Check.notNegative(seconds, "The tween's time")));
    return reshape(old, time, old.ease(), old.setter());
  }

  /** Sets its curve. */
  public Tween ease(Ease ease) {
    Track.Ramp old = ramp("ease");
    return reshape(old, old.length(), Check.given(ease, "The ease"), old.setter());
  }

  /** Names the code that takes its value. That gets the start at once, and the end exactly. */
  public Tween onValue(Setter setter) {
    Track.Ramp old = ramp("onValue");
    return reshape(old, old.length(), old.ease(), Check.given(setter, "The code for the value"));
  }

  /** Makes it wait so many seconds first, once, and give no value meanwhile. */
  public Tween delay(double seconds) {
    checkIdle();
    delay = nanos(Check.notNegative(seconds, "The tween's delay"));
    return this;
  }

  /** Makes it come back the way it went. There and back is one round of a repeat. */
  public Tween yoyo() {
    checkIdle();
    checkEnds(body, "yoyo");
    yoyo = true;
    return this;
  }

  /** Makes it play so many rounds in all. */
  public Tween repeat(int rounds) {
    checkIdle();
    times = (long) Check.positive(rounds, "The number of rounds");
    return this;
  }

  /** Makes it play until it is cancelled or its owner ends. */
  public Tween repeatForever() {
    checkIdle();
    times = Track.FOREVER;
    return this;
  }

  /** Names the code to run after its last round. That does not run if it is cancelled. */
  public Tween onDone(Runnable action) {
    checkIdle();
    onDone = Check.given(action, "The code for the tween's end");
    return this;
  }

  /**
   * Adds another tween, as that is now, to play after this one. From here on, {@code delay}, {@code
   * yoyo}, {@code repeat} and {@code onDone} apply to the whole chain.
   */
  public Tween then(Tween next) {
    checkIdle();
    checkEnds(track(), "then");
    body = Track.Sequence.of(link(), Check.given(next, "The next tween").link());
    whenPaused |= next.whenPaused;
    delay = 0;
    yoyo = false;
    times = 1;
    onDone = null;
    return this;
  }

  /** Keeps it, and any chain that it is in, going during a pause, as a menu needs. */
  public Tween runWhenPaused() {
    checkIdle();
    whenPaused = true;
    return this;
  }

  /**
   * Plays it from its start, even if it was running, and ends it with an owner: an actor, a
   * controller, a system, a mode, a world or the game.
   */
  public Tween start(Owner owner) {
    EcsAccess.GET.checkThread(Check.given(owner, "The tween's owner"));
    cancel();
    run(owner);
    return this;
  }

  /** Returns the value that it gave last; its start before it has run. */
  public float value() {
    return head == null ? value : head.value;
  }

  /** Returns the seconds until it is done: infinity if it never is, and 0 if it is not active. */
  @Override
  public float remaining() {
    if (!isActive()) {
      return 0;
    }
    long whole = alarm == null || head == null ? track().length() : length;
    if (whole == Track.FOREVER) {
      return Float.POSITIVE_INFINITY;
    }
    return head == null || head.step == 0
        ? (float) (whole / 1e9)
        : (float) ((head.stepOf(whole) - head.step) / head.stepsPerSecond);
  }

  /** Stops it where it is, and takes it off its entity. */
  @Override
  public void cancel() {
    stop();
    Entity entity = EcsAccess.GET.entityOf(this);
    if (entity != null && entity.isAlive()) {
      entity.remove(this);
    }
  }

  /** Says whether it has been attached or started, and has not ended. */
  @Override
  public boolean isActive() {
    Entity entity = EcsAccess.GET.entityOf(this);
    return entity != null ? entity.isAlive() : alarm != null && alarm.isActive();
  }

  @Override
  public void onAttach() {
    stop();
    run(entity().world());
  }

  @Override
  public void onDetach() {
    stop();
  }

  @Override
  protected boolean allowsSeveral() {
    return true;
  }

  private void run(Owner owner) {
    Track track = track();
    Track.Playhead fresh = new Track.Playhead();
    fresh.value = value();
    Timers.Alarm ticker =
        Timers.Alarm.everyStep(
            stepsPerSecond -> advance(track, fresh, stepsPerSecond),
            digest -> track.digest(digest.add(fresh.step)));
    if (whenPaused) {
      ticker.runWhenPaused();
    }
    head = fresh;
    length = track.length();
    alarm = ticker;
    EcsAccess.GET.time(owner, ticker);
    if (ticker.isActive()) {
      track.play(0, fresh);
    }
  }

  private void advance(Track track, Track.Playhead running, double stepsPerSecond) {
    if (!isActive()) {
      return; // Its entity is destroyed, and is about to be torn down.
    }
    running.stepsPerSecond = stepsPerSecond;
    running.step++;
    try {
      track.play(0, running);
    } finally {
      if (!running.stopped && running.step >= running.stepOf(length)) {
        cancel();
        if (onDone != null) {
          onDone.run();
        }
      }
    }
  }

  private void stop() {
    if (alarm != null && head != null) {
      alarm.cancel();
      alarm = null;
      head.stopped = true;
    }
  }

  /** Returns all that it does but for {@link #onDone}. */
  private Track track() {
    Track round = yoyo ? Track.Sequence.of(body, body.reversed()) : body;
    Track rounds = times == 1 ? round : new Track.Repeat(round, times);
    return delay == 0 ? rounds : Track.Sequence.of(new Track.Call(delay, () -> {}), rounds);
  }

  /** Returns it as a link of a chain. */
  private Track link() {
    return onDone == null ? track() : Track.Sequence.of(track(), new Track.Call(0, onDone));
  }

  private Track.Ramp ramp(String call) {
    checkIdle();
    if (body instanceof Track.Ramp ramp) {
      return ramp;
    }
    throw new IllegalStateException(
        "%s(...) came after then(...), so it is unclear which tween it means. Call it on that tween before you chain it."
            .formatted(call));
  }

  private Tween reshape(Track.Ramp old, long time, Ease ease, Setter setter) {
    body = new Track.Ramp(old.from(), old.to(), time, ease, setter, /* backwards= */ false);
    return this;
  }

  private void checkIdle() {
    if (alarm != null && alarm.isActive()) {
      throw new IllegalStateException(
          "This tween is running, so it cannot change. Set it up before you attach or start it.");
    }
  }

  private static void checkEnds(Track track, String call) {
    if (track.length() == Track.FOREVER) {
      throw new IllegalStateException(
          "This tween repeats for ever, so its %s would never come. Put repeatForever() last."
              .formatted(call));
    }
  }

  private static long nanos(double seconds) {
    return Math.round(seconds * 1e9);
  }
}
