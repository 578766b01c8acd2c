package ricochet.collision.internal.broad;

import static ricochet.collision.internal.broad.FatBoxes.MAX_X;
import static ricochet.collision.internal.broad.FatBoxes.MAX_Y;
import static ricochet.collision.internal.broad.FatBoxes.MIN_X;
import static ricochet.collision.internal.broad.FatBoxes.MIN_Y;
import static ricochet.collision.internal.broad.ProxyFlags.BOXED;
import static ricochet.collision.internal.broad.ProxyFlags.CHANGED;
import static ricochet.collision.internal.broad.ProxyFlags.HAS_PATH;
import static ricochet.collision.internal.broad.ProxyFlags.HAS_SLEEPING_PAIR;
import static ricochet.collision.internal.broad.ProxyFlags.IGNORES_ENTITIES;
import static ricochet.collision.internal.broad.ProxyFlags.JUMPED;
import static ricochet.collision.internal.broad.ProxyFlags.LISTED;
import static ricochet.collision.internal.broad.ProxyFlags.LIVE;
import static ricochet.collision.internal.broad.ProxyFlags.NEEDS_REFIT;
import static ricochet.collision.internal.broad.ProxyFlags.ROUND;
import static ricochet.collision.internal.broad.ProxyFlags.SHAPE_STALE;
import static ricochet.collision.internal.broad.ProxyFlags.SPINS;
import static ricochet.collision.internal.broad.ProxyFlags.STOPPED;
import static ricochet.collision.internal.broad.ProxyFlags.TURNED;
import static ricochet.collision.internal.broad.ProxyFlags.TURN_KNOWN;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Response;
import ricochet.ecs.Entity;
import ricochet.internal.util.Ints;
import ricochet.spatial.internal.MoveListener;
import ricochet.spatial.internal.SpaceContext;

/**
 * The colliders of a world as numbered rows of flat arrays, and the lists of those that changed.
 * Row 0 is nobody. A move writes here and reads no object; all other work waits in a list.
 */
public final class Proxies implements MoveListener {
  /** The low bits of {@link #order}, which hold a collider's place on its entity. */
  static final int PLACE_BITS = 20;

  public final CurvedPaths curves = new CurvedPaths(this);
  public final Seams seams;
  final FatBoxes boxes = new FatBoxes();
  final Slabs slabs = new Slabs(this);
  final ShapeCache shapes = new ShapeCache();
  int[] flags = new int[1];
  ColliderComponent[] collider = {};
  Entity[] entity = {};
  FilterData[] filter = {};

  @Nullable HashGrid[] grid = {};

  /** Entity id, then place on the entity: the order of events and of query results. */
  long[] order = new long[1];

  /** The next collider of the same entity. */
  int[] sibling = {};

  /** Four a row: the entity's x and y, and the radii of circles there around and inside it. */
  private double[] circles = {};

  /** Two a row: where the entity was when the last pass ended. */
  double[] start = {};

  /** How many times its room to move has been halved because it is in a crowd. */
  byte[] crowding = {};

  /** Changed in any way since the last pass. */
  Ints changed = new Ints();

  /** Changed, and with a pair that sleeps. */
  final Ints toWake = new Ints();

  /** In need of a new fat box. */
  final Ints toRefit = new Ints();

  /** In need of a search for pairs. */
  final Ints toPair = new Ints();

  /** Their colliders have gone, but their overlaps may not have ended yet. */
  final Ints retired = new Ints();

  /** Changed before the pass that is being delivered. */
  private Ints changedBefore = new Ints();

  private final Ints stopped = new Ints();
  private final Ints free = new Ints();
  int end = 1;

