/**
 * The broad phase. Each collider is a numbered proxy in flat arrays. A proxy has a fat box with
 * room to move in, filed in a grid by channel and size. Proxies whose fat boxes meet and whose
 * filter allows it form a lasting pair. Only this package indexes those arrays or writes their
 * flags.
 */
@NullMarked
package ricochet.collision.internal.broad;

import org.jspecify.annotations.NullMarked;
