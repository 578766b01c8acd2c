package ricochet.event;

/** A handler that is waiting for events. It ends with its owner, or earlier by {@link #cancel}. */
public interface Subscription {
  /** Ends it at once, even in the middle of an event. Calling this again does nothing. */
  void cancel();

  /** Returns true until it has been cancelled, used up or ended with its owner. */
  boolean isActive();
}
