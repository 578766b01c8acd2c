package ricochet.spatial.internal;

import org.jspecify.annotations.Nullable;
import ricochet.ecs.World;
import ricochet.internal.util.Friends;
import ricochet.spatial.Camera;
import ricochet.spatial.ScreenWrap;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

/** What only the engine uses of spatial components. A world's own is in {@link SpaceContext}. */
public interface SpatialAccess {
  SpatialAccess GET = Friends.load(SpatialAccess.class);

  /** Gives a new world its space, camera, movement and wrap. The sizes are in screen pixels. */
  Camera install(World world, double screenWidth, double screenHeight);

  /** Does what built-in movement does in a step of {@code dt} seconds, except the moving. */
  void spinAndDrag(Velocity velocity, Transform transform, double dt);

  /** Sets the key under which the listener hears of this transform; 0 for not at all. */
  void setKey(Transform transform, int key);

  /** Returns the frame of a transform in a world, which from now on counts its turns. */
  Frame frame(Transform transform);

  /** Returns a transform's frame if one was ever asked for, as for any parent or child. */
  @Nullable Frame knownFrame(@Nullable Transform transform);

  /** Copies the transform's exact values. */
  void read(Transform transform, Pose out);

  /** Copies the values to draw, {@code alpha} (0 to 1) of the way through the last step. */
  void readDrawn(Transform transform, double alpha, Pose out);

  /**
   * Copies the camera's values to draw: the centre of the view, its rotation, and zoom as scale.
   */
  void readDrawn(Camera camera, double alpha, Pose out);

  /** Copies the same with the camera's shake, which only drawing may see. */
  void readShaken(Camera camera, double alpha, Pose out);

  /** Returns the drag at full precision. */
  double drag(Velocity velocity);

  /** Returns the spin at full precision. */
  double spin(Velocity velocity);

  /** Returns the margin at full precision. */
  double margin(ScreenWrap wrap);

  void setMargin(ScreenWrap wrap, double margin);

  CameraState state(Camera camera);
}
