/** What is drawn over a game for its author: the overlay, the panel and the error banner. */
@NullMarked
package ricochet.render.internal.debug;

import org.jspecify.annotations.NullMarked;
