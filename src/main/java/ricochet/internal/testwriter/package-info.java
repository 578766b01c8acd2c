/**
 * From a contact to a test: what its handlers changed, a rehearsal of them on actors that are built
 * alone, and the JUnit source. Not for games.
 */
@NullMarked
package ricochet.internal.testwriter;

import org.jspecify.annotations.NullMarked;
