/**
 * Colliders, channels, the collision pass and queries. The pass detects and reports; it moves
 * nothing. Queries read the colliders as they stand and raise no events.
 */
@NullMarked
package ricochet.collision;

import org.jspecify.annotations.NullMarked;
