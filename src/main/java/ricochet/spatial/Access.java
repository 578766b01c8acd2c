package ricochet.spatial;

import org.jspecify.annotations.Nullable;
import ricochet.ecs.World;
import ricochet.spatial.internal.CameraState;
import ricochet.spatial.internal.Frame;
import ricochet.spatial.internal.Pose;
import ricochet.spatial.internal.SpaceContext;
import ricochet.spatial.internal.SpatialAccess;

/** Opens this package to the engine's other layers. */
final class Access implements SpatialAccess {
  @Override
  public Camera install(World world, double screenWidth, double screenHeight) {
    return world.provide(SpaceContext.class, new Space(world, screenWidth, screenHeight)).camera();
  }

  @Override
  public void spinAndDrag(Velocity velocity, Transform transform, double dt) {
    velocity.spinAndDrag(transform, dt);
  }

  @Override
  public void setKey(Transform transform, int key) {
    transform.key = key;
  }

  @Override
  public Frame frame(Transform transform) {
    if (transform.node == null) {
      transform.node = new Node(transform);
    }
    return transform.node;
  }

  @Override
  public @Nullable Frame knownFrame(@Nullable Transform transform) {
    return transform == null ? null : transform.node;
  }

  @Override
  public void read(Transform transform, Pose out) {
    transform.read(out);
  }

  @Override
  public void readDrawn(Transform transform, double alpha, Pose out) {
    transform.readDrawn(alpha, out);
  }

  @Override
  public void readDrawn(Camera camera, double alpha, Pose out) {
    camera.view.readDrawn(alpha, out);
  }

  @Override
  public void readShaken(Camera camera, double alpha, Pose out) {
    camera.readShaken(alpha, out);
  }

  @Override
  public double drag(Velocity velocity) {
    return velocity.drag;
  }

  @Override
  public double spin(Velocity velocity) {
    return velocity.spin;
  }

  @Override
  public double margin(ScreenWrap wrap) {
    return wrap.margin;
  }

  @Override
  public void setMargin(ScreenWrap wrap, double margin) {
    wrap.margin = new ScreenWrap(margin).margin;
  }

  @Override
  public CameraState state(Camera camera) {
    return camera.state();
  }
}
