package ricochet.collision;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.spatial.internal.MoveListener;

/**
 * The colliders of a world as numbered rows of flat arrays, and the lists of those that changed.
 * Row 0 is nobody. A move writes here and reads no object; all other work waits in a list.
 */
final class Proxies implements MoveListener {
  /** Enabled, on an active entity, and so in a grid once refitted. */
  static final int LIVE = 1;

  /** A plain circle on its entity's position: {@link #ball} is all there is to it. */
  static final int ROUND = 1 << 1;

  static final int CONTINUOUS = 1 << 2;
  static final int VETOES = 1 << 3;

  /** It has turned in play, so its box allows for any rotation. */
  static final int SPINS = 1 << 4;

  /** Its local box and reach are out of date. */
  static final int MISSHAPEN = 1 << 5;

  /** The cosine and sine in {@link #turn} are right. */
  static final int TURN_KNOWN = 1 << 6;

  /** One of its pairs sleeps, and must be woken when it changes. */
  static final int HAS_SLEEPER = 1 << 7;

  /** Removed or destroyed; the row is freed when its overlaps have ended. */
  static final int RETIRED = 1 << 8;

  /** A sweep of this pass has ended at a block that no handler answered. */
  static final int STOPPED = 1 << 9;

  /** It was teleported since a sweep last asked. */
  static final int JUMPED = 1 << 13;

  /** It has no offset, scale or one-way rule: {@link #shape} and its rotation say it all. */
  static final int PLAIN = 1 << 14;

  /** It has a rotation in {@link #turn}. */
  static final int TURNED = 1 << 15;

  /** Its fat box has room to move in. */
  static final int ROOMY = 1 << 16;

  // Each says that the row is in a list, and outlives the row's collider.
  static final int CHANGED = 1 << 10;
  static final int UNFIT = 1 << 11;
  static final int UNPAIRED = 1 << 12;
  private static final int LISTED = CHANGED | UNFIT | UNPAIRED;

  /** The low bits of {@link #order}, which hold a collider's place on its entity. */
  static final int PLACE_BITS = 20;

  final FatBoxes boxes = new FatBoxes();
  int[] flags = new int[1];
  ColliderComponent[] collider = {};
  Entity[] entity = {};
  Profile[] profile = {};
  Shape[] shape = {};
  @Nullable Grid[] grid = {};

  /** Entity id, then place on the entity: the order of events and of query results. */
  long[] order = new long[1];

  /** The next collider of the same entity. */
  int[] sibling = {};

  /** Four a row: the entity's x and y, and the radii of circles there around and inside it. */
  double[] ball = {};

  /** Two a row: where the entity was when the last pass ended. */
  double[] start = {};

  /** Four a row: the shape's box relative to the entity's position. */
  float[] local = {};

  /** Three a row: the rotation, its cosine and its sine. It grows only for what is rotated. */
  double[] turn = {};

  /** How many times its room to move has been halved because it is in a crowd. */
  byte[] caution = {};

  /** Changed in any way since the last pass. */
  Ints changed = new Ints();

  /** Changed, and with a pair that sleeps. */
  final Ints wakers = new Ints();

  /** In need of a new fat box. */
  final Ints unfit = new Ints();

  /** In need of a search for pairs. */
  final Ints unpaired = new Ints();

  private final Ints free = new Ints();
  int end = 1;

  int allocate() {
    if (free.size > 0) {
      return free.pop();
    }
    if (end >= flags.length) {
      grow(end + end / 4 + 16);
    }
    return end++;
  }

  @SuppressWarnings("NullAway") // A free row is never read; this lets go of its objects.
  void release(int proxy) {
    flags[proxy] &= LISTED;
    collider[proxy] = null;
    entity[proxy] = null;
    shape[proxy] = null;
    caution[proxy] = 0;
    free.add(proxy);
  }

  boolean is(int proxy, int anyOf) {
    return (flags[proxy] & anyOf) != 0;
  }

  boolean areLive(int a, int b) {
    return (flags[a] & flags[b] & LIVE) != 0;
  }

  void set(int proxy, int flag, boolean on) {
    flags[proxy] = on ? flags[proxy] | flag : flags[proxy] & ~flag;
  }

