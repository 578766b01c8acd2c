package ricochet.collision;

import static ricochet.collision.FatBoxes.MAX_X;
import static ricochet.collision.FatBoxes.MAX_Y;
import static ricochet.collision.FatBoxes.MIN_X;
import static ricochet.collision.FatBoxes.MIN_Y;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entity;
import ricochet.internal.util.Ints;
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

  /** It has no offset, scale or one-way rule: its shape and its rotation say it all. */
  static final int PLAIN = 1 << 2;

  /** It has a box in {@link #forms}; the box of any other is the one around its ball. */
  static final int BOXED = 1 << 3;

  /** It has a rotation in {@link #forms}. */
  static final int TURNED = 1 << 4;

  /** The cosine and sine of that rotation are known. */
  static final int TURN_KNOWN = 1 << 5;

  /** It has turned in play, so its box allows for any rotation. */
  static final int SPINS = 1 << 6;

  /** Its box, its two circles and the flags above are out of date. */
  static final int MISSHAPEN = 1 << 7;

  static final int CONTINUOUS = 1 << 8;
  static final int VETOES = 1 << 9;

  /** Its fat box has room to move in. */
  static final int ROOMY = 1 << 10;

  /** One of its pairs sleeps, and must be woken when it changes. */
  static final int HAS_SLEEPER = 1 << 11;

  /** Removed or destroyed; the row is freed when its overlaps have ended. */
  static final int RETIRED = 1 << 12;

  /** A sweep of this pass has ended at a block that no handler answered. */
  static final int STOPPED = 1 << 13;

  /** It was teleported since a sweep last asked. */
  static final int JUMPED = 1 << 14;

  // Each says that the row is in a list, and outlives the row's collider.
  static final int CHANGED = 1 << 15;
  static final int UNFIT = 1 << 16;
  static final int UNPAIRED = 1 << 17;
  private static final int LISTED = CHANGED | UNFIT | UNPAIRED;

  /** The low bits of {@link #order}, which hold a collider's place on its entity. */
  static final int PLACE_BITS = 20;

  final FatBoxes boxes = new FatBoxes();
  final Forms forms = new Forms();
  int[] flags = new int[1];
  ColliderComponent[] collider = {};
  Entity[] entity = {};
  Profile[] profile = {};

  @Nullable Grid[] grid = {};

  /** Entity id, then place on the entity: the order of events and of query results. */
  long[] order = new long[1];

  /** The next collider of the same entity. */
  int[] sibling = {};

  /** Four a row: the entity's x and y, and the radii of circles there around and inside it. */
  private double[] ball = {};

  /** Two a row: where the entity was when the last pass ended. */
  double[] start = {};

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

  /** Grows by only a quarter: the slack counts towards the memory of every actor. */
  static int capacityFor(int proxy) {
    return proxy + proxy / 4 + 16;
  }

  int allocate() {
    if (free.size > 0) {
      return free.pop();
    }
    if (end >= flags.length) {
      grow(capacityFor(end));
    }
    return end++;
  }

  @SuppressWarnings("NullAway") // A free row is never read; this lets go of its objects.
  void release(int proxy) {
    flags[proxy] &= LISTED;
    collider[proxy] = null;
    entity[proxy] = null;
    forms.forget(proxy);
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

  void setPosition(int proxy, double x, double y) {
    ball[ballAt(proxy)] = x;
    ball[ballAt(proxy) + 1] = y;
  }

  void setRadii(int proxy, double reach, double core) {
    ball[ballAt(proxy) + 2] = reach;
    ball[ballAt(proxy) + 3] = core;
  }

  double x(int proxy) {
    return ball[ballAt(proxy)];
  }

  double y(int proxy) {
    return ball[ballAt(proxy) + 1];
  }

  double reach(int proxy) {
    return ball[ballAt(proxy) + 2];
  }

  /**
   * Returns the radius of a circle inside the shape; minus infinity if there is none to rely on.
   */
  double core(int proxy) {
    return ball[ballAt(proxy) + 3];
  }

  /**
   * Returns a side of the shape's box, named as in {@link FatBoxes}, from the entity's position.
   */
  double side(int proxy, int side) {
    if (is(proxy, BOXED)) {
      return forms.box[proxy * 4 + side];
    }
    return side < MAX_X ? -reach(proxy) : reach(proxy);
  }

  void setRotation(int proxy, double rotation) {
    flags[proxy] = (flags[proxy] & ~(TURNED | TURN_KNOWN)) | (rotation == 0 ? 0 : TURNED);
    if (rotation != 0) {
      forms.setRotation(proxy, rotation);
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
      setPosition(proxy, x, y);
      if (jump) {
        settle(proxy);
        flags[proxy] |= JUMPED;
      }
      touch(proxy);
      if (!boxes.holds(
          proxy,
          x + side(proxy, MIN_X),
          y + side(proxy, MIN_Y),
          x + side(proxy, MAX_X),
          y + side(proxy, MAX_Y))) {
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

  /** Keeps each row in one cache line, as {@link FatBoxes#row} does. */
  private static int ballAt(int proxy) {
    return proxy * 4 + 2;
  }

  private void grow(int capacity) {
    boxes.grow(capacity);
    flags = Arrays.copyOf(flags, capacity);
    collider = Arrays.copyOf(collider, capacity);
    entity = Arrays.copyOf(entity, capacity);
    profile = Arrays.copyOf(profile, capacity);

    grid = Arrays.copyOf(grid, capacity);
    order = Arrays.copyOf(order, capacity);
    sibling = Arrays.copyOf(sibling, capacity);
    ball = Arrays.copyOf(ball, ballAt(capacity));
    start = Arrays.copyOf(start, capacity * 2);

    caution = Arrays.copyOf(caution, capacity);
  }
}
