package ricochet.collision.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.collision.CollisionEvent;
import ricochet.collision.Collisions;
import ricochet.collision.Response;
import ricochet.collision.internal.broad.BroadPhase;
import ricochet.collision.internal.broad.ColliderRegistry;
import ricochet.collision.internal.broad.PairCache;
import ricochet.collision.internal.broad.Proxies;
import ricochet.collision.internal.broad.ProxyGeometry;
import ricochet.collision.internal.broad.Seams;
import ricochet.collision.internal.pass.CollisionPass;
import ricochet.collision.internal.pass.ContactDispatcher;
import ricochet.collision.internal.pass.ProxyNarrowPhase;
import ricochet.collision.internal.query.CastQueries;
import ricochet.collision.internal.query.Explainer;
import ricochet.collision.internal.query.OverlapQueries;
import ricochet.collision.internal.query.QueryFilter;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.Stage;
import ricochet.geometry.Bounds;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.ContactResult;
import ricochet.geometry.internal.NarrowPhase;
import ricochet.geometry.internal.Placed;
import ricochet.spatial.Transform;
import ricochet.spatial.internal.Frame;
import ricochet.spatial.internal.SpaceContext;
import ricochet.spatial.internal.SpatialAccess;

/**
 * One world's collision machinery, wired together, and what the engine's other layers ask of it. A
 * collider passed here must be on a living entity of that world, unless a method says otherwise.
 */
public final class CollisionWorld {
  public final ColliderRegistry registry;
  public final ContactDispatcher dispatcher;
  public final QueryFilter queryFilter;
  public final OverlapQueries overlapQueries;
  public final CastQueries castQueries;
  public final Explainer explainer;
  public final BodyColliders bodyColliders;
  private final SpaceContext space;
  private final Proxies proxies;
  private final PairCache pairs;
  private final BroadPhase broadPhase;
  private final ProxyNarrowPhase narrowPhase;
  private final CollisionPass pass;

  private CollisionWorld(World world) {
    space = SpaceContext.of(world);
    registry = new ColliderRegistry(world);
    proxies = registry.proxies;
    pairs = new PairCache(proxies);
    narrowPhase = new ProxyNarrowPhase(proxies);
    dispatcher = new ContactDispatcher(world, proxies);
    broadPhase = new BroadPhase(proxies, narrowPhase.geometry);
    pass = new CollisionPass(world, proxies, pairs, broadPhase, narrowPhase, dispatcher);
    bodyColliders = new BodyColliders(registry, pairs, broadPhase, dispatcher, pass);
    queryFilter = new QueryFilter(registry);
    overlapQueries = new OverlapQueries(registry, broadPhase, narrowPhase, queryFilter);
    castQueries = new CastQueries(proxies, broadPhase, narrowPhase, queryFilter);
    explainer = new Explainer(world, registry, narrowPhase);
    EcsAccess.GET.addStage(world, Stage.COLLISION, pass::run);
    EcsAccess.GET.addStage(world, Stage.BEFORE_TEARDOWN, pass::beforeTeardown);
    EcsAccess.GET.addStage(world, Stage.END, pass::afterStep);
  }

  /** Gives a world its collision pass and queries. It must have its space, and no entity yet. */
  public static CollisionWorld install(World world) {
    CollisionWorld parts = world.provide(CollisionWorld.class, new CollisionWorld(world));
    world.provide(Collisions.class, CollisionAccess.GET.collisions(parts));
    return parts;
  }

  public static CollisionWorld of(World world) {
    return world.service(CollisionWorld.class);
  }

  /** Applies a channels file; throws and changes nothing if a collider has a name that it lacks. */
  public void setChannels(@Nullable Channels channels) {
    registry.use(channels);
  }

  /** Throws if a collider, in the world or not, has a channel name that the loaded file lacks. */
  public void checkNames(ColliderComponent collider) {
    registry.check(collider);
  }

  /** Delivers an event, which may be a mock, as the pass would; throws what a handler threw. */
  public void deliver(CollisionEvent event) {
    dispatcher.deliver(event);
  }

  public int colliderCount() {
    return registry.count();
  }

  /** Returns how many pairs are near enough to be kept. */
  public int pairCount() {
    return pairs.count();
  }

  /** Returns the channels that a table or filter asks for but no collider has been on. */
  public List<String> unusedChannels() {
    return registry.filters.unused();
  }

  /** Returns a live view of the channels that have been named. */
  public Set<String> channelNames() {
    return registry.filters.names();
  }

  public void setTracer(@Nullable Tracer tracer) {
    dispatcher.setTracer(tracer);
  }

  /** Names the one who hears of colliders' moves, or nobody. */
  public void traceMoves(TracedMoves.@Nullable Listener listener) {
    space.listen(listener == null ? proxies : new TracedMoves(proxies, listener));
  }

