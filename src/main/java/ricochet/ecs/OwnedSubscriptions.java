package ricochet.ecs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import ricochet.ecs.internal.Engine;
import ricochet.event.Subscription;

/** The subscriptions and timers of one owner. */
final class OwnedSubscriptions {
  private static final int FIRST_SWEEP = 8;

  private final List<Subscription> held = new ArrayList<>();
  private final List<Consumer<Engine>> waiting = new ArrayList<>(1);
  private int sweepAt = FIRST_SWEEP;

  void add(Subscription subscription, Consumer<Engine> start) {
    // A long-lived owner would otherwise keep every timer that it ever set.
    if (held.size() >= sweepAt) {
      held.removeIf(old -> !old.isActive());
      sweepAt = Math.max(FIRST_SWEEP, held.size() * 2);
    }
    held.add(subscription);
    waiting.add(start);
  }

  void start(Engine engine) {
    waiting.forEach(start -> start.accept(engine));
    waiting.clear();
  }

  void cancelTimers() {
    held.stream().filter(Countdown.class::isInstance).forEach(Subscription::cancel);
  }

  void cancelAll() {
    held.forEach(Subscription::cancel);
  }
}
