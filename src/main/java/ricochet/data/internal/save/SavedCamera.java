package ricochet.data.internal.save;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ricochet.data.internal.scene.GeometryValues;
import ricochet.data.internal.scene.LevelSnapshot;
import ricochet.data.internal.text.KnownKeys;
import ricochet.data.internal.text.Node;
import ricochet.ecs.Entity;
import ricochet.geometry.Bounds;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Check;
import ricochet.spatial.Camera;
import ricochet.spatial.Transform;
import ricochet.spatial.internal.CameraState;
import ricochet.spatial.internal.SpatialAccess;

/** The camera in a slot. The pointer's place in the world depends on it. */
final class SavedCamera {
  private static final List<String> KEYS =
      List.of("position", "zoom", "rotation", "limits", "target", "lag");

  /** A reference, or null. */
  final Node target;

  private final @Nullable Vec2 position;
  private final double zoom;
  private final double rotation;
  private final @Nullable Bounds limits;
  private final double lag;

  SavedCamera(Node node) {
    KnownKeys given = new KnownKeys(node, "The camera", KEYS);
    Node centre = given.require("position");
    position = centre.isNull() ? null : GeometryValues.vector(centre);
    zoom = given.require("zoom").number();
    rotation = given.require("rotation").number();
    Node area = given.require("limits");
    limits = area.isNull() ? null : GeometryValues.bounds(area);
    target = given.require("target");
    lag = given.require("lag").number();
    node.answerFor(() -> Check.positive(zoom, "The zoom"));
    node.answerFor(() -> Check.notNegative(lag, "The camera's lag"));
  }

  static Map<String, @Nullable Object> write(Camera camera, LevelSnapshot scene) {
    CameraState state = SpatialAccess.GET.state(camera);
    Map<String, @Nullable Object> written = new LinkedHashMap<>();
    written.put("position", state.placed() ? GeometryValues.write(camera.position()) : null);
    written.put("zoom", state.view().scaleX);
    written.put("rotation", state.view().rotation);
    written.put("limits", state.limits() == null ? null : GeometryValues.write(state.limits()));
    written.put("target", state.target() == null ? null : scene.id(state.target()));
    written.put("lag", state.lag());
    return written;
  }

  void apply(Camera camera, @Nullable Entity followed) {
    camera.stopFollowing().setLimits(limits).zoomTo(zoom).rotateTo(rotation);
    if (followed != null && followed.get(Transform.class) != null) {
      camera.follow(followed, lag);
    } else if (position != null) {
      camera.teleport(position.exactX(), position.exactY());
    }
  }
}
