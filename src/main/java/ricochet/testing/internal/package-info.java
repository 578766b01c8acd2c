/** What the test kit shares with the launcher. Not for games. */
@NullMarked
package ricochet.testing.internal;

import org.jspecify.annotations.NullMarked;
