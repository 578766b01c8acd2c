package ricochet.geometry.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ricochet.geometry.Vec2;

/**
 * Cuts a polygon into convex pieces with vertical cuts, and refuses one that crosses itself.
 *
 * <p>It sweeps from left to right. Between two neighbouring vertex columns the edges, read from top
 * to bottom, must keep their order and must enter and leave the polygon in turn. Each stretch
 * inside is a trapezoid, and trapezoids are joined while the result stays convex. An outline may
 * touch itself.
 */
final class ConvexDecomposer {
  /** Relative differences below this are rounding. */
  private static final double NOISE = 1e-12;

  /** An edge that is not vertical, from left to right. */
  private static final class Edge {
    final double x0;
    final double y0;
    final double x1;
    final double y1;

    /** 1 if the outline runs rightwards here, else -1. */
    final int way;

    /** Where it crosses the two sides of the current column. */
    double leftY;

    double rightY;

    /** The latest trapezoid that this edge is the top of. */
    @Nullable Trapezoid below;

    Edge(double x0, double y0, double x1, double y1, int way) {
      this.x0 = x0;
      this.y0 = y0;
      this.x1 = x1;
      this.y1 = y1;
      this.way = way;
      rightY = y0;
    }

    double yAt(double x) {
      return x == x1 ? y1 : y0 + (y1 - y0) * ((x - x0) / (x1 - x0));
    }

    Vec2 upwardNormal() {
      return Vec2.of(y1 - y0, x0 - x1).normalized();
    }

    /** Returns the sine of the clockwise turn from this edge to the next. */
    double turnTo(Edge next) {
      Vec2 a = upwardNormal();
      Vec2 b = next.upwardNormal();
      return a.exactX() * b.exactY() - a.exactY() * b.exactX();
    }
  }

  private static final class Trapezoid {
    final Edge top;
    final Edge bottom;
    final double left;
    double right;

    Trapezoid(Edge top, Edge bottom, double left) {
      this.top = top;
      this.bottom = bottom;
      this.left = left;
    }

    Side side(double x) {
      return new Side(x, top.yAt(x), bottom.yAt(x));
    }
  }

  private record Side(double x, double top, double bottom) {}

  private final double tolerance;
  private final List<Trapezoid> trapezoids = new ArrayList<>();

  /** The winding number of the inside, 1 or -1, once it is known. */
  private int inside;

  private ConvexDecomposer(double reach) {
    tolerance = reach * NOISE;
  }

  /** Returns the pieces in the layout of a {@code Hull}; none if the polygon has no area. */
  static double[][] slice(double[] xy, double reach) {
    ConvexDecomposer slicer = new ConvexDecomposer(reach);
    double[] columns = slicer.columns(xy);
    slicer.sweep(edges(xy, columns), columns);
    return slicer.joinConvex().stream().map(slicer::vertices).toArray(double[][]::new);
  }

  /** Returns the distinct x of the vertices, in order. Those apart only by rounding become one. */
  private double[] columns(double[] xy) {
    double[] xs = new double[xy.length / 2];
    Arrays.setAll(xs, i -> xy[2 * i]);
    Arrays.sort(xs);
    int count = 1;
    for (double x : xs) {
      if (x - xs[count - 1] > tolerance) {
        xs[count++] = x;
      }
    }
    return Arrays.copyOf(xs, count);
  }

  private static List<Edge> edges(double[] xy, double[] columns) {
    List<Edge> edges = new ArrayList<>();
    for (int i = 0; i < xy.length; i += 2) {
      int j = (i + 2) % xy.length;
      double from = snap(xy[i], columns);
      double to = snap(xy[j], columns);
      if (from < to) {
        edges.add(new Edge(from, xy[i + 1], to, xy[j + 1], 1));
      } else if (from > to) {
        edges.add(new Edge(to, xy[j + 1], from, xy[i + 1], -1));
      }
    }
    edges.sort(Comparator.<Edge>comparingDouble(e -> e.x0).thenComparingDouble(e -> e.y0));
    return edges;
  }

  private static double snap(double x, double[] columns) {
    int found = Arrays.binarySearch(columns, x);
    return columns[found >= 0 ? found : -found - 2];
  }

  private void sweep(List<Edge> edges, double[] columns) {
    Edge[] active = new Edge[edges.size()];
    int count = 0;
    int next = 0;
    for (int column = 1; column < columns.length; column++) {
      double left = columns[column - 1];
      while (next < edges.size() && edges.get(next).x0 == left) {
        active[count++] = edges.get(next++);
      }
      count = advance(active, count, columns[column]);
      cut(active, count, left, columns[column]);
    }
  }

