/** Not for games. */
@NullMarked
package ricochet.maps.internal;

import org.jspecify.annotations.NullMarked;
