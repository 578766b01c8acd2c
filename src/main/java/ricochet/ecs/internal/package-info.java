/** How the other layers plug into a world and drive it. Not for games. */
@NullMarked
package ricochet.ecs.internal;

import org.jspecify.annotations.NullMarked;
