package ricochet.event;

import java.util.List;

/**
 * Collects the events of one type for a system to read in its update.
 *
 * @param <E> the type of event
 */
public interface Inbox<E> {
  /** Returns the events delivered since the last call, oldest first. Each is returned once. */
  List<E> read();
}
