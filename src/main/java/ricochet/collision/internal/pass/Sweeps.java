package ricochet.collision.internal.pass;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import ricochet.collision.Response;
import ricochet.collision.internal.broad.BroadPhase;
import ricochet.collision.internal.broad.PairCache;
import ricochet.collision.internal.broad.Proxies;
import ricochet.collision.internal.broad.ProxyFlags;
import ricochet.collision.internal.broad.Seams;
import ricochet.geometry.internal.ContactResult;
import ricochet.geometry.internal.Placed;
import ricochet.internal.util.Ints;

/**
 * The part of a pass that sweeps continuous colliders, delivering what they cross in time order.
 *
 * <p>Each crossing is measured again when its turn comes. When a handler moves a collider, as a
 * push-out does, its path goes on from the crossing to the new place and is swept in turn. That is
 * what keeps a ball that is pushed along one wall from ending up behind the next.
 */
final class Sweeps {
  /** After so many turns in one step a collider is wedged, and a hit sends it straight back. */
  private static final int WEDGED = 3;

  private static final int MOST_TURNS = 8;

  /** {@code rank} is the time, but slightly later at a corner, so that a face beside it wins. */
  private record Crossing(double rank, long keyA, long keyB, int a, int b) {}

  private final PriorityQueue<Crossing> queue =
      new PriorityQueue<>(
          Comparator.comparingDouble(Crossing::rank)
              .thenComparingLong(Crossing::keyA)
              .thenComparingLong(Crossing::keyB));
  private final Ints near = new Ints();
  private final Proxies proxies;
  private final PairCache pairs;
  private final BroadPhase broadPhase;
  private final ProxyNarrowPhase narrowPhase;
  private final ContactDispatcher dispatcher;
  private final OverlapEnds ends;
  private final CurvedCast curved;
  private final SweptPaths paths;

  // The rest of the answer of cast().
  private double time;
  private double rank;
  private boolean startedInside;

  Sweeps(
      Proxies proxies,
      PairCache pairs,
      BroadPhase broadPhase,
      ProxyNarrowPhase narrowPhase,
      ContactDispatcher dispatcher,
      OverlapEnds ends) {
    this.ends = ends;
    this.proxies = proxies;
    this.pairs = pairs;
    this.broadPhase = broadPhase;
    this.narrowPhase = narrowPhase;
    this.dispatcher = dispatcher;
    curved = new CurvedCast(proxies, narrowPhase);
    paths = new SweptPaths(proxies, narrowPhase);
  }

  /** Queues the crossing of two proxies, if they have one; a is the lower. */
  void collect(int a, int b, boolean blocks, boolean overlapping) {
    if ((overlapping && !blocks && isStillBuried(a, b))
        || !cast(a, b, blocks)
        || (overlapping && startedInside && !blocks)) {
      return;
    }
    queue.add(new Crossing(rank, proxies.order(a), proxies.order(b), a, b));
    if (blocks) {
      paths.noteBlock(a, time);
      paths.noteBlock(b, time);
    }
  }

  /** Says whether a pair that is apart at its ends still intersects where a block stops a side. */
  boolean intersectWhenBlocked(int a, int b) {
    double stop = Math.min(paths.firstBlock(a), paths.firstBlock(b));
    int images = narrowPhase.isSeamless(a, b) ? Seams.IMAGES : 1;
    for (int image = 0; stop < 1 && image < images; image++) {
      if (proxies.seams.joins(a, b, image)
          && narrowPhase.narrow.intersects(
              paths.placeAt(a, stop, narrowPhase.placedA),
              narrowPhase.across.shift(paths.placeAt(b, stop, narrowPhase.placedB), image))) {
        return true;
      }
    }
    return false;
  }

  void deliver() {
    while (!queue.isEmpty()) {
      Crossing crossing = queue.remove();
      int a = crossing.a();
      int b = crossing.b();
      if (!proxies.areLive(a, b) || (proxies.flagsOfEither(a, b) & ProxyFlags.STOPPED) != 0) {
        continue;
      }
      Response response = proxies.response(a, b);
      if (response == Response.IGNORE || !cast(a, b, response == Response.BLOCK)) {
        continue;
      }
      if (rank > crossing.rank()) {
        queue.add(new Crossing(rank, crossing.keyA(), crossing.keyB(), a, b));
      } else {
        announce(a, b, response);
      }
    }
  }

