package ricochet.event.internal;

/** Hears what the engine is running, for the debugger. Calls nest, and it must change nothing. */
public interface Observer {
  /** What runs, and so what the subject is. */
  enum Kind {
    /** A stage of the step. */
    STAGE,
    /** An actor or a ticking component. */
    TICK,
    /** A system. */
    SYSTEM,
    /** A timer's action. */
    TIMER,
    /** An event, heard or not. Its handlers run inside, and for a contact so does all they post. */
    EVENT,
    /** A contact listener, or a subscription's {@link Handler#code}. */
    HANDLER
  }

  void enter(Kind kind, Object subject);

  /** The last one entered has ended, by an exception or not. */
  void leave();
}
