/** Rewind and reload: fresh copies of a sketch that play its recorded input again. */
@NullMarked
package ricochet.cli.internal.live;

import org.jspecify.annotations.NullMarked;
