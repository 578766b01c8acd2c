package ricochet.collision;

import ricochet.ecs.World;

/**
 * The collision pass. It first finds what has ended and what touches, moving nothing and calling
 * nobody. Then it delivers the ends, the sweeps' crossings, and the other hits and begins.
 */
final class Pass {
  final Pairs pairs;
  final Endings endings;
  final Blocks blocks;
  private final Proxies proxies;
  private final BroadPhase broadPhase;
  private final Gauge gauge;
  private final Announcer announcer;
  private final Pairing pairing;
  private final Sweeps sweeps;
  private final Sorter sorter = new Sorter();
  private final Ints touching = new Ints();
  private final Ints parted = new Ints();
  private Ints travelled = new Ints();

  Pass(World world, Bodies bodies, BroadPhase broadPhase, Gauge gauge, Announcer announcer) {
    this.broadPhase = broadPhase;
    this.gauge = gauge;
    this.announcer = announcer;
    proxies = bodies.proxies;
    pairs = new Pairs(proxies);
    endings = new Endings(world, bodies, pairs, announcer);
    blocks = new Blocks(proxies, announcer);
    pairing = new Pairing(proxies, pairs, broadPhase);
    sweeps = new Sweeps(proxies, pairs, broadPhase, gauge, announcer, endings);
  }

  void run() {
    pairing.update();
    testAwakePairs();
    while (parted.size > 0) {
      int pair = parted.pop();
      if (!sweeps.intersectWhenBlocked(pairs.a(pair), pairs.b(pair))) {
        endings.add(pair);
      }
    }
    sorter.drainTo(touching);
    startNewChanges();
    blocks.begin();

    endings.deliver();
    sweeps.deliver();
    for (int i = 0; i < touching.size; i++) {
      deliver(touching.items[i]);
    }
    blocks.deliverUpTo(Long.MAX_VALUE, Long.MAX_VALUE);

    settle(travelled);
    settle(proxies.changed);
    sweeps.afterPass();
    broadPhase.afterPass();
  }

  private void testAwakePairs() {
    int[] awake = pairs.awake.items;
    int kept = 0;
    for (int i = 0, count = pairs.awake.size; i < count; i++) {
      int pair = awake[i];
      if (test(pair)) {
        awake[kept++] = pair;
      } else {
        pairs.set(pair, Pairs.AWAKE, false);
      }
    }
    pairs.awake.size = kept;
  }

  /** Sorts one pair into ended, touching or neither, and says whether it stays awake. */
  private boolean test(int pair) {
    int state = pairs.state[pair];
    if ((state & (Pairs.FREE | Pairs.STALE | Pairs.ENDED | Pairs.SWEPT)) != 0) {
      pairs.set(pair, Pairs.ENDED | Pairs.SWEPT, false);
      if ((state & (Pairs.FREE | Pairs.STALE)) != 0) {
        return dismiss(pair);
      }
    }
    int a = pairs.a(pair);
    int b = pairs.b(pair);
    int either = proxies.flags[a] | proxies.flags[b];
    boolean overlapping = (state & Pairs.OVERLAPPING) != 0;
    boolean blocking = (state & Pairs.BLOCKS) != 0;
    if ((either & Proxies.CONTINUOUS) != 0) {
      sweeps.collect(a, b, blocking, overlapping);
    }
    boolean intersects = gauge.intersect(a, b);
    if (overlapping && blocking) {
      endings.add(pair);
    } else if (overlapping && !intersects) {
      parted.add(pair);
      return true;
    }
    if (intersects && (blocking || !overlapping)) {
      sorter.add(pair, proxies.order[a], proxies.order[b]);
      return true;
    }
    if ((either & Proxies.CHANGED) == 0) {
      proxies.flags[a] |= Proxies.HAS_SLEEPER;
      proxies.flags[b] |= Proxies.HAS_SLEEPER;
      return false;
    }
    return true;
  }

  /** A stale pair ends in one pass and is removed in the next, once nothing refers to it. */
  private boolean dismiss(int pair) {
    if (pairs.is(pair, Pairs.OVERLAPPING)) {
      endings.add(pair);
      return true;
    }
    if (!pairs.is(pair, Pairs.FREE)) {
      pairs.remove(pair);
    }
    return false;
  }

  /** From here on, a proxy marked as changed is one that a handler has changed. */
  private void startNewChanges() {
    Ints changed = proxies.changed;
    for (int i = 0; i < changed.size; i++) {
      proxies.flags[changed.items[i]] &= ~Proxies.CHANGED;
    }
    travelled.clear();
    proxies.changed = travelled;
    travelled = changed;
  }

  private void deliver(int pair) {
    int a = pairs.a(pair);
    int b = pairs.b(pair);
    blocks.deliverUpTo(proxies.order[a], proxies.order[b]);
    int either = proxies.flags[a] | proxies.flags[b];
    boolean disturbed = (either & Proxies.CHANGED) != 0;
    if (!proxies.areLive(a, b)
        || pairs.is(pair, Pairs.OVERLAPPING)
        || ((either & Proxies.CONTINUOUS) != 0 && sweeps.hasSettled(pair))) {
      return;
    }
    Response response =
        disturbed
            ? proxies.response(a, b)
            : pairs.is(pair, Pairs.BLOCKS) ? Response.BLOCK : Response.OVERLAP;
    Announcer.Kind kind = response == Response.BLOCK ? Announcer.Kind.HIT : Announcer.Kind.BEGIN;
    boolean measured = disturbed || announcer.isHeard(kind, a, b);
    if (response == Response.IGNORE || (measured && !gauge.measure(a, b))) {
      return;
    }
    pairs.set(pair, Pairs.OVERLAPPING, response == Response.OVERLAP);
    if (measured) {
      announcer.touched(kind, a, b, gauge.touch, 1);
    } else {
      announcer.note(kind, a, b);
    }
  }

  private void settle(Ints moved) {
    for (int i = 0; i < moved.size; i++) {
      proxies.settle(moved.items[i]);
    }
  }
}