  Proxies(SpaceContext space) {
    seams = new Seams(this, space);
  }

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
    shapes.forget(proxy);
    crowding[proxy] = 0;
    free.add(proxy);
  }

  public boolean is(int proxy, int anyOf) {
    return (flags[proxy] & anyOf) != 0;
  }

  public int flagsOfEither(int a, int b) {
    return flags[a] | flags[b];
  }

  public ColliderComponent collider(int proxy) {
    return collider[proxy];
  }

  public Entity entity(int proxy) {
    return entity[proxy];
  }

  public FilterData filter(int proxy) {
    return filter[proxy];
  }

  /** Returns the key by which events and query results are sorted. */
  public long order(int proxy) {
    return order[proxy];
  }

  /** Returns the next proxy of the same entity, or 0. */
  public int sibling(int proxy) {
    return sibling[proxy];
  }

  public int retiredCount() {
    return retired.size;
  }

  public int retiredAt(int index) {
    return retired.items[index];
  }

  public boolean areRound(int a, int b) {
    return (flags[a] & flags[b] & ROUND) != 0;
  }

  public boolean areLive(int a, int b) {
    return (flags[a] & flags[b] & LIVE) != 0;
  }

  void set(int proxy, int flag, boolean on) {
    flags[proxy] = on ? flags[proxy] | flag : flags[proxy] & ~flag;
  }

  void setPosition(int proxy, double x, double y) {
    circles[circlesAt(proxy)] = x;
    circles[circlesAt(proxy) + 1] = y;
  }

  void setRadii(int proxy, double reach, double core) {
    circles[circlesAt(proxy) + 2] = reach;
    circles[circlesAt(proxy) + 3] = core;
  }

  public double x(int proxy) {
    return circles[circlesAt(proxy)];
  }

  public double y(int proxy) {
    return circles[circlesAt(proxy) + 1];
  }

  public double reach(int proxy) {
    return circles[circlesAt(proxy) + 2];
  }

  /**
   * Returns the radius of a circle inside the shape; minus infinity if there is none to rely on.
   */
  public double core(int proxy) {
    return circles[circlesAt(proxy) + 3];
  }

  /**
   * Returns a side of the shape's box, named as in {@link FatBoxes}, from the entity's position.
   */
  public double side(int proxy, int side) {
    if (is(proxy, BOXED)) {
      return shapes.box[proxy * 4 + side];
    }
    return side < MAX_X ? -reach(proxy) : reach(proxy);
  }

  void setRotation(int proxy, double rotation) {
    flags[proxy] = (flags[proxy] & ~(TURNED | TURN_KNOWN)) | (rotation == 0 ? 0 : TURNED);
    if (rotation != 0) {
      shapes.setRotation(proxy, rotation);
    }
  }

  /** Makes the place where it is the start of its next sweep. */
  void settle(int proxy) {
    start[proxy * 2] = x(proxy);
    start[proxy * 2 + 1] = y(proxy);
    curves.settle(proxy);
  }

  /** Returns how far it has come since its sweep started, along x (0) or y (1). */
  public double travelled(int proxy, int axis) {
    return circles[circlesAt(proxy) + axis] - start[proxy * 2 + axis];
  }

  /** From here on, {@link #restartSweep} can tell a teleport from a move. */
  public void forgetJump(int proxy) {
    set(proxy, JUMPED, false);
  }

  /** Starts its sweep again from a point, unless it has been teleported. */
  public void restartSweep(int proxy, double x, double y) {
    if (!is(proxy, JUMPED)) {
      start[proxy * 2] = x;
      start[proxy * 2 + 1] = y;
    }
  }

  /** Ends its sweep for the rest of this pass. */
  public void stopSweep(int proxy) {
    enlist(proxy, STOPPED, stopped);
  }

  /** From here on, a proxy marked as changed is one that a handler has changed. */
  public void beforeDelivery() {
    Ints before = changed;
    for (int i = 0; i < before.size; i++) {
      flags[before.items[i]] &= ~CHANGED;
    }
    changedBefore.clear();
    changed = changedBefore;
    changedBefore = before;
  }

  /** Starts every sweep afresh. */
  public void afterPass() {
    settleAll(changedBefore);
    settleAll(changed);
    while (stopped.size > 0) {
      set(stopped.pop(), STOPPED, false);
    }
  }

  /** Has its pairs tested in the next pass. */
  public void touch(int proxy) {
    int old = flags[proxy];
    if ((old & CHANGED) == 0) {
      flags[proxy] = (old | CHANGED) & ~HAS_SLEEPING_PAIR;
      changed.add(proxy);
      if ((old & HAS_SLEEPING_PAIR) != 0) {
        toWake.add(proxy);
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
    flags[proxy] |= SHAPE_STALE;
    touch(proxy);
    enlist(proxy, NEEDS_REFIT, toRefit);
  }

  /** Returns how two live proxies meet. */
  public Response response(int a, int b) {
    if (order[a] >>> PLACE_BITS == order[b] >>> PLACE_BITS) {
      return Response.IGNORE;
    }
    if (((flags[a] | flags[b]) & HAS_PATH) != 0 && curves.areKin(a, b)) {
      return Response.IGNORE;
    }
    boolean vetoed =
        ((flags[a] | flags[b]) & IGNORES_ENTITIES) != 0
            && (collider[a].ignored().contains(entity[b])
                || collider[b].ignored().contains(entity[a]));
    return vetoed ? Response.IGNORE : filter[a].resolve(filter[b]);
  }

  /** Says whether its fat box would hold it if its entity were at (x, y). */
  public boolean isInFatBox(int proxy, double x, double y) {
    return boxes.holds(
        proxy,
        x + side(proxy, MIN_X),
        y + side(proxy, MIN_Y),
        x + side(proxy, MAX_X),
        y + side(proxy, MAX_Y));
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
      if (!isInFatBox(proxy, x, y)) {
        enlist(proxy, NEEDS_REFIT, toRefit);
      }
    }
  }

  @Override
  public void turned(int key, double rotation) {
    for (int proxy = key; proxy != 0; proxy = sibling[proxy]) {
      setRotation(proxy, rotation);
      if (is(proxy, SPINS | HAS_PATH)) {
        touch(proxy);
      }
      if (!is(proxy, SPINS | ROUND)) {
        // A turn before its first fit only sets it up, as for a tilted wall. A thin shape is
        // refitted at every turn, which costs less than pairing it with all in its circle.
        set(proxy, SPINS, grid[proxy] != null && !is(proxy, ProxyFlags.THIN));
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

  @Override
  public void pastShifted(int key, double dx, double dy) {
    for (int proxy = key; proxy != 0; proxy = sibling[proxy]) {
      start[proxy * 2] += dx;
      start[proxy * 2 + 1] += dy;
      curves.shift(proxy, dx, dy);
      touch(proxy);
      enlist(proxy, NEEDS_REFIT, toRefit);
    }
  }

  @Override
  public void relinked(int key) {
    for (int proxy = key; proxy != 0; proxy = sibling[proxy]) {
      curves.choose(proxy);
      seams.choose(proxy);
      invalidate(proxy);
    }
  }

  private void settleAll(Ints moved) {
    for (int i = 0; i < moved.size; i++) {
      settle(moved.items[i]);
    }
  }

  /** Keeps each row in one cache line, as {@link FatBoxes#row} does. */
  private static int circlesAt(int proxy) {
    return proxy * 4 + 2;
  }

  private void grow(int capacity) {
    boxes.grow(capacity);
    flags = Arrays.copyOf(flags, capacity);
    collider = Arrays.copyOf(collider, capacity);
    entity = Arrays.copyOf(entity, capacity);
    filter = Arrays.copyOf(filter, capacity);

    grid = Arrays.copyOf(grid, capacity);
    order = Arrays.copyOf(order, capacity);
    sibling = Arrays.copyOf(sibling, capacity);
    circles = Arrays.copyOf(circles, circlesAt(capacity));
    start = Arrays.copyOf(start, capacity * 2);

    crowding = Arrays.copyOf(crowding, capacity);
  }
}
