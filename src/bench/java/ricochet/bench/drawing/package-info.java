/** The scenes that draw whole frames. */
@NullMarked
package ricochet.bench.drawing;

import org.jspecify.annotations.NullMarked;
