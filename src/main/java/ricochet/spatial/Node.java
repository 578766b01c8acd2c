package ricochet.spatial;

import org.jspecify.annotations.Nullable;
import ricochet.spatial.internal.Frame;
import ricochet.spatial.internal.Pose;

/** What only a transform whose turns are swept needs. */
final class Node implements Frame {
  private final Transform transform;
  double winding;

  Node(Transform transform) {
    this.transform = transform;
  }

  @Override
  public @Nullable Frame parent() {
    return null;
  }

  @Override
  public void readLocal(Pose out) {
    transform.read(out);
  }

  @Override
  public double winding() {
    return winding;
  }
}
