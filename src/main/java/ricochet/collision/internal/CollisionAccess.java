package ricochet.collision.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.collision.CollisionEvent;
import ricochet.collision.Collisions;
import ricochet.collision.Hit;
import ricochet.collision.OverlapBegin;
import ricochet.collision.OverlapEnd;
import ricochet.collision.Response;
import ricochet.collision.Tile;
import ricochet.ecs.World;
import ricochet.geometry.Bounds;
import ricochet.geometry.Manifold;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.Narrow;
import ricochet.geometry.internal.Placed;
import ricochet.internal.util.Friends;

/** The parts of collision that only the engine uses. */
public interface CollisionAccess {
  CollisionAccess GET = Friends.load(CollisionAccess.class);

  /** Gives a world its collision pass. It must have its space, and no entity yet. */
  Collisions install(World world);

  /** Applies a channels file; throws and changes nothing if a collider has a name that it lacks. */
  void setChannels(Collisions collisions, @Nullable Channels channels);

  /** Throws if a collider has a channel name that the loaded file lacks. */
  void checkNames(Collisions collisions, ColliderComponent collider);

  /** Makes a real event. Each collider must be on an entity; the normal points from a to b. */
  Hit hit(ColliderComponent a, ColliderComponent b, Manifold how, double time, @Nullable Tile tile);

  OverlapBegin begin(
      ColliderComponent a, ColliderComponent b, Manifold how, double time, @Nullable Tile tile);

  OverlapEnd end(ColliderComponent a, ColliderComponent b, OverlapEnd.Reason reason);

  Tile tile(int column, int row, char symbol);

  /** Delivers an event, which may be a mock, as the pass would; throws what a handler threw. */
  void deliver(Collisions collisions, CollisionEvent event);

  int colliderCount(Collisions collisions);

  /** Returns how many pairs are near enough to be kept. */
  int pairCount(Collisions collisions);

  /** Returns the channels that a table or filter asks for but no collider has been on. */
  List<String> unusedChannels(Collisions collisions);

  void setTracer(Collisions collisions, @Nullable Tracer tracer);

  /** Returns the enabled colliders that may meet an area, in id order, without tracing. */
  List<ColliderComponent> near(Collisions collisions, Bounds area);

  /** Returns the strongest response that a collider in the world has with anything. */
  Response strongestResponse(ColliderComponent collider);

  /** Gives the geometry that is tested now for a collider on a living entity of the world. */
  void place(Collisions collisions, ColliderComponent collider, Placed out);

  /** Returns how far such a collider has come since the last pass, or since it last jumped. */
  Vec2 travelled(Collisions collisions, ColliderComponent collider);

  Narrow narrow(Collisions collisions);

  /** Fills {@code out} with the colliders near a box that block the mover, in id order. */
  void blockers(
      Collisions collisions,
      ColliderComponent mover,
      double minX,
      double minY,
      double maxX,
      double maxY,
      List<ColliderComponent> out);

  /** Has the next pass announce a hit of depth 0. The normal points out of {@code other}. */
  void reportBlock(
      Collisions collisions,
      ColliderComponent mover,
      ColliderComponent other,
      double normalX,
      double normalY,
      double x,
      double y,
      int piece);

  /** Forgets a collider's own answers, so that its channel's table alone counts. */
  void clearResponses(ColliderComponent collider);
}
