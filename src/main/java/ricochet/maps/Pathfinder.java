package ricochet.maps;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Collisions;
import ricochet.collision.Filter;
import ricochet.collision.TileLayer;
import ricochet.collision.internal.CollisionAccess;
import ricochet.collision.internal.CollisionWorld;
import ricochet.collision.internal.Tracer;
import ricochet.ecs.World;
import ricochet.ecs.internal.WorldContext;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.Placed;
import ricochet.geometry.internal.TileGrid;
import ricochet.internal.util.Check;
import ricochet.maps.internal.paths.Routes;

/**
 * Finds ways for a round body across a tile layer, seen from above. Make one for each size of body,
 * and share it: all who head for one goal share one flow field.
 *
 * <p>It follows changes to tiles and colliders by itself. Its answers depend only on how those
 * stand, so they are the same in every run.
 *
 * <pre>{@code
 * Pathfinder paths = new Pathfinder(walls, 6, Filter.any().blocks("door"));
 * velocity.set(paths.directionTo(hero.position(), position()).times(60));
 * }</pre>
 */
public final class Pathfinder {
  /** 2,048 by 2,048. */
  private static final int MOST_TILES = 1 << 22;

  private final TileLayer layer;
  private final double radius;
  private final @Nullable Filter others;
  private final Placed placed = new Placed();
  private @Nullable World world;
  private @Nullable Routes routes;
  private long tilesRead;

  /** The world's time when the colliders were read in a running step, or else NaN. */
  private float readAt = Float.NaN;

  /** Creates one that goes round the layer's tiles. The radius is the body's, in pixels. */
  public Pathfinder(TileLayer layer, double radius) {
    this.layer = Check.given(layer, "The tile layer");
    this.radius = Check.notNegative(radius, "The radius");
    others = null;
  }

  /**
   * Creates one that also goes round the colliders that a filter blocks, other tile layers too.
   * Leave out the bodies that use it and what they chase, or each is in its own way.
   */
  public Pathfinder(TileLayer layer, double radius, Filter others) {
    this.layer = Check.given(layer, "The tile layer");
    this.radius = Check.notNegative(radius, "The radius");
    this.others = Check.given(others, "The filter").blockersOnly();
  }

  /**
   * Returns the points to head for in turn on the shortest way, without its start; an empty list if
   * there is no way. The body can go straight from each to the next without cutting a corner.
   *
   * <p>The last is {@code to}, unless that is too near a wall for the body. It is then a place
   * close by where the body fits.
   */
  public List<Vec2> path(Vec2 from, Vec2 to) {
    readAt = Float.NaN;
    return routes().path(Check.given(from, "The start"), Check.given(to, "The goal"));
  }

  /**
   * Returns the direction, of length 1, in which a body at {@code from} should go now to reach a
   * goal. It is {@link Vec2#ZERO} at the goal, and when there is no way.
   *
   * <p>Within a step, colliders other than the layer are taken as they stood at its first call.
   */
  public Vec2 directionTo(Vec2 goal, Vec2 from) {
    Vec2 aim = routes().aim(Check.given(goal, "The goal"), Check.given(from, "The start"));
    return aim == null ? Vec2.ZERO : aim.minus(from).normalized();
  }

  /**
   * Returns about how many pixels the way of {@link #directionTo} is long, or {@link
   * Float#POSITIVE_INFINITY} if there is none. It is measured from tile to tile, with no smoothing.
   */
  public float distanceTo(Vec2 goal, Vec2 from) {
    return (float) routes().distance(Check.given(goal, "The goal"), Check.given(from, "The start"));
  }

  private Routes routes() {
    if (CollisionAccess.GET.proxy(layer) == 0) {
      throw new IllegalStateException(
          "The Pathfinder's tile layer is not in a running level. Spawn it first, and make a new"
              + " Pathfinder for each level, also after a restart.");
    }
    World now = layer.entity().world();
    WorldContext context = WorldContext.of(now);
    context.checkThread();
    CollisionWorld collisions = CollisionWorld.of(now);
    collisions.place(layer, placed);
    TileGrid grid = Check.given(placed.grid(), "The layer's tiles");
    if (routes == null || now != world || !routes.isOn(grid, placed.x(), placed.y())) {
      checkSize(grid);
      routes = new Routes(collisions, grid, placed.x(), placed.y(), radius);
      world = now;
      readAt = Float.NaN;
    }
    boolean running = context.engine().guard.isBusy() && !context.isStepPaused();
    if (!running || readAt != now.time() || tilesRead != grid.revision()) {
      routes.avoid(obstacles(now));
      tilesRead = grid.revision();
      readAt = running ? now.time() : Float.NaN;
    }
    Tracer tracer = collisions.tracer();
    if (tracer != null) {
      tracer.ways(routes);
    }
    return routes;
  }

  private List<ColliderComponent> obstacles(World now) {
    List<ColliderComponent> all = new ArrayList<>();
    if (others != null) {
      all.addAll(CollisionAccess.GET.near(Collisions.of(now), layer.bounds(), others));
      all.remove(layer);
    }
    all.add(0, layer);
    return all;
  }

  private static void checkSize(TileGrid grid) {
    if (grid.columns() * grid.rows() > MOST_TILES) {
      throw new IllegalArgumentException(
          "The layer is %s by %s tiles, but a Pathfinder's limit is 4,194,304 (2,048 by 2,048). Split the level."
              .formatted(grid.columns(), grid.rows()));
    }
  }
}
