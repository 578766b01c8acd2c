package ricochet.internal.warnings;

import java.util.LinkedHashMap;
import java.util.Map;
import ricochet.collision.internal.PairRoute;
import ricochet.ecs.Countdown;
import ricochet.ecs.internal.Warnings;
import ricochet.event.Subscription;
import ricochet.internal.util.Names;

/** One line of code that adds a handler or a repeating timer in every frame, and ends none. */
final class RepeatedHandlers {
  /** In steps: the most that one frame makes up for, at the usual rate. */
  private static final int LONGEST_GAP = 6;

  private static final int REPEATS = 20;

  private static final class Streak {
    final Object owner;
    final Subscription first;
    long lastStep;
    int length = 1;

    Streak(Object owner, Subscription first, long step) {
      this.owner = owner;
      this.first = first;
      lastStep = step;
    }

    boolean isOver(long step) {
      return step - lastStep > LONGEST_GAP || !first.isActive();
    }
  }

  private final Warnings warnings;

  /** By the handler's class: each lambda in the source has its own. */
  private final Map<Class<?>, Streak> streaks = new LinkedHashMap<>();

  RepeatedHandlers(Warnings warnings) {
    this.warnings = warnings;
  }

  @SuppressWarnings("ReferenceEquality") // A game's equals is its own code, which must not run.
  void started(Object owner, Object action, Subscription subscription, long step) {
    Class<?> line = (action instanceof PairRoute route ? route.handler() : action).getClass();
    Streak streak = streaks.get(line);
    if (streak == null || streak.isOver(step)) {
      streaks.put(line, new Streak(owner, subscription, step));
    } else if (streak.owner == owner && step > streak.lastStep) {
      streak.lastStep = step;
      if (++streak.length == REPEATS) {
        warnings.raise(
            ("%s is added to %s again in every frame, and all the copies run. Add it once, in"
                    + " setup() or beginPlay(), not in draw() or tick().")
                .formatted(describe(action, subscription), Names.of(owner.getClass())));
      }
    }
  }

  void forgetEnded(long step) {
    if (!streaks.isEmpty()) {
      streaks.values().removeIf(streak -> streak.isOver(step));
    }
  }

  void clear() {
    streaks.clear();
  }

  private static String describe(Object action, Subscription subscription) {
    if (action instanceof PairRoute route) {
      return "The handler for %s and %s".formatted(Names.of(route.a()), Names.of(route.b()));
    }
    return subscription instanceof Countdown ? "An every(...) timer" : "A handler";
  }
}
