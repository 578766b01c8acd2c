/** A real keyboard behind Processing's events: which key it was, and when it is let go. */
@NullMarked
package ricochet.internal.host.keyboard;

import org.jspecify.annotations.NullMarked;
