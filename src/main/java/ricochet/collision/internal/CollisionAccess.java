package ricochet.collision.internal;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ricochet.collision.CastHit;
import ricochet.collision.ColliderComponent;
import ricochet.collision.CollisionEvent;
import ricochet.collision.Collisions;
import ricochet.collision.Contact;
import ricochet.collision.Filter;
import ricochet.collision.Hit;
import ricochet.collision.ManifoldEvent;
import ricochet.collision.OverlapBegin;
import ricochet.collision.OverlapEnd;
import ricochet.collision.Response;
import ricochet.collision.Tile;
import ricochet.collision.Tileset;
import ricochet.collision.internal.broad.ColliderRegistry;
import ricochet.ecs.Entity;
import ricochet.geometry.Bounds;
import ricochet.geometry.Manifold;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.ContactResult;
import ricochet.geometry.internal.TileGrid;
import ricochet.internal.util.Friends;

/**
 * The hidden constructors of the public types, and a collider's hidden fields. All that concerns a
 * whole world is in {@link CollisionWorld}.
 */
public interface CollisionAccess {
  CollisionAccess GET = Friends.load(CollisionAccess.class);

  Collisions collisions(CollisionWorld parts);

  /** Returns the colliders that a filter sees and that may be in an area, in id order. */
  List<ColliderComponent> near(Collisions collisions, Bounds area, Filter filter);

  /** The normal points from a to b. */
  Hit hit(
      Entity a,
      ColliderComponent colliderA,
      Entity b,
      ColliderComponent colliderB,
      Manifold how,
      double time,
      @Nullable Tile tile,
      double impactSpeed);

  OverlapBegin begin(
      Entity a,
      ColliderComponent colliderA,
      Entity b,
      ColliderComponent colliderB,
      Manifold how,
      double time,
      @Nullable Tile tile);

  /** Makes a hit if it is given the velocity of a less that of b, and otherwise a begin. */
  ManifoldEvent deferred(
      Entity a,
      ColliderComponent colliderA,
      Entity b,
      ColliderComponent colliderB,
      Supplier<Manifold> how,
      @Nullable Tile tile,
      @Nullable Vec2 closing);

  OverlapEnd end(
      Entity a,
      ColliderComponent colliderA,
      Entity b,
      ColliderComponent colliderB,
      OverlapEnd.Reason reason);

  Contact contact(CollisionEvent event, boolean selfIsA);

  /** Takes a touch whose time is the distance and whose normal points out of the collider. */
  CastHit castHit(Entity entity, ColliderComponent collider, ContactResult touch);

  Tile tile(int column, int row, char symbol);

  /** Returns the tile of a tile layer's cell; null for any other collider. */
  @Nullable Tile tileOf(ColliderComponent collider, int piece);

  TileTable table(Tileset tileset);

  Tileset tileset(TileTable table);

  /** Returns a tile layer's cells; null for any other collider. */
  @Nullable TileGrid grid(ColliderComponent collider);

  /** Returns a collider's proxy, or 0 if it is on no living entity of a world. */
  int proxy(ColliderComponent collider);

  /** Ties a collider to a proxy, or to none. The table equals its own; sharing it saves memory. */
  void bind(
      ColliderComponent collider,
      @Nullable ColliderRegistry registry,
      int proxy,
      Map<String, Response> table);

  /** Forgets a collider's own answers, so that its channel's table alone counts. */
  void clearResponses(ColliderComponent collider);
}
