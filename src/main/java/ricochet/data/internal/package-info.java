/** The readers and writers of each format. Not for games: it may change in any release. */
@NullMarked
package ricochet.data.internal;

import org.jspecify.annotations.NullMarked;
