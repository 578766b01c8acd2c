package ricochet.collision.internal.broad;

import java.util.Arrays;
import ricochet.collision.Response;
import ricochet.internal.util.Ints;

/**
 * The lasting pairs of proxies, and what is known of each.
 *
 * <p>Pair n has two ends, 2n for side a and 2n + 1 for side b, and each end is a link in the list
 * of its proxy's pairs. Pair 0 is none. A pair is awake, and tested in each pass, until a pass
 * finds that neither side has changed.
 */
public final class PairCache {
  /** Its begin was delivered and its end was not. */
  public static final int OVERLAPPING = 1;

  public static final int BLOCKS = 1 << 1;

  /** It is no pair any more, and is kept only to be ended. */
  public static final int STALE = 1 << 2;

  /** It has had its end in this pass. */
  public static final int ENDED = 1 << 3;

  /** It has had a swept hit in this pass. */
  public static final int SWEPT = 1 << 6;

  public static final int FREE = 1 << 4;

  /** It is in {@link #awake}; this outlives the pair. */
  public static final int AWAKE = 1 << 5;

  private final Ints awake = new Ints();
  int[] proxyAt = new int[32];
  int[] next = new int[32];
  private byte[] state = new byte[16];
  private int[] previous = new int[32];
  private int[] firstEnd = new int[16];
  private final Ints free = new Ints();
  private final Proxies proxies;
  private int end = 1;
  private int count;

  public PairCache(Proxies proxies) {
    this.proxies = proxies;
  }

  public int a(int pair) {
    return proxyAt[pair * 2];
  }

  public int b(int pair) {
    return proxyAt[pair * 2 + 1];
  }

  public boolean is(int pair, int anyOf) {
    return (state[pair] & anyOf) != 0;
  }

  /** Returns all of a pair's flags. */
  public int state(int pair) {
    return state[pair];
  }

  /** Takes note that its begin is being delivered. */
  public void markOverlapping(int pair) {
    set(pair, OVERLAPPING, true);
  }

  public void markEnded(int pair) {
    set(pair, OVERLAPPING, false);
    set(pair, ENDED, true);
  }

  public void markSwept(int pair) {
    set(pair, SWEPT, true);
  }

  /** Clears the marks that hold for one pass. */
  public void forgetLastPass(int pair) {
    set(pair, ENDED | SWEPT, false);
  }

  void set(int pair, int flag, boolean on) {
    state[pair] = (byte) (on ? state[pair] | flag : state[pair] & ~flag);
  }

  /** Returns the first end in a proxy's list, or 0. The other side is at {@code end ^ 1}. */
  public int firstEnd(int proxy) {
    return proxy < firstEnd.length ? firstEnd[proxy] : 0;
  }

  /** Returns the next end in the same list, or 0. An end's pair is {@code end / 2}. */
  public int next(int end) {
    return next[end];
  }

  /**
   * Returns the pair of two proxies, or 0. It walks both lists abreast, so the shorter sets the
   * cost.
   */
  public int find(int a, int b) {
    for (int atA = firstEnd(a), atB = firstEnd(b);
        atA != 0 && atB != 0;
        atA = next[atA], atB = next[atB]) {
      if (proxyAt[atA ^ 1] == b) {
        return atA / 2;
      } else if (proxyAt[atB ^ 1] == a) {
        return atB / 2;
      }
    }
    return 0;
  }

  public int add(int one, int other, Response response) {
    if (free.size == 0 && end == state.length) {
      state = Arrays.copyOf(state, Proxies.capacityFor(end));
      proxyAt = Arrays.copyOf(proxyAt, state.length * 2);
      next = Arrays.copyOf(next, state.length * 2);
      previous = Arrays.copyOf(previous, state.length * 2);
    }
    if (firstEnd.length < proxies.flags.length) {
      firstEnd = Arrays.copyOf(firstEnd, proxies.flags.length);
    }
    int pair = free.size > 0 ? free.pop() : end++;
    boolean oneIsA = proxies.order[one] < proxies.order[other];
    link(pair * 2, oneIsA ? one : other);
    link(pair * 2 + 1, oneIsA ? other : one);
    state[pair] = (byte) ((state[pair] & AWAKE) | (response == Response.BLOCK ? BLOCKS : 0));
    wake(pair);
    count++;
    return pair;
  }

  public void remove(int pair) {
    unlink(pair * 2);
    unlink(pair * 2 + 1);
    state[pair] = (byte) ((state[pair] & AWAKE) | FREE);
    free.add(pair);
    count--;
  }

  public void wake(int pair) {
    if (!is(pair, AWAKE)) {
      set(pair, AWAKE, true);
      awake.add(pair);
    }
  }

  public int awakeCount() {
    return awake.size;
  }

  public int awakeAt(int index) {
    return awake.items[index];
  }

  /** Takes a pair out of the awake list. The last one there takes its index. */
  public void sleepAt(int index) {
    set(awake.items[index], AWAKE, false);
    awake.items[index] = awake.pop();
  }

  /** Has a pair woken when either side next changes. */
  public void wakeOnChange(int pair) {
    proxies.flags[a(pair)] |= ProxyFlags.HAS_SLEEPING_PAIR;
    proxies.flags[b(pair)] |= ProxyFlags.HAS_SLEEPING_PAIR;
  }

  public int count() {
    return count;
  }

  /** Frees the retired proxies that have no overlap left to end. Never call it during a pass. */
  public void releaseRetired() {
    Ints retired = proxies.retired;
    int kept = 0;
    for (int i = 0; i < retired.size; i++) {
      int proxy = retired.items[i];
      for (int at = firstEnd(proxy); at != 0; ) {
        int pair = at / 2;
        at = next(at);
        if (!is(pair, OVERLAPPING)) {
          remove(pair);
        }
      }
      if (firstEnd(proxy) == 0) {
        proxies.release(proxy);
      } else {
        retired.items[kept++] = proxy;
      }
    }
    retired.size = kept;
  }

  /** Returns the highest pair number in use, plus one. */
  public int end() {
    return end;
  }

  private void link(int at, int proxy) {
    int first = firstEnd[proxy];
    proxyAt[at] = proxy;
    next[at] = first;
    previous[at] = 0;
    previous[first] = at; // End 0 is nobody's, and takes the stray write.
    firstEnd[proxy] = at;
  }

  private void unlink(int at) {
    previous[next[at]] = previous[at];
    if (previous[at] == 0) {
      firstEnd[proxyAt[at]] = next[at];
    } else {
      next[previous[at]] = next[at];
    }
  }
}
