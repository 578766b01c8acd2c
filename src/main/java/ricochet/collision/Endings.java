package ricochet.collision;

import ricochet.collision.OverlapEnd.Reason;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.internal.util.Ints;

/** Ends overlaps, each exactly once and in order, and frees the proxies that are done with. */
final class Endings {
  private final World world;
  private final Bodies bodies;
  private final Proxies proxies;
  private final Pairs pairs;
  private final Announcer announcer;
  private final Sorter sorter = new Sorter();
  private final Ints due = new Ints();

  Endings(World world, Bodies bodies, Pairs pairs, Announcer announcer) {
    this.world = world;
    this.bodies = bodies;
    this.pairs = pairs;
    this.announcer = announcer;
    proxies = bodies.proxies;
  }

  /** Marks an overlapping pair as over; {@link #deliver} says so. */
  void add(int pair) {
    pairs.set(pair, Pairs.OVERLAPPING, false);
    pairs.set(pair, Pairs.ENDED, true);
    sorter.add(pair, proxies.order[pairs.a(pair)], proxies.order[pairs.b(pair)]);
  }

  void deliver() {
    sorter.drainTo(due);
    for (int i = 0; i < due.size; i++) {
      int a = pairs.a(due.items[i]);
      int b = pairs.b(due.items[i]);
      announcer.ended(a, b, reason(a, b));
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
      for (; seen < bodies.retired.size; seen++) {
        for (int at = pairs.firstEnd(bodies.retired.items[seen]); at != 0; at = pairs.next[at]) {
          addIfOverlapping(at / 2);
        }
      }
      deliver();
    } while (seen < bodies.retired.size);
    releaseRetired();
  }

  /** Frees the retired proxies that have no overlap left to end. Never call it during a pass. */
  void releaseRetired() {
    Ints retired = bodies.retired;
    int kept = 0;
    for (int i = 0; i < retired.size; i++) {
      int proxy = retired.items[i];
      for (int at = pairs.firstEnd(proxy); at != 0; ) {
        int pair = at / 2;
        at = pairs.next[at];
        if (!pairs.is(pair, Pairs.OVERLAPPING)) {
          pairs.remove(pair);
        }
      }
      if (pairs.firstEnd(proxy) == 0) {
        proxies.release(proxy);
      } else {
        retired.items[kept++] = proxy;
      }
    }
    retired.size = kept;
  }

  /** Says whether a proxy's collider was detached in mid-overlap and attached again since. */
  boolean owesAnEnd(int proxy) {
    for (int i = 0; i < bodies.retired.size; i++) {
      int old = bodies.retired.items[i];
      if (proxies.collider[old] == proxies.collider[proxy]) {
        for (int at = pairs.firstEnd(old); at != 0; at = pairs.next[at]) {
          if (pairs.is(at / 2, Pairs.OVERLAPPING)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private void addIfOverlapping(int pair) {
    if (pairs.is(pair, Pairs.OVERLAPPING)) {
      add(pair);
    }
  }

  private Reason reason(int a, int b) {
    boolean live = proxies.areLive(a, b);
    if (!live && (!proxies.entity[a].isAlive() || !proxies.entity[b].isAlive())) {
      return Reason.DESTROYED;
    } else if (EcsAccess.GET.isClosed(world)) {
      return Reason.LEVEL_CLOSED;
    } else if (!live) {
      return Reason.DISABLED;
    }
    return proxies.response(a, b) == Response.OVERLAP ? Reason.SEPARATED : Reason.FILTER_CHANGED;
  }
}
