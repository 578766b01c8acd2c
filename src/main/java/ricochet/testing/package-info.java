/**
 * The test kit: {@link ricochet.testing.TestGame} plays a game or a whole sketch with no display,
 * and {@link ricochet.testing.Contacts} builds collision events. It needs no test framework; its
 * failures are plain {@link AssertionError}s.
 */
@NullMarked
package ricochet.testing;

import org.jspecify.annotations.NullMarked;
