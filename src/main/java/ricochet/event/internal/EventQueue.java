package ricochet.event.internal;

import java.util.ArrayDeque;
import java.util.Set;
import java.util.TreeSet;
import ricochet.internal.util.Check;
import ricochet.internal.util.Digest;
import ricochet.internal.util.Names;

/** A game's first-in-first-out queue. A handler's own posts wait their turn. */
public final class EventQueue {
  /** How many events handlers may post in one drain, besides ten for each that was waiting. */
  public static final int CASCADE_LIMIT = 100_000;

  /** A stopped cascade is described by the types of this many of its last events. */
  private static final int DESCRIBED = 1000;

  private record Addressed(Audience to, Object event) {}

  private record Cosmetic(Object event) {}

  private final Guard guard;
  private final Audience everyone;
  private final Digest history = new Digest();
  private final Digest gameplayHistory = new Digest();
  private final ArrayDeque<Object> waiting = new ArrayDeque<>();
  private boolean draining;
  private long count;

  /** Creates an empty queue. */
  public EventQueue(Guard guard) {
    this.guard = guard;
    everyone = new Audience(guard);
  }

  /** Returns the game-wide subscribers. */
  public Audience everyone() {
    return everyone;
  }

  /** Queues an event for the game-wide subscribers. */
  public void post(Object event) {
    guard.checkThread();
    waiting.add(Check.given(event, "The event"));
  }

  /** Queues an event for {@code first}, then the game-wide subscribers. */
  public void post(Audience first, Object event) {
    post(new Addressed(first, Check.given(event, "The event")));
  }

  /** Delivers events until none is left. Call it between the guard's enter and leave. */
  public void drain() {
    if (!draining && !waiting.isEmpty()) {
      draining = true;
      try {
        deliverAll();
      } finally {
        draining = false;
      }
    }
  }

  /** Counts an event that does not pass through the queue; {@code mark} identifies it. */
  public void note(long mark) {
    history.add(mark);
    gameplayHistory.add(mark);
    count++;
  }

  /** Returns a hash of all events so far, whether or not anyone heard them. */
  public long history() {
    return history.value();
  }

  /** Returns a hash like {@link #history}, but without cosmetic events or any class's name. */
  public long gameplayHistory() {
    return gameplayHistory.value();
  }

  /** Posts an event that only tells of looks or sound, and so cannot make a replay diverge. */
  public void postCosmetic(Object event) {
    post(new Cosmetic(event));
  }

  /** Returns the number of events so far. */
  public long count() {
    return count;
  }

  private void deliverAll() {
    long allowed = CASCADE_LIMIT + 11L * waiting.size();
    Set<String> lastTypes = null;
    while (!waiting.isEmpty()) {
      Object event = waiting.remove();
      boolean bearsOnPlay = true;
      Audience first = null;
      if (event instanceof Cosmetic cosmetic) {
        event = cosmetic.event();
        bearsOnPlay = false;
      } else if (event instanceof Addressed addressed) {
        event = addressed.event();
        first = addressed.to();
      }
      Observer observer = guard.observe(Observer.Kind.EVENT, event);
      if (first != null) {
        first.deliver(event);
      }
      // A lambda's class has another name in every run.
      history.add(event.getClass().isHidden() ? 0 : event.getClass().getName().hashCode());
      if (bearsOnPlay) {
        gameplayHistory.add(0);
      }
      count++;
      everyone.deliver(event);
      Guard.observed(observer);
      // What waits counts too, or handlers that post many each would fill the heap first.
      long left = --allowed - waiting.size();
      if (left < DESCRIBED) {
        lastTypes = lastTypes == null ? new TreeSet<>() : lastTypes;
        lastTypes.add(Names.of(event.getClass()));
        if (left < 0) {
          waiting.clear();
          guard.record(
              new IllegalStateException(
                  "Stopped an event cascade at its limit of %d: the handlers of %s keep posting. %s"
                      .formatted(
                          CASCADE_LIMIT,
                          String.join(", ", lastTypes),
                          "Add a condition that ends it, or post from a timer.")));
        }
      }
    }
  }
}
