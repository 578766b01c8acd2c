/**
 * The machinery behind {@code Game}, and the way to it for the launcher and test kit. Not for
 * games.
 */
@NullMarked
package ricochet.internal;

import org.jspecify.annotations.NullMarked;
