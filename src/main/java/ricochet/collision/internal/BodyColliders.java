package ricochet.collision.internal;

import static ricochet.collision.internal.broad.FatBoxes.MAX_X;
import static ricochet.collision.internal.broad.FatBoxes.MAX_Y;
import static ricochet.collision.internal.broad.FatBoxes.MIN_X;
import static ricochet.collision.internal.broad.FatBoxes.MIN_Y;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Response;
import ricochet.collision.internal.broad.Branchless;
import ricochet.collision.internal.broad.BroadPhase;
import ricochet.collision.internal.broad.ColliderRegistry;
import ricochet.collision.internal.broad.PairCache;
import ricochet.collision.internal.broad.Proxies;
import ricochet.collision.internal.broad.ProxyFlags;
import ricochet.collision.internal.broad.ProxyGeometry;
import ricochet.collision.internal.pass.CollisionPass;
import ricochet.collision.internal.pass.ContactDispatcher;
import ricochet.ecs.Entity;
import ricochet.geometry.internal.ContactResult;
import ricochet.geometry.internal.Placed;
import ricochet.internal.util.Ints;

/**
 * A world's colliders as the solver of arcade bodies sees them, by proxy number. The solver runs at
 * the start of the pass and raises its bodies' hits itself; the pass then leaves those pairs out.
 *
 * <p>Pairs and searches go by fat boxes, which depend on when the game last made a query. So what
 * the solver does with them must depend on neither their order nor their excess.
 */
public final class BodyColliders {
  /** Shapes this many pixels apart touch. It is less than the rounding of a fat box. */
  public static final double FLUSH = 1e-9;

  private final ColliderRegistry registry;
  private final Proxies proxies;
  private final PairCache pairs;
  private final BroadPhase broadPhase;
  private final ProxyGeometry geometry;
  private final ContactDispatcher dispatcher;
  private final CollisionPass pass;
  private final Ints claimed = new Ints();
  private final Ints unused = new Ints();

  private @Nullable Runnable solver;
  private IntPredicate rests = body -> false;

  /** By proxy: the number of its body, or 0. */
  private int[] bodyOf = new int[16];

  /** By pair: its {@link #key} when the solver said that it holds it. */
  private long[] held = {};

  /** By proxy: how often the solver has let go of one of its pairs. */
  private int[] released = new int[16];

  BodyColliders(
      ColliderRegistry registry,
      PairCache pairs,
      BroadPhase broadPhase,
      ContactDispatcher dispatcher,
      CollisionPass pass) {
    this.registry = registry;
    this.pairs = pairs;
    this.broadPhase = broadPhase;
    this.dispatcher = dispatcher;
    this.pass = pass;
    proxies = registry.proxies;
    geometry = new ProxyGeometry(proxies);
  }

  /** Has a solver run first in every pass. It says which bodies rest, by number. */
  public void install(Runnable solver, IntPredicate rests) {
    this.rests = rests;
    this.solver = solver;
    pass.setSolver(solver, proxy -> bodyOf(proxy) != 0);
  }

  public @Nullable Runnable solver() {
    return solver;
  }

  /** Says whether a collider was a body's in the last step. */
  public boolean isBody(ColliderComponent collider) {
    return bodyOf(CollisionAccess.GET.proxy(collider)) != 0;
  }

  public boolean isResting(ColliderComponent collider) {
    return isBody(collider) && rests.test(bodyOf(CollisionAccess.GET.proxy(collider)));
  }

  /** Forgets which colliders are bodies'. */
  public void releaseAll() {
    while (claimed.size > 0) {
      bodyOf[claimed.pop()] = 0;
    }
  }

  /** Gives an entity's colliders to a body, numbered from 1, and returns the first, or 0. */
  public int claim(Entity entity, int body) {
    int first = registry.first(entity);
    for (int proxy = first; proxy != 0; proxy = proxies.sibling(proxy)) {
      if (proxy >= bodyOf.length) {
        bodyOf = Arrays.copyOf(bodyOf, proxy * 2);
        released = Arrays.copyOf(released, proxy * 2);
      }
      bodyOf[proxy] = body;
      claimed.add(proxy);
    }
    return first;
  }

  public int bodyOf(int proxy) {
    return proxy < bodyOf.length ? bodyOf[proxy] : 0;
  }

  /** Returns the proxy of an entity's first collider, or 0. */
  public int first(Entity entity) {
    return registry.first(entity);
  }

  /** Returns the next proxy of the same entity, or 0. */
  public int next(int proxy) {
    return proxies.sibling(proxy);
  }

  public ColliderComponent collider(int proxy) {
    return proxies.collider(proxy);
  }

  /** Returns the key by which events are sorted. */
  public long order(int proxy) {
    return proxies.order(proxy);
  }

  public boolean block(int a, int b) {
    return proxies.areLive(a, b) && proxies.response(a, b) == Response.BLOCK;
  }

  /** Says whether it has moved or changed in any way since the last pass. */
  public boolean hasChanged(int proxy) {
    return proxies.is(proxy, ProxyFlags.CHANGED);
  }

  public boolean isContinuous(int proxy) {
    return proxies.is(proxy, ProxyFlags.CONTINUOUS);
  }

  /** Returns the radius of a plain circle on its entity's position; 0 for any other shape. */
  public double radius(int proxy) {
    return proxies.is(proxy, ProxyFlags.ROUND) ? proxies.reach(proxy) : 0;
  }

  /** Returns how far it has come since the last pass, along x (0) or y (1). */
  public double travelled(int proxy, int axis) {
    return proxies.travelled(proxy, axis);
  }

