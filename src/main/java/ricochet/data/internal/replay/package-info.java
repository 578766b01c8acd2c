/** Reads and writes replay files. */
@NullMarked
package ricochet.data.internal.replay;

import org.jspecify.annotations.NullMarked;
