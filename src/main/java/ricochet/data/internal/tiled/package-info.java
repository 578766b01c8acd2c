/** Reads the maps, tilesets and templates of the Tiled editor, as XML or JSON. */
@NullMarked
package ricochet.data.internal.tiled;

import org.jspecify.annotations.NullMarked;
