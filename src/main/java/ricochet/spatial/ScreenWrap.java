package ricochet.spatial;

import ricochet.ecs.Component;
import ricochet.geometry.Bounds;
import ricochet.internal.util.Check;

/** Makes an entity that leaves the level's bounds come back on the opposite side. */
public final class ScreenWrap extends Component {
  double margin;

  /** Wraps as soon as the entity's position is outside. */
  public ScreenWrap() {}

  /** Wraps once it is {@code margin} pixels outside. Its radius lets it slide out of sight. */
  public ScreenWrap(double margin) {
    this.margin = Check.notNegative(margin, "The wrap margin");
  }

  /** Returns the margin, in pixels. */
  public float margin() {
    return (float) margin;
  }

  void apply(Transform transform, Bounds bounds) {
    if (transform.node != null && transform.node.parent() != null) {
      return; // A child wraps when its parent does.
    }
    double x = wrap(transform.x, bounds.left() - margin, bounds.width() + 2 * margin);
    double y = wrap(transform.y, bounds.top() - margin, bounds.height() + 2 * margin);
    if (x != transform.x || y != transform.y) {
      transform.teleport(x, y);
    }
  }

  private static double wrap(double value, double start, double length) {
    boolean inside = value >= start && value <= start + length;
    return inside || length == 0 ? value : value - length * Math.floor((value - start) / length);
  }
}
