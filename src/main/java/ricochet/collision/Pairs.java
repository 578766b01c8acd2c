package ricochet.collision;

import java.util.Arrays;
import ricochet.internal.util.Ints;

/**
 * The lasting pairs of proxies, and what is known of each.
 *
 * <p>Pair n has two ends, 2n for side a and 2n + 1 for side b, and each end is a link in the list
 * of its proxy's pairs. Pair 0 is none. A pair is awake, and tested in each pass, until a pass
 * finds that neither side has changed.
 */
final class Pairs {
  /** Its begin was delivered and its end was not. */
  static final int OVERLAPPING = 1;

  static final int BLOCKS = 1 << 1;

  /** It is no pair any more, and is kept only to be ended. */
  static final int STALE = 1 << 2;

  /** It has had its end in this pass. */
  static final int ENDED = 1 << 3;

  /** It has had a swept hit in this pass. */
  static final int SWEPT = 1 << 6;

  static final int FREE = 1 << 4;

  /** It is in {@link #awake}; this outlives the pair. */
  static final int AWAKE = 1 << 5;

  final Ints awake = new Ints();
  int[] proxyAt = new int[32];
  int[] next = new int[32];
  byte[] state = new byte[16];
  private int[] previous = new int[32];
  private int[] firstEnd = new int[16];
  private final Ints free = new Ints();
  private final Proxies proxies;
  private int end = 1;
  int count;

  Pairs(Proxies proxies) {
    this.proxies = proxies;
  }

  int a(int pair) {
    return proxyAt[pair * 2];
  }

  int b(int pair) {
    return proxyAt[pair * 2 + 1];
  }

  boolean is(int pair, int anyOf) {
    return (state[pair] & anyOf) != 0;
  }

  void set(int pair, int flag, boolean on) {
    state[pair] = (byte) (on ? state[pair] | flag : state[pair] & ~flag);
  }

  /** Returns the first end in a proxy's list, or 0. The other side is at {@code end ^ 1}. */
  int firstEnd(int proxy) {
    return proxy < firstEnd.length ? firstEnd[proxy] : 0;
  }

  /** Returns the pair of two proxies, or 0. It walks the list of the first. */
  int find(int proxy, int other) {
    for (int at = firstEnd(proxy); at != 0; at = next[at]) {
      if (proxyAt[at ^ 1] == other) {
        return at / 2;
      }
    }
    return 0;
  }

  int add(int one, int other, Response response) {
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

  void remove(int pair) {
    unlink(pair * 2);
    unlink(pair * 2 + 1);
    state[pair] = (byte) ((state[pair] & AWAKE) | FREE);
    free.add(pair);
    count--;
  }

  void wake(int pair) {
    if (!is(pair, AWAKE)) {
      set(pair, AWAKE, true);
      awake.add(pair);
    }
  }

  /** Returns the highest pair number in use, plus one. */
  int end() {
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
