package ricochet.collision.internal.broad;

import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.collision.internal.CollisionAccess;
import ricochet.ecs.Entity;
import ricochet.ecs.internal.EcsAccess;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.GeometryAccess;
import ricochet.geometry.internal.Placed;
import ricochet.geometry.internal.TileGrid;
import ricochet.internal.util.Trig;
import ricochet.spatial.Transform;
import ricochet.spatial.internal.Pose;
import ricochet.spatial.internal.SpatialAccess;

/** Turns colliders into world-space geometry. */
public final class ProxyGeometry {
  private final Proxies proxies;
  private final Pose pose = new Pose();
  private final Placed scratch = new Placed();
  private double cos;
  private double sin;

  public ProxyGeometry(Proxies proxies) {
    this.proxies = proxies;
  }

  /** Places a collider whatever its state: disabled, destroyed, or in no world. */
  public static Placed placeAnew(ColliderComponent collider) {
    Entity entity = EcsAccess.GET.entityOf(collider);
    Pose pose = new Pose();
    read(entity == null ? null : entity.get(Transform.class), pose);
    Placed placed = new Placed();
    place(collider, pose, Trig.cos(pose.rotation), Trig.sin(pose.rotation), placed);
    return placed;
  }

  static void read(@Nullable Transform transform, Pose out) {
    if (transform != null) {
      SpatialAccess.GET.read(transform, out);
    } else {
      out.x = out.y = out.rotation = 0;
      out.scaleX = out.scaleY = 1;
    }
  }

  /** Places a proxy that is not retired, with the trail that one-way tests need. */
  public Placed place(int proxy, Placed out) {
    // The first two cases read no collider, entity or transform: each would be a cache miss.
    int form =
        proxies.flags[proxy] & (ProxyFlags.ROUND | ProxyFlags.PLAIN | ProxyFlags.SHAPE_STALE);
    if ((form & ~ProxyFlags.PLAIN) == ProxyFlags.ROUND) {
      out.setCircle(proxies.x(proxy), proxies.y(proxy), proxies.reach(proxy));
    } else if (form == ProxyFlags.PLAIN) {
      turn(proxy);
      out.set(proxies.shapes.shape[proxy], proxies.x(proxy), proxies.y(proxy), cos, sin, 1, 1);
    } else {
      readPose(proxy);
      place(proxies.collider[proxy], pose, cos, sin, out);
    }
    out.trail(0, proxies.y(proxy) - proxies.start[proxy * 2 + 1]);
    return out;
  }

  /** Places a proxy as it would be if its entity had a pose. */
  public Placed place(int proxy, Pose at, Placed out) {
    place(proxies.collider[proxy], at, Trig.cos(at.rotation), Trig.sin(at.rotation), out);
    return out;
  }

  /** Works out a live proxy's two circles, its local box, and which short cuts apply to it. */
  void measure(int proxy) {
    ColliderComponent collider = proxies.collider[proxy];
    readPose(proxy);
    pose.x = pose.y = 0;
    place(collider, pose, cos, sin, scratch);
    boolean tiles = CollisionAccess.GET.grid(collider) != null;
    double offset = Math.sqrt(scratch.x() * scratch.x() + scratch.y() * scratch.y());
    double scale = Math.max(Math.abs(pose.scaleX), Math.abs(pose.scaleY));
    double reach =
        tiles
            ? Math.max(-scratch.minX(), scratch.maxX()) + Math.max(-scratch.minY(), scratch.maxY())
            : GeometryAccess.GET.reach(collider.shape()) * scale + offset;
    double core = collider.isOneWay() ? 0 : scratch.innerRadius() - offset;
    boolean centred = !tiles && !collider.isOneWay() && collider.offset().equals(Vec2.ZERO);
    boolean round = centred && collider.shape().kind() == Shape.Kind.CIRCLE;

    proxies.setRadii(
        proxy, round ? scratch.radius() : reach, core > 0 ? core : Double.NEGATIVE_INFINITY);
    proxies.set(proxy, ProxyFlags.ROUND, round);
    proxies.set(proxy, ProxyFlags.PLAIN, centred && pose.scaleX == 1 && pose.scaleY == 1);
    proxies.set(proxy, ProxyFlags.COMPOUND, scratch.isCompound());
    proxies.set(proxy, ProxyFlags.SHAPE_STALE, false);
    proxies.set(proxy, ProxyFlags.BOXED, tiles || !(round || proxies.is(proxy, ProxyFlags.SPINS)));
    proxies.set(
        proxy,
        ProxyFlags.THIN,
        proxies.is(proxy, ProxyFlags.BOXED) && proxies.slabs.measure(proxy, scratch));
    if (!round) {
      proxies.shapes.set(proxy, collider.shape(), scratch);
    }
  }

  private void readPose(int proxy) {
    read(EcsAccess.GET.attached(proxies.entity[proxy], Transform.class), pose);
    turn(proxy);
  }

  /** Sines are costly, so each is worked out once for a rotation and only when it is needed. */
  private void turn(int proxy) {
    if (!proxies.is(proxy, ProxyFlags.TURNED)) {
      cos = 1;
      sin = 0;
      return;
    }
    double[] turn = proxies.shapes.turn;
    if (!proxies.is(proxy, ProxyFlags.TURN_KNOWN)) {
      turn[proxy * 3 + 1] = Trig.cos(turn[proxy * 3]);
      turn[proxy * 3 + 2] = Trig.sin(turn[proxy * 3]);
      proxies.set(proxy, ProxyFlags.TURN_KNOWN, true);
    }
    cos = turn[proxy * 3 + 1];
    sin = turn[proxy * 3 + 2];
  }

  /** A tile layer follows its entity's position only. */
  private static void place(
      ColliderComponent collider, Pose pose, double cos, double sin, Placed out) {
    Vec2 offset = collider.offset();
    TileGrid grid = CollisionAccess.GET.grid(collider);
    if (grid != null) {
      out.setTiles(grid, pose.x + offset.exactX(), pose.y + offset.exactY());
    } else {
      double u = offset.exactX() * pose.scaleX;
      double v = offset.exactY() * pose.scaleY;
      double x = pose.x + (cos * u - sin * v);
      double y = pose.y + (sin * u + cos * v);
      out.set(collider.shape(), x, y, cos, sin, pose.scaleX, pose.scaleY);
    }
    out.oneWay(collider.isOneWay());
  }
}
