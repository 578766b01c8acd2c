/**
 * Runs a whole sketch, with a window or without, for the launcher and the test kit, and passes
 * their options to the game that the sketch makes. Not for games.
 */
@NullMarked
package ricochet.internal.host;

import org.jspecify.annotations.NullMarked;
