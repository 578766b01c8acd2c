/** Keeps, moves and draws a world's particles. Not for games. */
@NullMarked
package ricochet.render.internal.particles;

import org.jspecify.annotations.NullMarked;
