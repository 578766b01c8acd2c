package ricochet.collision;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.collision.internal.Channels;
import ricochet.collision.internal.CollisionAccess;
import ricochet.collision.internal.Tracer;
import ricochet.ecs.World;
import ricochet.geometry.Bounds;
import ricochet.geometry.Manifold;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.Narrow;
import ricochet.geometry.internal.Placed;
import ricochet.geometry.internal.Touch;

/** Opens this package to the engine's other layers. */
final class Access implements CollisionAccess {
  @Override
  public Collisions install(World world) {
    return world.provide(Collisions.class, new Collisions(world));
  }

  @Override
  public void setChannels(Collisions collisions, @Nullable Channels channels) {
    collisions.bodies.use(channels);
  }

  @Override
  public void checkNames(Collisions collisions, ColliderComponent collider) {
    collisions.bodies.check(collider);
  }

  @Override
  public Hit hit(
      ColliderComponent a, ColliderComponent b, Manifold how, double time, @Nullable Tile tile) {
    return new Hit(a.entity(), a, b.entity(), b, how, time, tile);
  }

  @Override
  public OverlapBegin begin(
      ColliderComponent a, ColliderComponent b, Manifold how, double time, @Nullable Tile tile) {
    return new OverlapBegin(a.entity(), a, b.entity(), b, how, time, tile);
  }

  @Override
  public OverlapEnd end(ColliderComponent a, ColliderComponent b, OverlapEnd.Reason reason) {
    return new OverlapEnd(a.entity(), a, b.entity(), b, reason);
  }

  @Override
  public Tile tile(int column, int row, char symbol) {
    return new Tile(column, row, symbol);
  }

  @Override
  public void deliver(Collisions collisions, CollisionEvent event) {
    collisions.announcer.deliver(event);
  }

  @Override
  public int colliderCount(Collisions collisions) {
    return collisions.bodies.count;
  }

  @Override
  public int pairCount(Collisions collisions) {
    return collisions.pass.pairs.count;
  }

  @Override
  public List<String> unusedChannels(Collisions collisions) {
    return collisions.bodies.profiles.unused();
  }

  @Override
  public void setTracer(Collisions collisions, @Nullable Tracer tracer) {
    collisions.announcer.tracer = tracer;
  }

  @Override
  public List<ColliderComponent> near(Collisions collisions, Bounds area) {
    return collisions.lookups.near(area.left(), area.top(), area.right(), area.bottom());
  }

  @Override
  public Response strongestResponse(ColliderComponent collider) {
    return collider.bodies == null
        ? Response.IGNORE
        : collider.bodies.proxies.profile[collider.proxy].strongest();
  }

  @Override
  public void place(Collisions collisions, ColliderComponent collider, Placed out) {
    collisions.gauge.placer.place(collider.proxy, out);
  }

  @Override
  public Vec2 travelled(Collisions collisions, ColliderComponent collider) {
    Proxies proxies = collisions.bodies.proxies;
    int proxy = collider.proxy;
    return Vec2.of(
        proxies.x(proxy) - proxies.start[proxy * 2],
        proxies.y(proxy) - proxies.start[proxy * 2 + 1]);
  }

  @Override
  public Narrow narrow(Collisions collisions) {
    return collisions.gauge.narrow;
  }

  @Override
  public void blockers(
      Collisions collisions,
      ColliderComponent mover,
      double minX,
      double minY,
      double maxX,
      double maxY,
      List<ColliderComponent> out) {
    collisions.lookups.blockers(mover.proxy, minX, minY, maxX, maxY, out);
  }

  @Override
  public void reportBlock(
      Collisions collisions,
      ColliderComponent mover,
      ColliderComponent other,
      double normalX,
      double normalY,
      double x,
      double y,
      int piece) {
    Touch touch = new Touch();
    touch.nx = normalX;
    touch.ny = normalY;
    touch.px = x;
    touch.py = y;
    touch.piece = piece;
    collisions.pass.blocks.add(mover, other, touch);
  }

  @Override
  public void clearResponses(ColliderComponent collider) {
    collider.refilter(collider.channel, ImmutableMap.of());
  }
}
