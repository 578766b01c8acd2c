/**
 * The frame and the step: the clock, the simulation that it drives, and the screen. Not for games.
 */
@NullMarked
package ricochet.internal.loop;

import org.jspecify.annotations.NullMarked;
