package ricochet.actor;

/** Marks where a player's pawn appears. The first is the first player's, and so on in turn. */
public final class SpawnPoint extends Actor {
  /** Creates one to spawn in a level's builder. */
  public SpawnPoint() {}
}
