/** The queue and its delivery. The only user of Guava's EventBus. Not for games. */
@NullMarked
package ricochet.event.internal;

import org.jspecify.annotations.NullMarked;
