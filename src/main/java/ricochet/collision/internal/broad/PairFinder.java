package ricochet.collision.internal.broad;

import ricochet.collision.Response;
import ricochet.internal.util.Ints;

/** Keeps the pairs in step with the fat boxes and the filter, at the start of each pass. */
public final class PairFinder {
  /** With more neighbours than this a proxy gets less room; with under a quarter, more again. */
  private static final int CROWD = 24;

  private final Proxies proxies;
  private final PairCache pairs;
  private final BroadPhase broadPhase;
  private final Ints near = new Ints();

  /** By proxy: true while it is known to be paired with the one at hand. */
  private boolean[] known = {};

  public PairFinder(Proxies proxies, PairCache pairs, BroadPhase broadPhase) {
    this.proxies = proxies;
    this.pairs = pairs;
    this.broadPhase = broadPhase;
  }

  public void update() {
    proxies.curves.beforePass();
    broadPhase.refit();
    if (known.length < proxies.flags.length) {
      known = new boolean[proxies.flags.length];
    }
    for (int i = 0; i < proxies.toPair.size; i++) {
      int proxy = proxies.toPair.items[i];
      proxies.set(proxy, ProxyFlags.NEEDS_PAIRING, false);
      pair(proxy);
    }
    proxies.toPair.clear();
    while (proxies.toWake.size > 0) {
      for (int at = pairs.firstEnd(proxies.toWake.pop()); at != 0; at = pairs.next[at]) {
        pairs.wake(at / 2);
      }
    }
  }

  private void pair(int proxy) {
    FatBoxes boxes = proxies.boxes;
    double minX = boxes.side(proxy, FatBoxes.MIN_X);
    double minY = boxes.side(proxy, FatBoxes.MIN_Y);
    double maxX = boxes.side(proxy, FatBoxes.MAX_X);
    double maxY = boxes.side(proxy, FatBoxes.MAX_Y);
    boolean live = proxies.is(proxy, ProxyFlags.LIVE);
    for (int at = pairs.firstEnd(proxy); at != 0; ) {
      int pair = at / 2;
      int other = pairs.proxyAt[at ^ 1];
      at = pairs.next[at];
      boolean close =
          live
              && proxies.is(other, ProxyFlags.LIVE)
              && ((boxes.meets(other, minX, minY, maxX, maxY)
                      && !proxies.slabs.separate(proxy, other))
                  || ((proxies.flagsOfEither(proxy, other) & ProxyFlags.SEAMLESS) != 0
                      && proxies.seams.meetsAcross(other, minX, minY, maxX, maxY)));
      Response response = close ? proxies.response(proxy, other) : Response.IGNORE;
      if (response == Response.IGNORE && !pairs.is(pair, PairCache.OVERLAPPING)) {
        pairs.remove(pair);
        continue;
      }
      pairs.set(pair, PairCache.STALE, response == Response.IGNORE);
      pairs.set(pair, PairCache.BLOCKS, response == Response.BLOCK);
      pairs.wake(pair);
      known[other] = close;
    }
    if (live) {
      broadPhase.searchPartners(proxy, minX, minY, maxX, maxY, near);
      addNew(proxy);
    }
    for (int at = pairs.firstEnd(proxy); at != 0; at = pairs.next[at]) {
      known[pairs.proxyAt[at ^ 1]] = false;
    }
  }

  private void addNew(int proxy) {
    for (int i = 0; i < near.size; i++) {
      int other = near.items[i];
      if (!known[other] && other != proxy && !proxies.slabs.separate(proxy, other)) {
        Response response = proxies.response(proxy, other);
        if (response != Response.IGNORE) {
          pairs.add(proxy, other, response);
        }
      }
    }
    // Less room only helps if it is the room, and not the shape itself, that meets the crowd.
    boolean crowded = near.size > CROWD && proxies.boxes.size(proxy) > 4 * proxies.reach(proxy);
    int change = crowded ? 1 : near.size < CROWD / 4 ? -1 : 0;
    proxies.crowding[proxy] =
        (byte) Math.max(0, Math.min(BroadPhase.MOST_CROWDING, proxies.crowding[proxy] + change));
  }
}
