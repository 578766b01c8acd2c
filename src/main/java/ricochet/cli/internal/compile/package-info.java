/**
 * Turns a sketch's sources, Java or {@code .pde}, into classes, and knows which line of which tab
 * each came from. Not for games.
 */
@NullMarked
package ricochet.cli.internal.compile;

import org.jspecify.annotations.NullMarked;
