/** The collision pass: the narrow phase, sweeps, the ends of overlaps, and delivery. */
@NullMarked
package ricochet.collision.internal.pass;

import org.jspecify.annotations.NullMarked;
