package ricochet.collision;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entity;
import ricochet.ecs.internal.EcsAccess;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.GeometryAccess;
import ricochet.geometry.internal.Placed;
import ricochet.geometry.internal.TileGrid;
import ricochet.spatial.Transform;
import ricochet.spatial.internal.Pose;
import ricochet.spatial.internal.SpatialAccess;

/** Turns colliders into world-space geometry. */
final class Placer {
  private final Proxies proxies;
  private final Pose pose = new Pose();
  private final Placed scratch = new Placed();

  Placer(Proxies proxies) {
    this.proxies = proxies;
  }

  /** Places a collider whatever its state: disabled, destroyed, or in no world. */
  static Placed placeAnew(ColliderComponent collider) {
    Entity entity = EcsAccess.GET.entityOf(collider);
    Pose pose = new Pose();
    read(entity == null ? null : entity.get(Transform.class), pose);
    Placed placed = new Placed();
    place(collider, pose, StrictMath.cos(pose.rotation), StrictMath.sin(pose.rotation), placed);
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
  Placed place(int proxy, Placed out) {
    if ((proxies.flags[proxy] & (Proxies.ROUND | Proxies.MISSHAPEN)) == Proxies.ROUND) {
      out.setCircle(proxies.x(proxy), proxies.y(proxy), proxies.reach(proxy));
    } else {
      readPose(proxy);
      placeTurned(proxy, out);
    }
    out.trail(0, proxies.y(proxy) - proxies.start[proxy * 2 + 1]);
    return out;
  }

  /** Works out a live proxy's reach, its local box, and whether it is a plain circle. */
  void measure(int proxy) {
    ColliderComponent collider = proxies.collider[proxy];
    readPose(proxy);
    pose.x = pose.y = 0;
    placeTurned(proxy, scratch);
    boolean tiles = collider.grid() != null;
    double reach;
    if (tiles) {
      reach = Math.max(-scratch.minX(), scratch.maxX()) + Math.max(-scratch.minY(), scratch.maxY());
    } else {
      double scale = Math.max(Math.abs(pose.scaleX), Math.abs(pose.scaleY));
      reach =
          GeometryAccess.GET.reach(collider.shape()) * scale
              + Math.sqrt(scratch.x() * scratch.x() + scratch.y() * scratch.y());
    }
    boolean round =
        !tiles
            && collider.shape().kind() == Shape.Kind.CIRCLE
            && !collider.isOneWay()
            && collider.offset().exactX() == 0
            && collider.offset().exactY() == 0;
    proxies.ball[proxy * 3 + 2] = round ? scratch.radius() : reach;
    proxies.set(proxy, Proxies.ROUND, round);
    proxies.set(proxy, Proxies.MISSHAPEN, false);
    boolean spins = proxies.is(proxy, Proxies.SPINS) && !tiles;
    float[] local = proxies.local;
    local[proxy * 4] = FatBoxes.below(spins ? -reach : scratch.minX());
    local[proxy * 4 + 1] = FatBoxes.below(spins ? -reach : scratch.minY());
    local[proxy * 4 + 2] = -FatBoxes.below(spins ? -reach : -scratch.maxX());
    local[proxy * 4 + 3] = -FatBoxes.below(spins ? -reach : -scratch.maxY());
  }

  private void readPose(int proxy) {
    read(EcsAccess.GET.attached(proxies.entity[proxy], Transform.class), pose);
  }

  /** Sines are costly, so each is worked out once for a rotation and only when it is needed. */
  private void placeTurned(int proxy, Placed out) {
    if (pose.rotation == 0) {
      place(proxies.collider[proxy], pose, 1, 0, out);
      return;
    }
    if (!proxies.is(proxy, Proxies.TURN_KNOWN)) {
      if (proxy * 2 >= proxies.turn.length) {
        proxies.turn = Arrays.copyOf(proxies.turn, proxies.flags.length * 2);
      }
      proxies.turn[proxy * 2] = StrictMath.cos(pose.rotation);
      proxies.turn[proxy * 2 + 1] = StrictMath.sin(pose.rotation);
      proxies.set(proxy, Proxies.TURN_KNOWN, true);
    }
    place(proxies.collider[proxy], pose, proxies.turn[proxy * 2], proxies.turn[proxy * 2 + 1], out);
  }

  /** A tile layer follows its entity's position only. */
  private static void place(
      ColliderComponent collider, Pose pose, double cos, double sin, Placed out) {
    Vec2 offset = collider.offset();
    TileGrid grid = collider.grid();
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
