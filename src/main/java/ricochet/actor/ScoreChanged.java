package ricochet.actor;

/**
 * A player's score changed as a whole number.
 *
 * @param player whose it is
 * @param previous the score before
 * @param score the score now
 */
public record ScoreChanged(PlayerState player, int previous, int score) {}
