package ricochet.event.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Attaches a step's later exceptions to its first. One mistake in the {@code tick} of 20,000 actors
 * would bury its own stack trace, so a flood from one place is shown once, with a count.
 */
final class LaterFailures {
  /** More exceptions than this from one place are a flood. It keeps at most as many messages. */
  private static final int FEW = 10;

  private record Place(Class<?> type, List<StackTraceElement> stack) {}

  private LaterFailures() {}

  /** Suppresses all but the first of {@code failures} in the first, in order, and returns it. */
  static Throwable attach(List<Throwable> failures) {
    Set<Throwable> kept = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Throwable> counts = new ArrayList<>();
    for (List<Throwable> alike : byPlace(failures)) {
      List<Throwable> shown = alike.size() <= FEW ? alike : oneOfEachMessage(alike);
      kept.addAll(shown);
      if (shown.size() < alike.size()) {
        counts.add(new Count(alike.get(0), alike.size() - shown.size()));
      }
    }
    Throwable first = failures.get(0);
    kept.remove(first);
    failures.stream().filter(kept::remove).forEach(first::addSuppressed);
    counts.forEach(first::addSuppressed);
    return first;
  }

  private static Iterable<List<Throwable>> byPlace(List<Throwable> failures) {
    Map<Place, List<Throwable>> places = new LinkedHashMap<>();
    Map<Class<?>, Place> latest = new LinkedHashMap<>();
    for (Throwable thrown : failures) {
      Place place = new Place(thrown.getClass(), Arrays.asList(thrown.getStackTrace()));
      if (isBare(thrown)) {
        place = latest.getOrDefault(place.type(), place);
      }
      latest.put(place.type(), place);
      places.computeIfAbsent(place, unused -> new ArrayList<>()).add(thrown);
    }
    return places.values();
  }

  private static List<Throwable> oneOfEachMessage(List<Throwable> flood) {
    Set<String> messages = new LinkedHashSet<>();
    List<Throwable> shown = new ArrayList<>();
    for (Throwable thrown : flood) {
      boolean informs = shown.isEmpty() || !isBare(thrown);
      if (informs && shown.size() < FEW && messages.add(thrown + "\n" + thrown.getCause())) {
        shown.add(thrown);
      }
    }
    return shown;
  }

  /** HotSpot drops the message and the stack of an exception that hot code keeps throwing. */
  private static boolean isBare(Throwable thrown) {
    return thrown.getMessage() == null && thrown.getStackTrace().length == 0;
  }

  /** One line in place of the exceptions that were left out. */
  private static final class Count extends RuntimeException {
    private static final long serialVersionUID = 1;

    Count(Throwable example, int more) {
      super(describe(example, more), null, false, false);
    }

    private static String describe(Throwable example, int more) {
      StackTraceElement[] stack = example.getStackTrace();
      return String.format(
          Locale.ROOT,
          "%s was thrown %,d more %s%s",
          example.getClass().getName(),
          more,
          more == 1 ? "time" : "times",
          stack.length == 0 ? "" : " at " + stack[0]);
    }

    @Override
    @SuppressWarnings("OverrideThrowableToString") // This class's name would only distract.
    public String toString() {
      return String.valueOf(getMessage());
    }
  }
}
