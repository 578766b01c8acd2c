/** How a game opens, steps and closes its levels. Not for games. */
@NullMarked
package ricochet.actor.internal;

import org.jspecify.annotations.NullMarked;
