/** A game's link to its sketch, and what the launcher and test kit may reach. Not for games. */
@NullMarked
package ricochet.internal;

import org.jspecify.annotations.NullMarked;
