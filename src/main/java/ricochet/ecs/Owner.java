package ricochet.ecs;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.internal.Engine;
import ricochet.ecs.internal.Timers;
import ricochet.event.Subscription;
import ricochet.event.internal.BusHandler;
import ricochet.event.internal.Handler;
import ricochet.internal.util.Check;
import ricochet.internal.util.Names;

/**
 * Something that subscribes to events and sets timers: an actor, controller, system, mode, world or
 * game. What it starts ends when it does. What it starts before it is in a game waits until then.
 *
 * <p>Handlers run in the order in which they subscribed, and get subclasses of their event too. If
 * one throws, the step still finishes, and then the exception reaches the caller of the step.
 */
public abstract class Owner {
  private @Nullable Engine engine;
  private @Nullable OwnedSubscriptions subscriptions;
  private boolean ended;
  private boolean timersStopped;

  /** An actor's entity, set as it is put on one. That is also how a mock gets its stand-in. */
  transient @Nullable Entity actorsEntity;

  /** For the engine's own classes; extend one of those. */
  protected Owner() {}

  /** Runs {@code handler} for every event of this type. */
  public final <EventType> Subscription on(
      Class<EventType> type, Consumer<? super EventType> handler) {
    return subscribe(Handler.of(type, handler, false), handler);
  }

  /**
   * Runs {@code handler} for the events of this type that concern one entity: its collisions, and
   * what is {@linkplain #post(Entity, Object) posted to it}. This also ends with that entity.
   */
  public final <EventType> Subscription on(
      Entity entity, Class<EventType> type, Consumer<? super EventType> handler) {
    Check.given(entity, "The entity");
    Handler routed = Handler.of(type, handler, false);
    return hold(
        routed,
        started -> {
          if (entity.is(Entity.GONE)) {
            routed.cancel();
          } else {
            entity.audience(started.guard).add(routed);
          }
        });
  }

  /** Runs {@code handler} for the next event of this type only. */
  public final <EventType> Subscription once(
      Class<EventType> type, Consumer<? super EventType> handler) {
    return subscribe(Handler.of(type, handler, true), handler);
  }

  /**
   * Subscribes the methods of {@code listener} that carry {@code @Subscribe}. Import it as {@code
   * ricochet.event.Subscribe} in the Processing editor, and as Guava's {@code
   * com.google.common.eventbus.Subscribe} anywhere else.
   *
   * @throws IllegalArgumentException if it has none, or two that would get the same event
   */
  public final Subscription listen(Object listener) {
    return subscribe(new BusHandler(listener), listener);
  }

  /** Queues any object as an event. It is delivered when the current part of the step ends. */
  public final void post(Object event) {
    running().events.post(event);
  }

  /** Queues an event for one entity's handlers, and after them for the game-wide ones. */
  public final void post(Entity entity, Object event) {
    Engine running = running();
    running.guard.checkThread();
    running.events.post(Check.given(entity, "The entity").audience(running.guard), event);
  }

  /** Runs {@code action} once, after a delay rounded to the nearest step but at least one. */
  public final Countdown after(double seconds, Runnable action) {
    return time(new Timers.Alarm(seconds, false, action));
  }

  /** Runs {@code action} at every multiple of {@code seconds} from now, without drift. */
  public final Countdown every(double seconds, Runnable action) {
    Timers.Alarm alarm = new Timers.Alarm(seconds, true, action);
    return hold(
        alarm,
        started -> {
          started.timers.start(alarm);
          started.warnings.subscriptions.started(this, action, alarm);
        });
  }

  final void beginOwning(Engine started) {
    engine = started;
    if (subscriptions != null) {
      subscriptions.start(started);
    }
  }

  final void stopTimers() {
    timersStopped = true;
    if (subscriptions != null) {
      subscriptions.cancelTimers();
    }
  }

  final void endOwning() {
    ended = true;
    if (subscriptions != null) {
      subscriptions.cancelAll();
      subscriptions = null;
    }
  }

  final void checkOwningThread() {
    if (engine != null) {
      engine.guard.checkThread();
    }
  }

  private Engine running() {
    if (engine == null) {
      throw new IllegalStateException(
          Names.of(getClass())
              + " is not in a game yet, so it cannot post. Post from beginPlay or later; in a"
              + " test, put it in a game from the test kit, ricochet.testing.");
    }
    return engine;
  }

  private Subscription subscribe(Handler handler, Object action) {
    return hold(
        handler,
        started -> {
          started.events.everyone().add(handler);
          started.warnings.subscriptions.started(this, action, handler);
        });
  }

  final Countdown time(Timers.Alarm alarm) {
    return hold(alarm, started -> started.timers.start(alarm));
  }

  private <S extends Subscription> S hold(S subscription, Consumer<Engine> start) {
    checkOwningThread();
    if (ended || (timersStopped && subscription instanceof Countdown)) {
      subscription.cancel();
      return subscription;
    }
    if (subscriptions == null) {
      subscriptions = new OwnedSubscriptions();
    }
    subscriptions.add(subscription, start);
    if (engine != null) {
      subscriptions.start(engine);
    }
    return subscription;
  }
}