  /** Drops the edges that ended, and orders the rest from top to bottom. Returns how many stay. */
  private static int advance(Edge[] active, int count, double right) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      Edge edge = active[i];
      if (edge.x1 < right) {
        continue;
      }
      edge.leftY = edge.rightY;
      edge.rightY = edge.yAt(right);
      int at = kept++;
      while (at > 0 && active[at - 1].leftY + active[at - 1].rightY > edge.leftY + edge.rightY) {
        active[at] = active[at - 1];
        at--;
      }
      if (at != i) {
        active[at] = edge;
      }
    }
    return kept;
  }

  private void cut(Edge[] active, int count, double left, double right) {
    int winding = 0;
    for (int i = 0; i + 1 < count; i++) {
      Edge top = active[i];
      Edge bottom = active[i + 1];
      winding += top.way;
      double leftHeight = bottom.leftY - top.leftY;
      double rightHeight = bottom.rightY - top.rightY;
      if (leftHeight < -tolerance || rightHeight < -tolerance) {
        double part = leftHeight / (leftHeight - rightHeight);
        throw crossing(left + (right - left) * part, top.leftY + (top.rightY - top.leftY) * part);
      }
      if (winding == 0 || (leftHeight <= tolerance && rightHeight <= tolerance)) {
        continue;
      }
      if (inside == 0) {
        inside = Integer.signum(winding);
      }
      if (winding != inside) {
        throw crossing(left, top.leftY);
      }
      Trapezoid open = top.below;
      if (open == null || open.bottom != bottom || open.right != left) {
        open = new Trapezoid(top, bottom, left);
        top.below = open;
        trapezoids.add(open);
      }
      open.right = right;
    }
  }

  private static IllegalArgumentException crossing(double x, double y) {
    return new IllegalArgumentException(
        "The polygon crosses itself near "
            + Vec2.of(x, y)
            + ". List its points in order around the outline.");
  }

  /** Chains the trapezoids that share a whole side and bend outwards there. */
  private List<List<Trapezoid>> joinConvex() {
    List<List<Trapezoid>> chains = new ArrayList<>();
    Map<Side, List<Trapezoid>> byRightSide = new HashMap<>();
    for (Trapezoid next : trapezoids) {
      List<Trapezoid> chain = byRightSide.remove(next.side(next.left));
      if (chain == null || !staysConvex(chain.get(chain.size() - 1), next)) {
        chain = new ArrayList<>();
        chains.add(chain);
      }
      chain.add(next);
      byRightSide.put(next.side(next.right), chain);
    }
    return chains;
  }

  private static boolean staysConvex(Trapezoid last, Trapezoid next) {
    return last.top.turnTo(next.top) > -NOISE && last.bottom.turnTo(next.bottom) < NOISE;
  }

  /** Walks clockwise round a chain. Normals come from whole edges, so slivers keep true ones. */
  private double[] vertices(List<Trapezoid> chain) {
    double[] out = new double[4 * (2 * chain.size() + 2)];
    int at = 0;
    for (Trapezoid part : chain) {
      at = add(out, at, part.left, part.top.yAt(part.left), part.top.upwardNormal());
    }
    Trapezoid last = chain.get(chain.size() - 1);
    Side right = last.side(last.right);
    if (right.bottom - right.top > tolerance) {
      at = add(out, at, right.x, right.top, Vec2.of(1, 0));
    }
    for (int i = chain.size() - 1; i >= 0; i--) {
      Trapezoid part = chain.get(i);
      Vec2 down = part.bottom.upwardNormal().times(-1);
      at = add(out, at, part.right, part.bottom.yAt(part.right), down);
    }
    Side left = chain.get(0).side(chain.get(0).left);
    if (left.bottom - left.top > tolerance) {
      at = add(out, at, left.x, left.bottom, Vec2.of(-1, 0));
    }
    return Arrays.copyOf(out, at);
  }

  /** Starts a face at (x, y), unless the face before it runs straight on. */
  private static int add(double[] out, int at, double x, double y, Vec2 normal) {
    double nx = normal.exactX();
    double ny = normal.exactY();
    if (at > 0 && Math.abs(out[at - 2] - nx) + Math.abs(out[at - 1] - ny) < 2 * NOISE) {
      return at;
    }
    out[at] = x;
    out[at + 1] = y;
    out[at + 2] = nx;
    out[at + 3] = ny;
    return at + 4;
  }
}
