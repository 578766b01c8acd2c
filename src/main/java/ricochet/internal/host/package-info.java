/**
 * Links a game to its sketch, and runs a whole sketch, with a window or without, for the launcher
 * and the test kit. Not for games.
 */
@NullMarked
package ricochet.internal.host;

import org.jspecify.annotations.NullMarked;
