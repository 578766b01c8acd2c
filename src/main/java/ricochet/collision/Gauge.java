package ricochet.collision;

import static ricochet.collision.FatBoxes.MAX_X;
import static ricochet.collision.FatBoxes.MAX_Y;
import static ricochet.collision.FatBoxes.MIN_X;
import static ricochet.collision.FatBoxes.MIN_Y;

import ricochet.geometry.internal.Narrow;
import ricochet.geometry.internal.Placed;
import ricochet.geometry.internal.Touch;

/** Exact tests between proxies, with the scratch space that they need. */
final class Gauge {
  /** Inner circles this deep in each other prove contact, whatever the rounding. */
  static final double SURE_DEPTH = 2 * Narrow.SLOP;

  final Narrow narrow = new Narrow();
  final Placed placedA = new Placed();
  final Placed placedB = new Placed();

  /** The answer of the last measurement. */
  final Touch touch = new Touch();

  final Placer placer;
  private final Proxies proxies;

  Gauge(Proxies proxies) {
    this.proxies = proxies;
    placer = new Placer(proxies);
  }

  /** Says whether two fitted proxies are in contact. Circles around and inside settle most. */
  boolean intersect(int a, int b) {
    double x = proxies.x(b) - proxies.x(a);
    double y = proxies.y(b) - proxies.y(a);
    double reach = proxies.reach(a) + proxies.reach(b);
    double squared = x * x + y * y;
    if (squared >= reach * reach) {
      return false;
    }
    double sureDepth = proxies.core(a) + proxies.core(b) - Math.sqrt(squared);
    if ((proxies.flags[a] & proxies.flags[b] & Proxies.ROUND) != 0) {
      return sureDepth > Narrow.SLOP;
    }
    if (sureDepth > SURE_DEPTH) {
      return true;
    }
    return boxesMeet(a, b, x, y)
        && narrow.intersects(placer.place(a, placedA), placer.place(b, placedB));
  }

  /** Measures two proxies as they stand now, into {@link #touch}. */
  boolean measure(int a, int b) {
    return narrow.touch(placer.place(a, placedA), placer.place(b, placedB), touch);
  }

  private boolean boxesMeet(int a, int b, double x, double y) {
    return proxies.side(a, MAX_X) > x + proxies.side(b, MIN_X)
        && proxies.side(a, MIN_X) < x + proxies.side(b, MAX_X)
        && proxies.side(a, MAX_Y) > y + proxies.side(b, MIN_Y)
        && proxies.side(a, MIN_Y) < y + proxies.side(b, MAX_Y);
  }
}
