package ricochet.actor;

/** Where a match stands. Only match time depends on it; the rest is up to the game mode. */
public enum Phase {
  /** Before play: a title or a countdown. */
  WAITING,
  /** Match time runs. A match starts here unless its mode says otherwise. */
  PLAYING,
  /** The match has ended. The world runs on, unless the mode pauses it. */
  OVER
}
