package ricochet.collision.internal.pass;

import static ricochet.collision.internal.broad.FatBoxes.MAX_X;
import static ricochet.collision.internal.broad.FatBoxes.MAX_Y;
import static ricochet.collision.internal.broad.FatBoxes.MIN_X;
import static ricochet.collision.internal.broad.FatBoxes.MIN_Y;

import ricochet.collision.internal.broad.Proxies;
import ricochet.collision.internal.broad.ProxyFlags;
import ricochet.collision.internal.broad.ProxyGeometry;
import ricochet.geometry.internal.ContactResult;
import ricochet.geometry.internal.DeferredManifold;
import ricochet.geometry.internal.NarrowPhase;
import ricochet.geometry.internal.Placed;

/** Exact tests between proxies, with the scratch space that they need. */
public final class ProxyNarrowPhase {
  /** Inner circles this deep in each other prove contact, whatever the rounding. */
  static final double SURE_DEPTH = 2 * NarrowPhase.SLOP;

  public final NarrowPhase narrow = new NarrowPhase();
  public final Placed placedA = new Placed();
  public final Placed placedB = new Placed();

  /** The answer of the last measurement. */
  public final ContactResult touch = new ContactResult();

  public final ProxyGeometry geometry;
  public final SeamTests across;
  private final Proxies proxies;

  public ProxyNarrowPhase(Proxies proxies) {
    this.proxies = proxies;
    geometry = new ProxyGeometry(proxies);
    across = new SeamTests(proxies.seams, this);
  }

  /** Says whether two fitted proxies are in contact. Circles around and inside settle most. */
  public boolean intersect(int a, int b) {
    if (isSeamless(a, b)) {
      return across.intersect(a, b);
    }
    double x = proxies.x(b) - proxies.x(a);
    double y = proxies.y(b) - proxies.y(a);
    double reach = proxies.reach(a) + proxies.reach(b);
    double squared = x * x + y * y;
    if (squared >= reach * reach) {
      return false;
    }
    double sureDepth = proxies.core(a) + proxies.core(b) - Math.sqrt(squared);
    if (proxies.areRound(a, b)) {
      return sureDepth > NarrowPhase.SLOP;
    }
    if (sureDepth > SURE_DEPTH) {
      return true;
    }
    return boxesMeet(a, b, x, y)
        && narrow.intersects(geometry.place(a, placedA), geometry.place(b, placedB));
  }

  /** Measures two proxies as they stand now, into {@link #touch}. */
  public boolean measure(int a, int b) {
    if (isSeamless(a, b)) {
      return across.measure(a, b);
    }
    return narrow.touch(geometry.place(a, placedA), geometry.place(b, placedB), touch);
  }

  /** Says whether their manifold is worth putting off. If so, it leaves them placed. */
  boolean isCostly(int a, int b) {
    return (proxies.flagsOfEither(a, b) & (ProxyFlags.COMPOUND | ProxyFlags.SEAMLESS))
            == ProxyFlags.COMPOUND
        && NarrowPhase.isCostly(geometry.place(a, placedA), geometry.place(b, placedB));
  }

  /** Finds the point and tile of the pair that {@link #isCostly} has placed. */
  boolean locate() {
    return narrow.locate(placedA, placedB, touch);
  }

  /** Returns the manifold of that pair, to be measured when it is read. */
  DeferredManifold defer() {
    return new DeferredManifold(placedA, placedB);
  }

  boolean isSeamless(int a, int b) {
    return (proxies.flagsOfEither(a, b) & ProxyFlags.SEAMLESS) != 0;
  }

  private boolean boxesMeet(int a, int b, double x, double y) {
    return proxies.side(a, MAX_X) > x + proxies.side(b, MIN_X)
        && proxies.side(a, MIN_X) < x + proxies.side(b, MAX_X)
        && proxies.side(a, MAX_Y) > y + proxies.side(b, MIN_Y)
        && proxies.side(a, MIN_Y) < y + proxies.side(b, MAX_Y);
  }
}
