/** Levels that were drawn in Tiled, and paths through tiles. */
@NullMarked
package ricochet.maps;

import org.jspecify.annotations.NullMarked;
