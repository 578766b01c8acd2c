package ricochet.collision;

import ricochet.ecs.World;
import ricochet.internal.util.Ints;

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
  private final ReadAhead readAhead;
  private final Pairing pairing;
  private final Sweeps sweeps;
  private final Sorter sorter = new Sorter();
  private final Ints suspects = new Ints();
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
    readAhead = new ReadAhead(proxies, pairs);
    pairing = new Pairing(proxies, pairs, broadPhase, readAhead);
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
    readAhead.positions();
    findSuspects();
    Ints awake = pairs.awake;
    // Backwards, so that the pair that fills a gap has been dealt with.
    for (int i = suspects.size - 1; i >= 0; i--) {
      int at = suspects.items[i];
      int pair = awake.items[at];
      if (!test(pair)) {
        pairs.set(pair, Pairs.AWAKE, false);
        awake.items[at] = awake.pop();
      }
    }
  }

  /**
   * Lists the places in the awake list that need {@link #test}. Most pairs do not: they are on the
   * move, and plainly as apart or as deep as they were. With no branch on the answer, the processor
   * fetches the positions of many pairs at once.
   */
  private void findSuspects() {
    int count = pairs.awake.size;
    int[] awake = pairs.awake.items;
    int[] found = suspects.reserve(count);
    int size = 0;
    for (int at = 0; at < count; at++) {
      int pair = awake[at];
      int a = pairs.a(pair);
      int b = pairs.b(pair);
      int state = pairs.state[pair] & ~Pairs.AWAKE;
      int either = (proxies.flags[a] | proxies.flags[b]) & (Proxies.CHANGED | Proxies.CONTINUOUS);
      double x = proxies.x(b) - proxies.x(a);
      double y = proxies.y(b) - proxies.y(a);
      double squared = x * x + y * y;
      double reach = proxies.reach(a) + proxies.reach(b);
      double core = proxies.core(a) + proxies.core(b) - Gauge.SURE_DEPTH;
      int stillApart =
          Bits.areEqual(state & ~Pairs.BLOCKS, 0) & Bits.isNotNegative(squared - reach * reach);
      int stillDeep =
          Bits.areEqual(state, Pairs.OVERLAPPING)
              & Bits.isNegative(squared - core * Math.abs(core));
      found[size] = at;
      size += 1 - (Bits.areEqual(either, Proxies.CHANGED) & (stillApart | stillDeep));
    }
    suspects.size = size;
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
