/**
 * The narrow phase: exact tests between two placed shapes. Not for users. Start at {@link
 * ricochet.geometry.internal.NarrowPhase}.
 *
 * <p>Every collider is a union of convex pieces ({@code Hull}, visited by {@code ConvexPieces}).
 * For two pieces, the Minkowski difference b - a is the set of moves of a that make them meet
 * ({@code PiecePairs}). Depth is then the distance from the origin out of those sets, and a cast is
 * a ray into them. The sets of neighbouring pieces overlap, which is why an inner edge is never a
 * way out.
 */
@NullMarked
package ricochet.geometry.internal;

import org.jspecify.annotations.NullMarked;
