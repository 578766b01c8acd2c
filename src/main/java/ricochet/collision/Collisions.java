package ricochet.collision;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.collision.internal.CollisionWorld;
import ricochet.collision.internal.pass.ContactDispatcher;
import ricochet.collision.internal.query.CastQueries;
import ricochet.collision.internal.query.Explainer;
import ricochet.collision.internal.query.OverlapQueries;
import ricochet.collision.internal.query.QueryFilter;
import ricochet.ecs.Entity;
import ricochet.ecs.EntityHolder;
import ricochet.ecs.World;
import ricochet.event.internal.Guard;
import ricochet.geometry.Bounds;
import ricochet.geometry.Gap;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Check;

/**
 * Asks a world what is where. Queries read the enabled colliders as they stand, even those moved or
 * spawned a line ago. They work while paused and raise no events. Results are snapshots, safe to
 * destroy from: in id order, or for casts by distance and then id.
 */
public final class Collisions {
  private final Guard guard;
  private final ContactDispatcher dispatcher;
  private final QueryFilter queryFilter;
  private final OverlapQueries overlapQueries;
  private final CastQueries castQueries;
  private final Explainer explainer;

  Collisions(CollisionWorld parts) {
    guard = parts.registry.guard;
    dispatcher = parts.dispatcher;
    queryFilter = parts.queryFilter;
    overlapQueries = parts.overlapQueries;
    castQueries = parts.castQueries;
    explainer = parts.explainer;
  }

  /** Returns the collisions of a world. */
  public static Collisions of(World world) {
    return world.service(Collisions.class);
  }

  /** Returns the colliders that an entity's own intersect now and overlap or block with. */
  public List<ColliderComponent> overlaps(Entity entity) {
    return overlaps(entity, Filter.any());
  }

  /** Returns those of {@link #overlaps(Entity)} that the filter sees. */
  public List<ColliderComponent> overlaps(Entity entity, Filter filter) {
    use(filter);
    return overlapQueries.overlaps(Check.given(entity, "The entity"));
  }

  /** Does {@link #overlaps(Entity)} for an actor. */
  public List<ColliderComponent> overlaps(EntityHolder actor) {
    return overlaps(actor, Filter.any());
  }

  /** Does {@link #overlaps(Entity, Filter)} for an actor. */
  public List<ColliderComponent> overlaps(EntityHolder actor, Filter filter) {
    return overlaps(Check.given(actor, "The actor").entity(), filter);
  }

  /** Returns the colliders that a shape would intersect at a position: a blast, a placement. */
  public List<ColliderComponent> query(Shape shape, Vec2 at) {
    return query(shape, at, Filter.any());
  }

  /** Returns the colliders that the filter sees and that a shape would intersect at a position. */
  public List<ColliderComponent> query(Shape shape, Vec2 at, Filter filter) {
    use(filter);
    return overlapQueries.traced(overlapQueries.query(shape, at), dispatcher.tracer());
  }

  /** Returns the actors or components of a class whose entities a shape would intersect. */
  public <T> List<T> query(Class<T> type, Shape shape, Vec2 at) {
    return query(type, shape, at, Filter.any());
  }

  /** Does {@link #query(Class, Shape, Vec2)} through a filter. Each entity counts once. */
  public <T> List<T> query(Class<T> type, Shape shape, Vec2 at, Filter filter) {
    use(filter);
    List<T> found = new ArrayList<>();
    Entity last = null;
    for (ColliderComponent collider : overlapQueries.query(shape, at)) {
      T part = collider.entity().equals(last) ? null : collider.entity().get(type);
      last = collider.entity();
      if (part != null) {
        found.add(part);
      }
    }
    return overlapQueries.traced(found, dispatcher.tracer());
  }

  /** Returns the colliders that hold a point. A rectangle holds its left and top edges only. */
  public List<ColliderComponent> at(Vec2 point) {
    return at(point, Filter.any());
  }

  /** Returns the colliders that the filter sees and that hold a point. */
  public List<ColliderComponent> at(Vec2 point, Filter filter) {
    use(filter);
    return overlapQueries.traced(overlapQueries.at(point), dispatcher.tracer());
  }

  /**
   * Returns the first thing along a ray, or null. The direction may have any length but zero, and
   * the range, in pixels, may be infinite. A tangent counts, and so does a hit at exactly the
   * range. From inside a collider it hits at distance 0; leaving a surface, it misses that.
   */
  public @Nullable CastHit raycast(Vec2 from, Vec2 direction, double range) {
    return raycast(from, direction, range, Filter.any());
  }

  /** Returns the first thing along a ray that the filter sees, or null. */
  public @Nullable CastHit raycast(Vec2 from, Vec2 direction, double range, Filter filter) {
    use(filter);
    castQueries.aim(null, from, direction, range);
    return castQueries.nearest(dispatcher.tracer());
  }

  /** Returns where a ray first meets each collider along it. */
  public List<CastHit> raycastAll(Vec2 from, Vec2 direction, double range) {
    return raycastAll(from, direction, range, Filter.any());
  }

  /** Returns where a ray first meets each collider along it that the filter sees. */
  public List<CastHit> raycastAll(Vec2 from, Vec2 direction, double range, Filter filter) {
    use(filter);
    castQueries.aim(null, from, direction, range);
    return castQueries.every(dispatcher.tracer());
  }

  /**
   * Returns the first thing that a shape would run into within a range, or null. Sliding along a
   * surface or just reaching one is no hit; starting in contact is a hit at distance 0.
   */
  public @Nullable CastHit shapeCast(Shape shape, Vec2 from, Vec2 direction, double range) {
    return shapeCast(shape, from, direction, range, Filter.any());
  }

  /** Returns the first thing that the filter sees and that a shape would run into, or null. */
  public @Nullable CastHit shapeCast(
      Shape shape, Vec2 from, Vec2 direction, double range, Filter filter) {
    use(filter);
    castQueries.aim(Check.given(shape, "The shape to cast"), from, direction, range);
    return castQueries.nearest(dispatcher.tracer());
  }

  /**
   * Returns the least distance between two entities' colliders, whatever their channels, with the
   * closest points. It is 0 if they meet, and null if either has no enabled collider with an area.
   */
  public @Nullable Gap distance(Entity a, Entity b) {
    guard.checkThread();
    return overlapQueries.distance(
        Check.given(a, "The first entity"), Check.given(b, "The second entity"));
  }

  /** Does {@link #distance(Entity, Entity)} for two actors, or an actor and an entity. */
  public @Nullable Gap distance(EntityHolder a, EntityHolder b) {
    return distance(
        Check.given(a, "The first argument").entity(),
        Check.given(b, "The second argument").entity());
  }

  /** Says in a sentence why two entities do or do not collide, and what would change that. */
  public String explain(Entity a, Entity b) {
    guard.checkThread();
    return explainer.explain(
        Check.given(a, "The first entity"), Check.given(b, "The second entity"));
  }

  /** Does {@link #explain(Entity, Entity)} for two actors, or an actor and an entity. */
  public String explain(EntityHolder a, EntityHolder b) {
    return explain(
        Check.given(a, "The first argument").entity(),
        Check.given(b, "The second argument").entity());
  }

  List<ColliderComponent> near(Bounds area, Filter filter) {
    use(filter);
    return overlapQueries.nearAndSeen(area.left(), area.top(), area.right(), area.bottom());
  }

  private void use(Filter filter) {
    guard.checkThread();
    Check.given(filter, "The filter");
    queryFilter.use(filter.channel, filter.table, filter.ignored, filter.wantsBlockers);
  }
}
