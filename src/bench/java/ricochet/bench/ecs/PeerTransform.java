package ricochet.bench.ecs;

import com.artemis.Component;
import ricochet.geometry.Vec2;

/**
 * The data of our {@code Transform}, for both ECS peers, with none of its checks or links. Public,
 * and a component, for artemis-odb; Dominion takes any object.
 */
public final class PeerTransform extends Component {
  private static final Vec2 UNSCALED = Vec2.of(1, 1);

  double x;
  double y;
  double rotation;
  Vec2 scale = UNSCALED;

  // Where it was a step ago, from which a frame between two steps is drawn.
  double oldX;
  double oldY;
  float oldRotation;

  void moveBy(double dx, double dy) {
    oldX = x;
    oldY = y;
    oldRotation = (float) rotation;
    x += dx;
    y += dy;
  }
}
