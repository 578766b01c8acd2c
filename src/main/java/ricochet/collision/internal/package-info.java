/** What the mover, the overlay, files and the test kit need of collision. Not for games. */
@NullMarked
package ricochet.collision.internal;

import org.jspecify.annotations.NullMarked;