  double x(int proxy) {
    return ball[proxy * 4];
  }

  double y(int proxy) {
    return ball[proxy * 4 + 1];
  }

  double reach(int proxy) {
    return ball[proxy * 4 + 2];
  }

  /**
   * Returns the radius of a circle inside the shape; minus infinity if there is none to rely on.
   */
  double core(int proxy) {
    return ball[proxy * 4 + 3];
  }

  void setRotation(int proxy, double rotation) {
    flags[proxy] = (flags[proxy] & ~(TURNED | TURN_KNOWN)) | (rotation == 0 ? 0 : TURNED);
    if (rotation != 0) {
      if (proxy * 3 >= turn.length) {
        turn = Arrays.copyOf(turn, flags.length * 3);
      }
      turn[proxy * 3] = rotation;
    }
  }

  /** Makes the place where it is the start of its next sweep. */
  void settle(int proxy) {
    start[proxy * 2] = x(proxy);
    start[proxy * 2 + 1] = y(proxy);
  }

  /** Has its pairs tested in the next pass. */
  void touch(int proxy) {
    int old = flags[proxy];
    if ((old & CHANGED) == 0) {
      flags[proxy] = (old | CHANGED) & ~HAS_SLEEPER;
      changed.add(proxy);
      if ((old & HAS_SLEEPER) != 0) {
        wakers.add(proxy);
      }
    }
  }

  void enlist(int proxy, int flag, Ints list) {
    if (!is(proxy, flag)) {
      flags[proxy] |= flag;
      list.add(proxy);
    }
  }

  /** Has everything about it worked out again. */
  void invalidate(int proxy) {
    flags[proxy] |= MISSHAPEN;
    touch(proxy);
    enlist(proxy, UNFIT, unfit);
  }

  /** Returns how two live proxies meet. */
  Response response(int a, int b) {
    if (order[a] >>> PLACE_BITS == order[b] >>> PLACE_BITS) {
      return Response.IGNORE;
    }
    boolean vetoed =
        ((flags[a] | flags[b]) & VETOES) != 0
            && (collider[a].vetoes(entity[b]) || collider[b].vetoes(entity[a]));
    return vetoed ? Response.IGNORE : profile[a].resolve(profile[b]);
  }

  @Override
  public void moved(int key, double x, double y, boolean jump) {
    for (int proxy = key; proxy != 0; proxy = sibling[proxy]) {
      ball[proxy * 4] = x;
      ball[proxy * 4 + 1] = y;
      if (jump) {
        settle(proxy);
        flags[proxy] |= JUMPED;
      }
      touch(proxy);
      int at = proxy * 4;
      if (!boxes.holds(
          proxy, x + local[at], y + local[at + 1], x + local[at + 2], y + local[at + 3])) {
        enlist(proxy, UNFIT, unfit);
      }
    }
  }

  @Override
  public void turned(int key, double rotation) {
    for (int proxy = key; proxy != 0; proxy = sibling[proxy]) {
      setRotation(proxy, rotation);
      if (is(proxy, SPINS)) {
        touch(proxy);
      } else if (!is(proxy, ROUND)) {
        // A turn before its first fit only sets it up, as for a tilted wall.
        set(proxy, SPINS, grid[proxy] != null);
        invalidate(proxy);
      }
    }
  }

  @Override
  public void scaled(int key) {
    for (int proxy = key; proxy != 0; proxy = sibling[proxy]) {
      invalidate(proxy);
    }
  }

  private void grow(int capacity) {
    boxes.grow(capacity);
    flags = Arrays.copyOf(flags, capacity);
    collider = Arrays.copyOf(collider, capacity);
    entity = Arrays.copyOf(entity, capacity);
    profile = Arrays.copyOf(profile, capacity);
    shape = Arrays.copyOf(shape, capacity);
    grid = Arrays.copyOf(grid, capacity);
    order = Arrays.copyOf(order, capacity);
    sibling = Arrays.copyOf(sibling, capacity);
    ball = Arrays.copyOf(ball, capacity * 4);
    start = Arrays.copyOf(start, capacity * 2);
    local = Arrays.copyOf(local, capacity * 4);
    caution = Arrays.copyOf(caution, capacity);
  }
}
