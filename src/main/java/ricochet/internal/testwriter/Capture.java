package ricochet.internal.testwriter;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ricochet.internal.testwriter.Fact.Kind;

/** What the handlers of one contact found, and what they changed. */
final class Capture {
  /** The binary name of each side's actor, or "" for a plain entity. */
  final List<String> actors;

  /** Which of its colliders each side met with. */
  final List<Integer> colliders;

  final Map<Fact, Object> before;

  /** The hooks that ran, as {@code Ball.onHit}. */
  final List<String> hooks = new ArrayList<>();

  /** The new values as the last handler returned. An event's is true. */
  final Map<Fact, Object> changes = new LinkedHashMap<>();

  /** The values of those facts once the step had ended, which is all that a replay can see. */
  final Map<Fact, Object> afterStep = new LinkedHashMap<>();

  /** The sides that were alive then. */
  final List<Integer> survivors = new ArrayList<>();

  /** Whether it went into a system's inbox, so that the system acts on it later in the step. */
  boolean deferred;

  Capture(List<String> actors, List<Integer> colliders, Map<Fact, Object> before) {
    this.actors = actors;
    this.colliders = colliders;
    this.before = before;
  }

  /** Returns the facts that differ by enough for an assertion to tell, with their new values. */
  static Map<Fact, Object> difference(Map<Fact, Object> before, Map<Fact, Object> after) {
    Map<Fact, Object> changed = new LinkedHashMap<>();
    after.forEach(
        (fact, value) -> {
          if (differs(fact, before, value)) {
            changed.put(fact, value);
          }
        });
    int died = 0;
    for (Fact fact : before.keySet()) {
      if (fact.kind() == Kind.ALIVE && changed.containsKey(fact)) {
        died++;
      } else if (fact.kind() == Kind.COMPONENTS
          && !after.containsKey(fact)
          && Boolean.TRUE.equals(after.get(Fact.of(Kind.ALIVE, fact.side())))) {
        changed.put(fact, 0);
      }
    }
    // The number of entities is news only if others than these two came or went.
    Fact entities = Fact.of(Kind.ENTITIES, Fact.GAME);
    if (count(after.get(entities)) == count(before.get(entities)) - died) {
      changed.remove(entities);
    }
    return changed;
  }

  static int count(@Nullable Object value) {
    return value instanceof Integer count ? count : 0;
  }

  private static boolean differs(Fact fact, Map<Fact, Object> before, Object value) {
    Object old = before.get(fact);
    return old == null ? fact.isCount() : !Values.agree(old, value, 2 * Values.TOLERANCE);
  }
}
