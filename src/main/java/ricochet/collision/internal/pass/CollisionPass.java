package ricochet.collision.internal.pass;

import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import ricochet.collision.Response;
import ricochet.collision.internal.broad.Branchless;
import ricochet.collision.internal.broad.BroadPhase;
import ricochet.collision.internal.broad.PairCache;
import ricochet.collision.internal.broad.PairFinder;
import ricochet.collision.internal.broad.Proxies;
import ricochet.collision.internal.broad.ProxyFlags;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.geometry.internal.ContactResult;
import ricochet.internal.util.Ints;

/**
 * The collision pass. It first finds what has ended and what touches, moving nothing and calling
 * nobody. Then it delivers the ends, the sweeps' crossings, and the other hits and begins.
 */
public final class CollisionPass {
  private final World world;
  private final PairCache pairs;
  private final OverlapEnds ends;
  private final MoverHits moverHits;
  private final Proxies proxies;
  private final BroadPhase broadPhase;
  private final ProxyNarrowPhase narrowPhase;
  private final ContactDispatcher dispatcher;
  private final PairFinder pairFinder;
  private final Sweeps sweeps;
  private final KeySorter sorter = new KeySorter();
  private final Ints candidates = new Ints();
  private final Ints touching = new Ints();
  private final Ints parted = new Ints();
  private Runnable solver = () -> {};
  private @Nullable IntPredicate solved;

  public CollisionPass(
      World world,
      Proxies proxies,
      PairCache pairs,
      BroadPhase broadPhase,
      ProxyNarrowPhase narrowPhase,
      ContactDispatcher dispatcher) {
    this.broadPhase = broadPhase;
    this.narrowPhase = narrowPhase;
    this.dispatcher = dispatcher;
    this.world = world;
    this.proxies = proxies;
    this.pairs = pairs;
    ends = new OverlapEnds(world, proxies, pairs, dispatcher);
    moverHits = new MoverHits(proxies, dispatcher);
    pairFinder = new PairFinder(proxies, pairs, broadPhase);
    sweeps = new Sweeps(proxies, pairs, broadPhase, narrowPhase, dispatcher, ends);
  }

  /** Has the next pass deliver a mover's hit. The normal points out of {@code other}. */
  public void addMoverHit(
      int mover,
      int other,
      ContactResult touch,
      double speed,
      boolean rides,
      @Nullable Runnable answer) {
    moverHits.add(mover, other, touch, speed, rides, answer);
  }

  /** Has a solver run first, and leaves to it the blocking pairs of the proxies that it owns. */
  public void setSolver(Runnable solver, IntPredicate owns) {
    this.solver = solver;
    solved = owns;
  }

  public void updatePairs() {
    pairFinder.update();
  }

  /** Ends the overlaps of what is about to be torn down. */
  public void beforeTeardown() {
    ends.beforeTeardown();
  }

  /** Runs at the end of every step, even a paused one. */
  public void afterStep() {
    pairs.releaseRetired();
    if (EcsAccess.GET.isStepPaused(world)) {
      moverHits.forget();
    }
  }

  public void run() {
    solver.run();
    pairFinder.update();
    testAwakePairs();
    while (parted.size > 0) {
      int pair = parted.pop();
      if (!sweeps.intersectWhenBlocked(pairs.a(pair), pairs.b(pair))) {
        ends.add(pair);
      }
    }
    sorter.drainTo(touching);
    proxies.beforeDelivery();
    moverHits.begin();

    ends.deliver();
    sweeps.deliver();
    for (int i = 0; i < touching.size; i++) {
      deliver(touching.items[i]);
    }
    moverHits.deliverUpTo(Long.MAX_VALUE, Long.MAX_VALUE);

    proxies.afterPass();
    sweeps.afterPass();
    broadPhase.afterPass();
  }

  private void testAwakePairs() {
    findCandidates();
    // Backwards, so that the pair that fills a gap has been dealt with.
    for (int i = candidates.size - 1; i >= 0; i--) {
      int at = candidates.items[i];
      if (!test(pairs.awakeAt(at))) {
        pairs.sleepAt(at);
      }
    }
  }

