/** Draws a world, its collision overlay and the panels onto a sketch. Not for games. */
@NullMarked
package ricochet.render.internal;

import org.jspecify.annotations.NullMarked;
