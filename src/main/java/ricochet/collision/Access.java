package ricochet.collision;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ricochet.collision.internal.CollisionAccess;
import ricochet.collision.internal.CollisionWorld;
import ricochet.collision.internal.TileTable;
import ricochet.collision.internal.broad.ColliderRegistry;
import ricochet.ecs.Entity;
import ricochet.geometry.Bounds;
import ricochet.geometry.Manifold;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.ContactResult;
import ricochet.geometry.internal.TileGrid;

/** Opens this package to the engine's other layers. */
final class Access implements CollisionAccess {
  @Override
  public Collisions collisions(CollisionWorld parts) {
    return new Collisions(parts);
  }

  @Override
  public List<ColliderComponent> near(Collisions collisions, Bounds area, Filter filter) {
    return collisions.near(area, filter);
  }

  @Override
  public Hit hit(
      Entity a,
      ColliderComponent colliderA,
      Entity b,
      ColliderComponent colliderB,
      Manifold how,
      double time,
      @Nullable Tile tile,
      double impactSpeed) {
    return new Hit(a, colliderA, b, colliderB, () -> how, time, tile, () -> impactSpeed);
  }

  @Override
  public OverlapBegin begin(
      Entity a,
      ColliderComponent colliderA,
      Entity b,
      ColliderComponent colliderB,
      Manifold how,
      double time,
      @Nullable Tile tile) {
    return new OverlapBegin(a, colliderA, b, colliderB, () -> how, time, tile);
  }

  @Override
  public ManifoldEvent deferred(
      Entity a,
      ColliderComponent colliderA,
      Entity b,
      ColliderComponent colliderB,
      Supplier<Manifold> how,
      @Nullable Tile tile,
      @Nullable Vec2 closing) {
    if (closing == null) {
      return new OverlapBegin(a, colliderA, b, colliderB, how, 1, tile);
    }
    return new Hit(
        a,
        colliderA,
        b,
        colliderB,
        how,
        1,
        tile,
        () -> Math.max(0, closing.dot(how.get().normal())));
  }

  @Override
  public OverlapEnd end(
      Entity a,
      ColliderComponent colliderA,
      Entity b,
      ColliderComponent colliderB,
      OverlapEnd.Reason reason) {
    return new OverlapEnd(a, colliderA, b, colliderB, reason);
  }

  @Override
  public Contact contact(CollisionEvent event, boolean selfIsA) {
    return Contact.of(event, selfIsA);
  }

  @Override
  public CastHit castHit(Entity entity, ColliderComponent collider, ContactResult touch) {
    return new CastHit(entity, collider, touch);
  }

  @Override
  public Tile tile(int column, int row, char symbol) {
    return new Tile(column, row, symbol);
  }

  @Override
  public @Nullable Tile tileOf(ColliderComponent collider, int piece) {
    return collider.tile(piece);
  }

  @Override
  public @Nullable TileGrid grid(ColliderComponent collider) {
    return collider.grid();
  }

  @Override
  public TileTable table(Tileset tileset) {
    return tileset.table;
  }

  @Override
  public Tileset tileset(TileTable table) {
    return new Tileset(table);
  }

  @Override
  public int proxy(ColliderComponent collider) {
    return collider.proxy;
  }

  @Override
  public void bind(
      ColliderComponent collider,
      @Nullable ColliderRegistry registry,
      int proxy,
      Map<String, Response> table) {
    collider.registry = registry;
    collider.proxy = proxy;
    collider.table = ImmutableMap.copyOf(table);
  }

  @Override
  public void clearResponses(ColliderComponent collider) {
    collider.refilter(collider.channel, ImmutableMap.of());
  }
}
