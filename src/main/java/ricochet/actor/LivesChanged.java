package ricochet.actor;

/**
 * A player lost or gained lives.
 *
 * @param player whose they are
 * @param previous the number before
 * @param lives the number now
 */
public record LivesChanged(PlayerState player, int previous, int lives) {}