  /** Copies the settings of a collider, which may have left the world. */
  public ColliderSettings settings(ColliderComponent collider) {
    int proxy = proxy(collider);
    boolean body = proxy != 0 && bodyColliders.isBody(collider);
    return new ColliderSettings(
        collider.channel(),
        collider.responses(),
        proxy == 0 ? null : proxies.filter(proxy),
        collider.ignored(),
        proxy == 0 ? List.of() : carriers(proxies.entity(proxy)),
        proxy != 0 && proxies.areLive(proxy, proxy),
        collider.isContinuous(),
        collider.isOneWay(),
        body,
        body && bodyColliders.isResting(collider));
  }

  private static List<Entity> carriers(Entity entity) {
    Frame own = SpatialAccess.GET.knownFrame(entity.get(Transform.class));
    if (own == null) {
      return List.of();
    }
    List<Entity> carriers = new ArrayList<>();
    for (Frame above = own.parent(); above != null; above = above.parent()) {
      if (own.shuns(above.entity())) {
        carriers.add(above.entity());
      }
    }
    return carriers;
  }

  /** Places a collider whatever its state: disabled, destroyed, or in no world. */
  public static Placed placeAnew(ColliderComponent collider) {
    return ProxyGeometry.placeAnew(collider);
  }

  /** Returns the overlay's tracer, or null while the overlay is off. */
  public @Nullable Tracer tracer() {
    return dispatcher.tracer();
  }

  /** Returns the enabled colliders that may meet an area, in id order, without tracing. */
  public List<ColliderComponent> near(Bounds area) {
    return overlapQueries.near(area.left(), area.top(), area.right(), area.bottom());
  }

  /** Returns the strongest response that a collider has with anything; if it has left, ignore. */
  public Response strongestResponse(ColliderComponent collider) {
    int proxy = proxy(collider);
    return proxy == 0 ? Response.IGNORE : proxies.filter(proxy).strongest();
  }

  /** Gives the geometry that is tested now for a collider. */
  public void place(ColliderComponent collider, Placed out) {
    narrowPhase.geometry.place(proxy(collider), out);
  }

  /** Gives {@code each} the geometry of a seamless collider's copies across the edges. */
  public void forEachCopy(ColliderComponent collider, Consumer<Placed> each) {
    int proxy = proxy(collider);
    for (int image = 1; image < Seams.IMAGES; image++) {
      if (proxies.seams.has(proxy, image)) {
        each.accept(narrowPhase.across.place(proxy, image));
      }
    }
  }

  /** Returns how far a collider has come since the last pass, or since it last jumped. */
  public Vec2 travelled(ColliderComponent collider) {
    int proxy = proxy(collider);
    return Vec2.of(proxies.travelled(proxy, 0), proxies.travelled(proxy, 1));
  }

  public NarrowPhase narrow() {
    return narrowPhase.narrow;
  }

  /** Fills {@code out} with the colliders near a box that block the mover, in id order. */
  public void blockers(
      ColliderComponent mover,
      double minX,
      double minY,
      double maxX,
      double maxY,
      List<ColliderComponent> out) {
    overlapQueries.blockers(proxy(mover), true, minX, minY, maxX, maxY, out);
  }

  /** Does the same for what lies within a margin of a shape, less the {@link #setMover} bodies. */
  public void blockersButMovers(
      ColliderComponent mover, Placed shape, double margin, List<ColliderComponent> out) {
    overlapQueries.blockers(
        proxy(mover),
        false,
        shape.minX() - margin,
        shape.minY() - margin,
        shape.maxX() + margin,
        shape.maxY() + margin,
        out);
  }

  /** Says whether a collider, which may have left the world, is a character mover's body. */
  public void setMover(ColliderComponent collider, boolean mover) {
    broadPhase.setMover(proxy(collider), mover);
  }

  /** Says whether two colliders, which may have left the world, are live and block each other. */
  public boolean block(ColliderComponent a, ColliderComponent b) {
    return proxies.areLive(proxy(a), proxy(b))
        && proxies.response(proxy(a), proxy(b)) == Response.BLOCK;
  }

  /**
   * Has the next pass deliver a hit, and keeps {@code touch}, whose normal points out of other.
   *
   * @param speed how fast the mover was going against that normal, in pixels a second
   * @param rides whether the other carries it, so that the other's speed adds nothing
   * @param answer runs after the handlers, unless one of them vetoes it
   */
  public void reportHit(
      ColliderComponent mover,
      ColliderComponent other,
      ContactResult touch,
      double speed,
      boolean rides,
      @Nullable Runnable answer) {
    pass.addMoverHit(proxy(mover), proxy(other), touch, speed, rides, answer);
  }

  private static int proxy(ColliderComponent collider) {
    return CollisionAccess.GET.proxy(collider);
  }
}
