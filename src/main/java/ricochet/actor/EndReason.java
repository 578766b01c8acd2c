package ricochet.actor;

/** Why something's play ended. */
public enum EndReason {
  /** The game destroyed it. */
  DESTROYED,
  /** Its level was closed or restarted. */
  LEVEL_CLOSED
}