  /**
   * Lists the places in the awake list that need {@link #test}. Most pairs do not: they are on the
   * move, and plainly as apart or as deep as they were. With no branch on the answer, the processor
   * fetches the positions of many pairs at once.
   */
  private void findCandidates() {
    int count = pairs.awakeCount();
    int[] found = candidates.reserve(count);
    int size = 0;
    for (int at = 0; at < count; at++) {
      int pair = pairs.awakeAt(at);
      int a = pairs.a(pair);
      int b = pairs.b(pair);
      int state = pairs.state(pair) & ~PairCache.AWAKE;
      int either =
          proxies.flagsOfEither(a, b)
              & (ProxyFlags.CHANGED | ProxyFlags.CONTINUOUS | ProxyFlags.SEAMLESS);
      double x = proxies.x(b) - proxies.x(a);
      double y = proxies.y(b) - proxies.y(a);
      double squared = x * x + y * y;
      double reach = proxies.reach(a) + proxies.reach(b);
      double core = proxies.core(a) + proxies.core(b) - ProxyNarrowPhase.SURE_DEPTH;
      int stillApart =
          Branchless.areEqual(state & ~PairCache.BLOCKS, 0)
              & Branchless.isNotNegative(squared - reach * reach);
      int stillDeep =
          Branchless.areEqual(state, PairCache.OVERLAPPING)
              & Branchless.isNegative(squared - core * Math.abs(core));
      found[size] = at;
      size += 1 - (Branchless.areEqual(either, ProxyFlags.CHANGED) & (stillApart | stillDeep));
    }
    candidates.size = size;
  }

  /** Sorts one pair into ended, touching or neither, and says whether it stays awake. */
  private boolean test(int pair) {
    int state = pairs.state(pair);
    if ((state & (PairCache.FREE | PairCache.STALE | PairCache.ENDED | PairCache.SWEPT)) != 0) {
      pairs.forgetLastPass(pair);
      if ((state & (PairCache.FREE | PairCache.STALE)) != 0) {
        return dismiss(pair);
      }
    }
    int a = pairs.a(pair);
    int b = pairs.b(pair);
    int either = proxies.flagsOfEither(a, b);
    boolean overlapping = (state & PairCache.OVERLAPPING) != 0;
    boolean blocking = (state & PairCache.BLOCKS) != 0;
    boolean ours = !blocking || solved == null || !(solved.test(a) || solved.test(b));
    if (ours && (either & ProxyFlags.CONTINUOUS) != 0) {
      sweeps.collect(a, b, blocking, overlapping);
    }
    boolean intersects = ours && narrowPhase.intersect(a, b);
    if (overlapping && blocking) {
      ends.add(pair);
    } else if (overlapping && !intersects) {
      parted.add(pair);
      return true;
    }
    if (intersects && (blocking || !overlapping)) {
      sorter.add(pair, proxies.order(a), proxies.order(b));
      return true;
    }
    if ((either & ProxyFlags.CHANGED) == 0) {
      pairs.wakeOnChange(pair);
      return false;
    }
    return true;
  }

  /** A stale pair ends in one pass and is removed in the next, once nothing refers to it. */
  private boolean dismiss(int pair) {
    if (pairs.is(pair, PairCache.OVERLAPPING)) {
      ends.add(pair);
      return true;
    }
    if (!pairs.is(pair, PairCache.FREE)) {
      pairs.remove(pair);
    }
    return false;
  }

  private void deliver(int pair) {
    int a = pairs.a(pair);
    int b = pairs.b(pair);
    moverHits.deliverUpTo(proxies.order(a), proxies.order(b));
    int either = proxies.flagsOfEither(a, b);
    boolean disturbed = (either & ProxyFlags.CHANGED) != 0;
    if (!proxies.areLive(a, b)
        || pairs.is(pair, PairCache.OVERLAPPING)
        || ((either & ProxyFlags.CONTINUOUS) != 0 && sweeps.hasSettled(pair))) {
      return;
    }
    Response response =
        disturbed
            ? proxies.response(a, b)
            : pairs.is(pair, PairCache.BLOCKS) ? Response.BLOCK : Response.OVERLAP;
    ContactDispatcher.Kind kind =
        response == Response.BLOCK ? ContactDispatcher.Kind.HIT : ContactDispatcher.Kind.BEGIN;
    boolean measured = disturbed || dispatcher.isHeard(kind, a, b);
    boolean deferred = measured && dispatcher.tracer() == null && narrowPhase.isCostly(a, b);
    if (response == Response.IGNORE
        || (deferred ? !narrowPhase.locate() : measured && !narrowPhase.measure(a, b))) {
      return;
    }
    if (response == Response.OVERLAP) {
      pairs.markOverlapping(pair);
    }
    if (deferred) {
      dispatcher.located(kind, a, b, narrowPhase.touch, narrowPhase.defer());
    } else if (measured) {
      dispatcher.touched(kind, a, b, narrowPhase.touch, 1);
    } else {
      dispatcher.note(kind, a, b);
    }
  }
}
