package ricochet.soak;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import ricochet.collision.CollisionEvent;
import ricochet.collision.OverlapBegin;
import ricochet.collision.OverlapEnd;
import ricochet.ecs.Entity;

/** Pairs what begins with what ends, and what is thrown with what is caught. */
final class Ledger {
  /** What the soak throws on purpose. */
  static final class Boom extends RuntimeException {
    private static final long serialVersionUID = 1;

    Boom(String place) {
      super(place, null, true, false);
    }
  }

  /** The refusals that the soak earns by taking away a mover's collider or transform. */
  private static final List<String> REFUSALS = List.of("no body to move", "has no Transform");

  private final Set<Object> begun = new HashSet<>();
  private final Set<List<Object>> overlaps = new HashSet<>();
  private final Set<Throwable> inFlight = new HashSet<>();
  private final List<AssertionError> faults = new ArrayList<>();

  /** How often each kind of thing has happened. */
  final Map<String, Long> counts = new TreeMap<>();

  void count(String what) {
    counts.merge(what, 1L, Long::sum);
  }

  /** Keeps the fault, since one that was thrown through the game might be lost with the rest. */
  void expect(boolean holds, String fault, Object subject) {
    if (!holds) {
      faults.add(new AssertionError(fault + ": " + subject));
    }
  }

  void begin(Object subject) {
    expect(begun.add(subject), "It began twice", subject);
  }

  void end(Object subject) {
    expect(begun.remove(subject), "It ended without a beginning", subject);
  }

  boolean isBegun(Object subject) {
    return begun.contains(subject);
  }

  void hear(CollisionEvent event) {
    count(event instanceof OverlapEnd end ? "end " + end.reason() : "touch");
    // Reading an entity that has been torn down throws.
    event.a().tags();
    event.b().tags();
    List<Object> pair = List.of(event.a(), event.colliderA(), event.b(), event.colliderB());
    if (event instanceof OverlapBegin) {
      expect(overlaps.add(pair), "An overlap began twice", event);
    } else if (event instanceof OverlapEnd) {
      expect(overlaps.remove(pair), "An overlap ended without a beginning", event);
    }
  }

  void expectNoOverlaps(Entity ending) {
    for (List<Object> pair : overlaps) {
      expect(!pair.contains(ending), "An overlap outlasted endPlay", pair);
    }
  }

  Boom boom(String place) {
    Boom boom = new Boom(place);
    inFlight.add(boom);
    return boom;
  }

  /** Calls into the game from outside, and checks that just what was thrown inside comes out. */
  void call(Runnable call) {
    try {
      call.run();
    } catch (RuntimeException thrown) {
      caught(thrown);
    }
    expect(inFlight.isEmpty(), "An exception was lost", inFlight);
    if (!faults.isEmpty()) {
      throw faults.get(0);
    }
  }

  void expectAllEnded() {
    call(() -> expect(begun.isEmpty() && overlaps.isEmpty(), "No end", List.of(begun, overlaps)));
  }

  private void caught(Throwable thrown) {
    String message = String.valueOf(thrown.getMessage());
    boolean refusal =
        thrown instanceof IllegalStateException && REFUSALS.stream().anyMatch(message::contains);
    if (!inFlight.remove(thrown) && !refusal) {
      faults.add(new AssertionError("The engine threw", thrown));
    }
    for (Throwable later : thrown.getSuppressed()) {
      caught(later);
    }
  }
}
