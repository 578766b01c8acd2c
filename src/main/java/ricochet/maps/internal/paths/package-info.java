/** Path-finding: what is in the way, where a body fits, and how far each place is from a goal. */
@NullMarked
package ricochet.maps.internal.paths;

import org.jspecify.annotations.NullMarked;
