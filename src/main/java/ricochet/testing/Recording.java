package ricochet.testing;

import java.util.ArrayList;
import java.util.List;
import ricochet.internal.util.Names;

/**
 * The events of one type that a {@link TestGame} has delivered since it was asked to record them. A
 * failed expectation says what happened instead.
 *
 * @param <E> the type of event
 */
public final class Recording<E> {
  private static final int MOST_SHOWN = 10;

  private final Class<E> type;
  private final Story story;
  private final List<E> events = new ArrayList<>();

  Recording(Class<E> type, Story story) {
    this.type = type;
    this.story = story;
  }

  /** Returns a snapshot of the events, oldest first. */
  public List<E> events() {
    return List.copyOf(events);
  }

  /** Returns how many there are. */
  public int count() {
    return events.size();
  }

  /** Returns the events; throws {@link AssertionError} unless there are exactly so many. */
  public List<E> expect(int count) {
    if (events.size() != count) {
      String seen = events.isEmpty() ? "" : ": " + events.stream().limit(MOST_SHOWN).toList();
      throw story.failure(
          "Expected %d of %s, but saw %d%s.".formatted(count, Names.of(type), events.size(), seen));
    }
    return events();
  }

  /** Returns the one event; throws {@link AssertionError} if there is none, or more. */
  public E expectOne() {
    return expect(1).get(0);
  }

  /** Forgets the events so far, and goes on recording. */
  public void clear() {
    events.clear();
  }

  @Override
  public String toString() {
    return events.toString();
  }

  void add(E event) {
    events.add(event);
  }
}
