/** What the debugger remembers of the last steps, and how it learns that. */
@NullMarked
package ricochet.render.internal.history;

import org.jspecify.annotations.NullMarked;
