/**
 * {@link ricochet.Game}, where every game starts: it keeps the clock, wires the other packages
 * together and links them to a Processing sketch.
 */
@NullMarked
package ricochet;

import org.jspecify.annotations.NullMarked;