  /** Has its pairs listed by the next {@link #findPairs}, even if it does not move. */
  public void wake(int proxy) {
    proxies.touch(proxy);
  }

  /** Brings shapes and fat boxes up to date. */
  public void refit() {
    broadPhase.refit();
  }

  /** Says where the straight path that its entity is on began. */
  public void startPathAt(int proxy, double x, double y) {
    proxies.forgetJump(proxy);
    proxies.restartSweep(proxy, x, y);
    broadPhase.searchAround(proxy, unused);
  }

  public SurfaceMotion newSurface() {
    return new SurfaceMotion(proxies);
  }

  /** Gives the geometry that it would have if its entity were at (x, y). */
  public Placed place(int proxy, double x, double y, Placed out) {
    geometry.place(proxy, out);
    out.moveTo(x + (out.x() - proxies.x(proxy)), y + (out.y() - proxies.y(proxy)));
    out.trail(0, 0);
    return out;
  }

  /** Returns how far b is from a along x (0) or y (1), the short way if either is seamless. */
  public double shortWay(int a, int b, int axis, double apart) {
    return proxies.seams.areUsed()
        ? apart + proxies.seams.nearestShift(a, b, axis, apart, 0)
        : apart;
  }

  /** Moves b's geometry across the edges of the bounds, if it is nearer to a's there. */
  public void bringNear(int a, Placed own, int b, Placed other) {
    if (proxies.seams.areUsed()) {
      other.moveTo(
          other.x() + shift(a, b, 0, own.minX(), own.maxX(), other.minX(), other.maxX()),
          other.y() + shift(a, b, 1, own.minY(), own.maxY(), other.minY(), other.maxY()));
    }
  }

  private double shift(int a, int b, int axis, double minA, double maxA, double minB, double maxB) {
    double apart = (minB + maxB - minA - maxA) / 2;
    return proxies.seams.nearestShift(a, b, axis, apart, maxA - minA + maxB - minB);
  }

  /** Says whether the pairs would still hold all that it meets if its entity were at (x, y). */
  public boolean isCovered(int proxy, double x, double y) {
    return proxies.isInFatBox(proxy, x, y);
  }

  /** Finds what may block it while its entity goes from (x, y) by (dx, dy). */
  public void search(int proxy, double x, double y, double dx, double dy, Ints out) {
    broadPhase.refit();
    broadPhase.searchBlockers(
        proxy,
        true,
        x + proxies.side(proxy, MIN_X) + Math.min(dx, 0),
        y + proxies.side(proxy, MIN_Y) + Math.min(dy, 0),
        x + proxies.side(proxy, MAX_X) + Math.max(dx, 0),
        y + proxies.side(proxy, MAX_Y) + Math.max(dy, 0),
        out);
  }

  /**
   * Lists the blocking pairs of which a side has changed, two proxies each: a body's and a solid's
   * in {@code withSolids}, and in {@code withBodies} two bodies' whose outer circles meet, the
   * older first, and then their pair. That leaves out the pairs that the solver holds.
   */
  public void findPairs(Ints withSolids, Ints withBodies) {
    pass.updatePairs();
    if (held.length < pairs.end()) {
      held = Arrays.copyOf(held, 2 * pairs.end());
    }
    withSolids.clear();
    withBodies.clear();
    for (int at = 0, count = pairs.awakeCount(); at < count; at++) {
      int pair = pairs.awakeAt(at);
      int kind = pairs.state(pair) & (PairCache.BLOCKS | PairCache.FREE | PairCache.STALE);
      if (kind != PairCache.BLOCKS) {
        continue;
      }
      int a = pairs.a(pair);
      int b = pairs.b(pair);
      boolean aIsBody = bodyOf(a) != 0;
      if (aIsBody != (bodyOf(b) != 0)) {
        withSolids.add(aIsBody ? a : b);
        withSolids.add(aIsBody ? b : a);
      } else if (aIsBody) {
        double x = shortWay(a, b, 0, proxies.x(b) - proxies.x(a));
        double y = shortWay(a, b, 1, proxies.y(b) - proxies.y(a));
        double reach = proxies.reach(a) + proxies.reach(b) + FLUSH;
        int meets = Branchless.isNotNegative(reach * reach - x * x - y * y);
        if ((meets & Long.signum(held[pair] ^ key(a, b))) != 0) { // Seldom, so it is predicted.
          withBodies.add(a);
          withBodies.add(b);
          withBodies.add(pair);
        }
      }
    }
  }

  /** Says that the solver has a lasting contact for a pair, which need not be listed again. */
  public void hold(int pair, int a, int b) {
    held[pair] = key(a, b);
  }

  /** Says that the contact of two bodies' proxies has ended. */
  public void release(int a, int b) {
    released[a]++;
    released[b]++;
  }

  /** Changes when either the pair's number is reused or its contact may have ended. */
  private long key(int a, int b) {
    return ((long) released[a] << 48) + ((long) a << 24) + b;
  }

  /** Says whether a hit of these two would run any of the game's code. */
  public boolean isHandled(int a, int b) {
    return dispatcher.hasHitHandler(a, b);
  }

  /**
   * Delivers a hit, and says whether a handler vetoed it. The normal points from a to b, and is
   * left as it was.
   */
  public boolean hit(int a, int b, ContactResult touch, double time, double speed) {
    if (proxies.order(a) < proxies.order(b)) {
      return dispatcher.hit(a, b, touch, time, speed);
    }
    flip(touch);
    boolean vetoed = dispatcher.hit(b, a, touch, time, speed);
    flip(touch);
    return vetoed;
  }

  private static void flip(ContactResult touch) {
    touch.nx = 0 - touch.nx;
    touch.ny = 0 - touch.ny;
  }
}
