package ricochet.geometry.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Check;

/** A polygon's points, and the convex pieces that it is tested as. Immutable. */
public final class Outline {
  private static final double[] NO_TREE = {};

  /** The points as given: x, y, x, y and so on. */
  final double[] xy;

  /** Each piece in the layout of a {@code Hull}: x, y, normal x, normal y for every vertex. */
  final double[][] pieces;

  /**
   * Boxes (minX, minY, maxX, maxY) around runs of pieces, as a binary tree in pre-order. A node
   * over k pieces takes 2k - 1 slots and gives k / 2 pieces to its first child. A lone piece has no
   * tree.
   */
  final double[] tree;

  private final double reach;

  /** Copies the points. Refuses any that is not finite, and an outline that crosses itself. */
  public Outline(double... points) {
    xy = new double[points.length];
    double farthest = 0;
    for (int i = 0; i < xy.length; i += 2) {
      xy[i] = Check.finite(points[i], "The x of a polygon's point") + 0.0;
      xy[i + 1] = Check.finite(points[i + 1], "The y of a polygon's point") + 0.0;
      farthest = Math.max(farthest, xy[i] * xy[i] + xy[i + 1] * xy[i + 1]);
    }
    reach = Check.finite(Math.sqrt(farthest), "The polygon's size");
    pieces = ConvexDecomposer.slice(xy, reach);
    tree = pieces.length > 1 ? new double[4 * (2 * pieces.length - 1)] : NO_TREE;
    if (pieces.length > 1) {
      buildTree(0, 0, pieces.length);
    }
  }

  private void buildTree(int node, int first, int count) {
    if (count == 1) {
      for (int axis = 0; axis < 2; axis++) {
        tree[4 * node + axis] = extreme(pieces[first], axis, 4, -1);
        tree[4 * node + axis + 2] = extreme(pieces[first], axis, 4, 1);
      }
      return;
    }
    int half = count / 2;
    int left = node + 1;
    int right = node + 2 * half;
    buildTree(left, first, half);
    buildTree(right, first + half, count - half);
    for (int i = 0; i < 2; i++) {
      tree[4 * node + i] = Math.min(tree[4 * left + i], tree[4 * right + i]);
      tree[4 * node + i + 2] = Math.max(tree[4 * left + i + 2], tree[4 * right + i + 2]);
    }
  }

  /** Returns the greatest (sign 1) or least (sign -1) of every {@code stride}th value. */
  private static double extreme(double[] values, int first, int stride, int sign) {
    double best = Double.NEGATIVE_INFINITY;
    for (int i = first; i < values.length; i += stride) {
      best = Math.max(best, sign * values[i]);
    }
    return sign * best;
  }

  /** Returns the points as given. */
  public List<Vec2> points() {
    return IntStream.range(0, xy.length / 2)
        .mapToObj(i -> Vec2.of(xy[2 * i], xy[2 * i + 1]))
        .toList();
  }

  /** Returns the least x. */
  public double left() {
    return extreme(xy, 0, 2, -1);
  }

  /** Returns the least y. */
  public double top() {
    return extreme(xy, 1, 2, -1);
  }

  /** Returns the size along x. */
  public double width() {
    return extreme(xy, 0, 2, 1) - left();
  }

  /** Returns the size along y. */
  public double height() {
    return extreme(xy, 1, 2, 1) - top();
  }

  /** Returns the greatest distance of a point from the origin. */
  public double reach() {
    return reach;
  }

  /** Tells whether the outline encloses no area. */
  public boolean isEmpty() {
    return pieces.length == 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Outline that && Arrays.equals(xy, that.xy);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(xy);
  }
}