  /** Says whether a pair has had its swept hit, or lies beyond the block that stopped a side. */
  boolean hasSettled(int pair) {
    return pairs.is(pair, PairCache.SWEPT)
        || (proxies.flagsOfEither(pairs.a(pair), pairs.b(pair)) & ProxyFlags.STOPPED) != 0;
  }

  void afterPass() {
    paths.clear();
  }

  private void announce(int a, int b, Response response) {
    boolean blocks = response == Response.BLOCK;
    int pair = pairs.find(a, b);
    if (pair == 0 && !blocks && (ends.owesAnEnd(a) || ends.owesAnEnd(b))) {
      return; // Its new overlaps wait for the next pass, which first ends the old ones.
    }
    pair = pair != 0 ? pair : pairs.add(a, b, response);
    boolean over = startedInside && pairs.is(pair, PairCache.ENDED);
    if (pairs.is(pair, PairCache.OVERLAPPING) || (over && !blocks)) {
      return;
    }
    if (blocks) {
      pairs.markSwept(pair);
    } else {
      pairs.markOverlapping(pair);
    }
    pairs.wake(pair);
    SweptPaths.Snapshot legA = paths.new Snapshot(a, time);
    SweptPaths.Snapshot legB = paths.new Snapshot(b, time);
    List<SweptPaths.Snapshot> carried = carriedBy(a, b);
    dispatcher.touched(
        blocks ? ContactDispatcher.Kind.HIT : ContactDispatcher.Kind.BEGIN,
        a,
        b,
        narrowPhase.touch,
        time);
    boolean turnedA = legA.turn();
    boolean turnedB = legB.turn();
    carried.removeIf(leg -> !leg.turn());
    boolean unanswered =
        blocks
            && !turnedA
            && !turnedB
            && proxies.areLive(a, b)
            && proxies.response(a, b) == Response.BLOCK
            && cast(a, b, true)
            && time <= legA.at;
    goOn(a, b, turnedA, unanswered);
    goOn(b, a, turnedB, unanswered);
    for (SweptPaths.Snapshot leg : carried) {
      goOn(leg.proxy, 0, true, false);
    }
    if (blocks && !turnedA && !turnedB && !unanswered && proxies.areLive(a, b)) {
      collect(a, b, true, false); // The tile that it hit is gone, but another may lie behind.
    }
  }

  /** Returns the paths of the swept children that take a turn if one of two proxies does. */
  private List<SweptPaths.Snapshot> carriedBy(int a, int b) {
    List<SweptPaths.Snapshot> legs = new ArrayList<>(0);
    for (int side = 0; side < 2; side++) {
      proxies.curves.sweptDescendants(side == 0 ? a : b, near);
      for (int i = 0; i < near.size; i++) {
        if (near.items[i] != a && near.items[i] != b) {
          legs.add(paths.new Snapshot(near.items[i], time));
        }
      }
    }
    return legs;
  }

  /** Sweeps the new path of a proxy that has just met another, or ends its sweep. */
  private void goOn(int proxy, int met, boolean turned, boolean unanswered) {
    if (!proxies.is(proxy, ProxyFlags.LIVE)) {
      return;
    }
    if (proxies.is(proxy, ProxyFlags.CONTINUOUS)
        && (unanswered || paths.turns(proxy) > MOST_TURNS)) {
      proxies.stopSweep(proxy);
    } else if (turned && paths.shoves(proxy) <= MOST_TURNS) {
      collectAround(proxy, met);
    }
  }

  /** A plain proxy has had its word with the one it met, but may now cross other sweeps. */
  private void collectAround(int proxy, int met) {
    boolean continuous = proxies.is(proxy, ProxyFlags.CONTINUOUS);
    broadPhase.searchAround(proxy, near);
    for (int i = 0; i < near.size; i++) {
      int other = near.items[i];
      Response response = proxies.response(proxy, other);
      boolean first = proxies.order(proxy) < proxies.order(other);
      if (response != Response.IGNORE
          && (continuous || (other != met && proxies.is(other, ProxyFlags.CONTINUOUS)))) {
        collect(first ? proxy : other, first ? other : proxy, response == Response.BLOCK, false);
      }
    }
  }

