package ricochet.input.internal;

/**
 * Where a step's input comes from. {@link InputFeed#through} is the live source. A replay is
 * another, and a recorder wraps one and keeps what it wrote.
 */
@FunctionalInterface
public interface InputSource {
  /** Writes the next step's input. Called once for each step, paused ones too. */
  void fill(Sample sample);
}
