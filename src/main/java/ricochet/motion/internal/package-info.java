/** The solver behind arcade bodies. Not for games. */
@NullMarked
package ricochet.motion.internal;

import org.jspecify.annotations.NullMarked;
