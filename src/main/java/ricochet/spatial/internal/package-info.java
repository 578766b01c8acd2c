/** How collision and drawing follow transforms. Not for games. */
@NullMarked
package ricochet.spatial.internal;

import org.jspecify.annotations.NullMarked;
