package ricochet.collision.internal;

import ricochet.collision.internal.broad.CurvedPath;
import ricochet.collision.internal.broad.Proxies;
import ricochet.collision.internal.broad.ProxyGeometry;
import ricochet.ecs.internal.EcsAccess;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.Placed;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;
import ricochet.spatial.internal.Pose;
import ricochet.spatial.internal.SpatialAccess;

/**
 * How one collider has moved and turned in this step, whatever moved it. It is scratch space, to be
 * loaded with one proxy after another. A time runs from 0 to 1 through the step.
 */
public final class SurfaceMotion {
  private final Proxies proxies;
  private final ProxyGeometry geometry;
  private final Pose end = new Pose();
  private final Pose then = new Pose();
  private int proxy;

  /** Pixels and radians in the whole step. */
  public double dx;

  public double dy;
  public double turn;

  public SurfaceMotion(Proxies proxies) {
    this.proxies = proxies;
    geometry = new ProxyGeometry(proxies);
  }

  public SurfaceMotion load(int proxy) {
    this.proxy = proxy;
    dx = proxies.travelled(proxy, 0);
    dy = proxies.travelled(proxy, 1);
    turn = 0;
    Transform transform = EcsAccess.GET.attached(proxies.entity(proxy), Transform.class);
    if (transform != null && CollisionAccess.GET.grid(proxies.collider(proxy)) == null) {
      SpatialAccess.GET.read(transform, end);
      CurvedPath path = proxies.curves.of(proxy);
      if (path != null) {
        path.read(0, then);
        double last = then.rotation;
        path.read(1, then);
        turn = last - then.rotation;
      } else {
        SpatialAccess.GET.readDrawn(transform, 0, then);
        turn = end.rotation - then.rotation;
      }
    }
    return this;
  }

  public boolean moves() {
    return dx != 0 || dy != 0 || turn != 0;
  }

  /** Returns the x of the point that it turns about. */
  public double pivotX(double time) {
    return proxies.x(proxy) - dx * (1 - time);
  }

  public double pivotY(double time) {
    return proxies.y(proxy) - dy * (1 - time);
  }

  /** Returns the horizontal speed, in pixels a step, of its points at this height. */
  public double speedX(double y, double time) {
    return dx - turn * (y - pivotY(time));
  }

  /** Returns the vertical speed, in pixels a step, of its points at this x. */
  public double speedY(double x, double time) {
    return dy + turn * (x - pivotX(time));
  }

  /**
   * Returns the speed of a point along a unit vector, in pixels a second. The entity's velocity
   * counts before its path, which a handler's push-out may have bent.
   */
  public double speedAlong(double nx, double ny, double x, double y, double time, double dt) {
    double speed = (speedX(y, time) * nx + speedY(x, time) * ny) / dt;
    Velocity velocity = EcsAccess.GET.attached(proxies.entity(proxy), Velocity.class);
    if (velocity == null || velocity.speed() == 0) {
      return speed;
    }
    Vec2 own = velocity.vector();
    return speed + (own.exactX() - dx / dt) * nx + (own.exactY() - dy / dt) * ny;
  }

  /** Gives its geometry at a time. */
  public Placed place(double time, Placed out) {
    if (turn == 0 || time == 1) {
      geometry.place(proxy, out);
      out.moveTo(out.x() - dx * (1 - time), out.y() - dy * (1 - time));
      return out;
    }
    then.x = pivotX(time);
    then.y = pivotY(time);
    then.rotation = end.rotation - turn * (1 - time);
    then.scaleX = end.scaleX;
    then.scaleY = end.scaleY;
    return geometry.place(proxy, then, out);
  }
}
