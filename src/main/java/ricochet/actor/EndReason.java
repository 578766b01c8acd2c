package ricochet.actor;

/** Why something's play ended. */
public enum EndReason {
  /** The game destroyed it. */
  DESTROYED,
  /** Its level was closed or restarted, or loading a save took it away. */
  LEVEL_CLOSED
}
