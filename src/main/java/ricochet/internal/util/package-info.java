/** Small helpers that every layer may use. They import nothing of ours. Not for games. */
@NullMarked
package ricochet.internal.util;

import org.jspecify.annotations.NullMarked;
