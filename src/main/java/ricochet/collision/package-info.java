/**
 * Colliders, channels, the collision pass and queries. The pass detects and reports; it moves
 * nothing. Queries read the colliders as they stand and raise no events.
 *
 * <p>Inside, each collider is a numbered proxy in flat arrays. A proxy has a fat box with room to
 * move in, filed in a grid by channel and size. Proxies whose fat boxes meet and whose filter
 * allows it form a lasting pair, and a pass tests only the pairs in which something has changed.
 */
@NullMarked
package ricochet.collision;

import org.jspecify.annotations.NullMarked;
