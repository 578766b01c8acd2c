package ricochet.actor.internal;

import java.util.function.Consumer;
import ricochet.actor.RunningLevel;

/**
 * A saved game, for a level to open with.
 *
 * @param match whose scores and lives the recipe sees already
 * @param restore runs once the level has opened as new
 */
public record Resumption(SavedMatch match, Consumer<RunningLevel> restore) {}
