/** How a game opens and closes its audio. Not for games. */
@NullMarked
package ricochet.audio.internal;

import org.jspecify.annotations.NullMarked;
