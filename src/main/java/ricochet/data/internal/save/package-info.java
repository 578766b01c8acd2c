/** What a game keeps between runs: its stored values and its save slots. */
@NullMarked
package ricochet.data.internal.save;

import org.jspecify.annotations.NullMarked;
