package ricochet.collision.internal.broad;

import static ricochet.collision.internal.broad.FatBoxes.MAX_X;
import static ricochet.collision.internal.broad.FatBoxes.MAX_Y;
import static ricochet.collision.internal.broad.FatBoxes.MIN_X;
import static ricochet.collision.internal.broad.FatBoxes.MIN_Y;
import static ricochet.collision.internal.broad.ProxyFlags.SEAMLESS;
import static ricochet.collision.internal.broad.ProxyFlags.THIN;

import java.util.Arrays;
import ricochet.geometry.internal.Placed;
import ricochet.internal.util.Ints;

/**
 * A second bound for long thin shapes, whose boxes are nearly empty when they slant: the strip
 * between two lines along the shape. A fat slab holds the shape wherever its fat box does, so the
 * two expire together.
 */
final class Slabs {
  /** The reach, in pixels, from which a slanted shape's box may hold much that is far from it. */
  private static final double LONG = 128;

  /** Covers the rounding of projections, in pixels. */
  private static final double PAD = 0.01;

  // A row: the unit normal, the shape's span along it from its entity, and the fat span.
  private static final int NORMAL_X = 0;
  private static final int NORMAL_Y = 1;
  private static final int LOW = 2;
  private static final int HIGH = 3;
  private static final int FAT_LOW = 4;
  private static final int FAT_HIGH = 5;
  private static final int ROW = 6;

  private final Proxies proxies;
  private double[] data = {};

  Slabs(Proxies proxies) {
    this.proxies = proxies;
  }

  boolean areUsed() {
    return data.length > 0;
  }

  /** Keeps the slab of a shape whose entity is at the origin, and says whether it is thin. */
  boolean measure(int proxy, Placed shape) {
    if (proxies.reach(proxy) < LONG) {
      return false;
    }
    double[] xy = shape.core();
    double longest = 0;
    double normalX = 0;
    double normalY = 0;
    for (int i = 0; i < xy.length; i += 2) {
      double dx = xy[(i + 2) % xy.length] - xy[i];
      double dy = xy[(i + 3) % xy.length] - xy[i + 1];
      double length = Math.sqrt(dx * dx + dy * dy);
      if (length > longest) {
        longest = length;
        normalX = -dy / length;
        normalY = dx / length;
      }
    }
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < xy.length; i += 2) {
      low = Math.min(low, xy[i] * normalX + xy[i + 1] * normalY - shape.radius());
      high = Math.max(high, xy[i] * normalX + xy[i + 1] * normalY + shape.radius());
    }
    if (longest < LONG || high - low > longest / 4) {
      return false;
    }
    if (proxy * ROW >= data.length) {
      data = Arrays.copyOf(data, Proxies.capacityFor(proxy) * ROW);
    }
    data[proxy * ROW + NORMAL_X] = normalX;
    data[proxy * ROW + NORMAL_Y] = normalY;
    data[proxy * ROW + LOW] = low;
    data[proxy * ROW + HIGH] = high;
    return true;
  }

  /** Follows a thin proxy's new fat box. One that may face any way on its path has no bound. */
  void fit(int proxy, boolean curved) {
    int at = proxy * ROW;
    double left = limit(proxy, MIN_X);
    double top = limit(proxy, MIN_Y);
    double right = limit(proxy, MAX_X);
    double bottom = limit(proxy, MAX_Y);
    double middle = along(at, (left + right) / 2, (top + bottom) / 2);
    double half =
        curved
            ? Double.POSITIVE_INFINITY
            : spread(at, (right - left) / 2, (bottom - top) / 2) + PAD;
    data[at + FAT_LOW] = middle - half + data[at + LOW];
    data[at + FAT_HIGH] = middle + half + data[at + HIGH];
  }

  /** Says whether the slab of either of two fitted proxies is clear of the other's fat box. */
  boolean separate(int a, int b) {
    int either = proxies.flagsOfEither(a, b);
    return (either & (THIN | SEAMLESS)) == THIN && (isClearOf(a, b) || isClearOf(b, a));
  }

  /** Takes the proxies whose slabs are clear of a box out of a list, from an index on. */
  void dropClear(int from, double minX, double minY, double maxX, double maxY, Ints found) {
    int kept = from;
    for (int i = from; i < found.size; i++) {
      int proxy = found.items[i];
      if (!isClearOf(proxy, minX, minY, maxX, maxY, 0, 0)) {
        found.items[kept++] = proxy;
      }
    }
    found.size = kept;
  }

  /** Says whether a proxy has a slab that is clear of a box all along a move by (dx, dy). */
  boolean isClearOf(
      int proxy, double minX, double minY, double maxX, double maxY, double dx, double dy) {
    if (!proxies.is(proxy, THIN)) {
      return false;
    }
    int at = proxy * ROW;
    double middle = along(at, (minX + maxX) / 2, (minY + maxY) / 2);
    double half = spread(at, (maxX - minX) / 2, (maxY - minY) / 2);
    double move = along(at, dx, dy);
    // An endless box or move may give NaN, which is not clear.
    return middle + half + Math.max(move, 0) < data[at + FAT_LOW]
        || middle - half + Math.min(move, 0) > data[at + FAT_HIGH];
  }

  private boolean isClearOf(int proxy, int other) {
    FatBoxes boxes = proxies.boxes;
    return isClearOf(
        proxy,
        boxes.side(other, MIN_X),
        boxes.side(other, MIN_Y),
        boxes.side(other, MAX_X),
        boxes.side(other, MAX_Y),
        0,
        0);
  }

  /** Returns where a proxy's entity is when its shape reaches a side of its fat box. */
  private double limit(int proxy, int side) {
    return proxies.boxes.side(proxy, side) - proxies.side(proxy, side);
  }

  private double along(int at, double x, double y) {
    return data[at + NORMAL_X] * x + data[at + NORMAL_Y] * y;
  }

  private double spread(int at, double halfX, double halfY) {
    return Math.abs(data[at + NORMAL_X] * halfX) + Math.abs(data[at + NORMAL_Y] * halfY);
  }
}
