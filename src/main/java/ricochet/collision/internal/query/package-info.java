/** Overlap queries, casts and {@code explain}, answered from the broad phase. */
@NullMarked
package ricochet.collision.internal.query;

import org.jspecify.annotations.NullMarked;