  /** Spares a lasting overlap among many pieces the manifold that a cast from inside measures. */
  private boolean isStillBuried(int a, int b) {
    if (!narrowPhase.isCostly(a, b)) {
      return false;
    }
    paths.placeAt(a, 0, narrowPhase.placedA).trail(0, 0);
    paths.placeAt(b, 0, narrowPhase.placedB).trail(0, 0);
    return narrowPhase.narrow.intersects(narrowPhase.placedA, narrowPhase.placedB);
  }

  /** Sweeps what is left of both paths. The contact to deliver is left in the narrow phase. */
  private boolean cast(int a, int b, boolean blocks) {
    if (!narrowPhase.isSeamless(a, b)) {
      return cast(a, b, 0, blocks);
    }
    int first = -1;
    double firstRank = Double.POSITIVE_INFINITY;
    for (int image = 0; image < Seams.IMAGES; image++) {
      if (proxies.seams.mayMeet(a, b, image) && cast(a, b, image, blocks) && rank < firstRank) {
        first = image;
        firstRank = rank;
      }
    }
    if (first < 0 || !cast(a, b, first, blocks)) {
      return false;
    }
    proxies.seams.fold(a, b, first, narrowPhase.touch);
    return true;
  }

  private boolean cast(int a, int b, int image, boolean blocks) {
    double from = Math.max(paths.since(a), paths.since(b));
    double dx = paths.left(a, 0, from) - paths.left(b, 0, from);
    double dy = paths.left(a, 1, from) - paths.left(b, 1, from);
    boolean wedged = blocks && Math.max(paths.turns(a), paths.turns(b)) >= WEDGED;
    // Between something that moves and a wall, the wall has the last word.
    if (wedged && paths.isMoving(a) && paths.isMoving(b)) {
      return false;
    } else if (paths.isCurved(a) || paths.isCurved(b)) {
      return castCurved(a, b, image, from, blocks);
    } else if (dx == 0 && dy == 0) {
      return false;
    }
    ContactResult touch = narrowPhase.touch;
    Placed placedA = paths.placeAt(a, from, narrowPhase.placedA);
    Placed placedB = narrowPhase.across.shift(paths.placeAt(b, from, narrowPhase.placedB), image);
    if (!narrowPhase.narrow.cast(placedA, dx, dy, placedB, touch)) {
      return false;
    }
    startedInside = touch.depth > 0;
    if (blocks && startedInside && dx * touch.nx + dy * touch.ny <= 0) {
      // It is on its way out, but a concave shape may have another wall ahead.
      double outX = touch.nx * touch.depth;
      double outY = touch.ny * touch.depth;
      placedA.moveTo(placedA.x() - outX, placedA.y() - outY);
      if (!narrowPhase.narrow.cast(placedA, dx, dy, placedB, touch) || touch.depth > 0) {
        return false;
      }
      touch.depth = outX * touch.nx + outY * touch.ny;
    }
    time = from + (1 - from) * touch.time;
    rank = from + (1 - from) * touch.rank;
    touch.px += paths.left(b, 0, from) * touch.time;
    touch.py += paths.left(b, 1, from) * touch.time;
    if (wedged && !startedInside) {
      double length = Math.sqrt(dx * dx + dy * dy);
      touch.nx = dx / length;
      touch.ny = dy / length;
    }
    touch.depth = Math.max(0, touch.depth + (1 - touch.time) * (dx * touch.nx + dy * touch.ny));
    return true;
  }

  private boolean castCurved(int a, int b, int image, double from, boolean blocks) {
    curved.a.aim(a, 0, paths.share(a, from));
    curved.b.aim(b, image, paths.share(b, from));
    if (!curved.cast(blocks, narrowPhase.touch)) {
      return false;
    }
    startedInside = curved.startedInside;
    rank = time = from + (1 - from) * narrowPhase.touch.time;
    return true;
  }
}
