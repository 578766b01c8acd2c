/** The scenes of character movers and arcade bodies. */
@NullMarked
package ricochet.bench.motion;

import org.jspecify.annotations.NullMarked;
