/** Finds the common mistakes that no error can refuse. It only ever reads the game. */
@NullMarked
package ricochet.internal.warnings;

import org.jspecify.annotations.NullMarked;
