/** Recording, playback and the state hashes. The file is in {@code data}. Not for games. */
@NullMarked
package ricochet.internal.replay;

import org.jspecify.annotations.NullMarked;
