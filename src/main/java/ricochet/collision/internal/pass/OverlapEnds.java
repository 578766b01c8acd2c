package ricochet.collision.internal.pass;

import ricochet.collision.OverlapEnd.Reason;
import ricochet.collision.Response;
import ricochet.collision.internal.broad.PairCache;
import ricochet.collision.internal.broad.Proxies;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.internal.util.Ints;

/** Ends overlaps, each exactly once and in order, and frees the proxies that are done with. */
final class OverlapEnds {
  private final World world;
  private final Proxies proxies;
  private final PairCache pairs;
  private final ContactDispatcher dispatcher;
  private final KeySorter sorter = new KeySorter();
  private final Ints due = new Ints();

  OverlapEnds(World world, Proxies proxies, PairCache pairs, ContactDispatcher dispatcher) {
    this.world = world;
    this.pairs = pairs;
    this.dispatcher = dispatcher;
    this.proxies = proxies;
  }

  /** Marks an overlapping pair as over; {@link #deliver} says so. */
  void add(int pair) {
    pairs.markEnded(pair);
    sorter.add(pair, proxies.order(pairs.a(pair)), proxies.order(pairs.b(pair)));
  }

  void deliver() {
    sorter.drainTo(due);
    for (int i = 0; i < due.size; i++) {
      int a = pairs.a(due.items[i]);
      int b = pairs.b(due.items[i]);
      dispatcher.ended(a, b, reason(a, b));
    }
  }

  /** Ends the overlaps of what is about to be torn down: everything, if the world is closing. */
  void beforeTeardown() {
    if (EcsAccess.GET.isClosed(world)) {
      for (int pair = 1; pair < pairs.end(); pair++) {
        addIfOverlapping(pair);
      }
    }
    // A handler may destroy more, which lengthens the list.
    int seen = 0;
    do {
      for (; seen < proxies.retiredCount(); seen++) {
        for (int at = pairs.firstEnd(proxies.retiredAt(seen)); at != 0; at = pairs.next(at)) {
          addIfOverlapping(at / 2);
        }
      }
      deliver();
    } while (seen < proxies.retiredCount());
    pairs.releaseRetired();
  }

  /** Says whether a proxy's collider was detached in mid-overlap and attached again since. */
  boolean owesAnEnd(int proxy) {
    for (int i = 0; i < proxies.retiredCount(); i++) {
      int old = proxies.retiredAt(i);
      if (proxies.collider(old) == proxies.collider(proxy)) {
        for (int at = pairs.firstEnd(old); at != 0; at = pairs.next(at)) {
          if (pairs.is(at / 2, PairCache.OVERLAPPING)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private void addIfOverlapping(int pair) {
    if (pairs.is(pair, PairCache.OVERLAPPING)) {
      add(pair);
    }
  }

  private Reason reason(int a, int b) {
    boolean live = proxies.areLive(a, b);
    if (!live && (!proxies.entity(a).isAlive() || !proxies.entity(b).isAlive())) {
      return Reason.DESTROYED;
    } else if (EcsAccess.GET.isClosed(world)) {
      return Reason.LEVEL_CLOSED;
    } else if (!live) {
      return Reason.DISABLED;
    }
    return proxies.response(a, b) == Response.OVERLAP ? Reason.SEPARATED : Reason.FILTER_CHANGED;
  }
}
