package ricochet.actor;

/**
 * A level was opened or restarted, and all in it has begun play.
 *
 * @param name the level's name
 */
public record LevelOpened(String name) {}
