/** Reads a channels file, and notices when it is saved again. */
@NullMarked
package ricochet.data.internal.channels;

import org.jspecify.annotations.NullMarked;
