package ricochet.collision.internal.broad;

import java.util.Arrays;
import ricochet.geometry.Shape;
import ricochet.geometry.internal.Placed;

/**
 * The rows that only some proxies need. Each array grows when one first does, so a game of plain
 * circles pays for none of them.
 */
final class ShapeCache {
  Shape[] shape = {};

  /** Four a row: the shape's box relative to the entity's position, rounded outwards. */
  float[] box = {};

  /** Three a row: the rotation, its cosine and its sine. */
  double[] turn = {};

  /** Keeps a shape, and its box from {@code placed}, which has the entity at the origin. */
  void set(int proxy, Shape outline, Placed placed) {
    if (proxy >= shape.length) {
      shape = Arrays.copyOf(shape, Proxies.capacityFor(proxy));
      box = Arrays.copyOf(box, shape.length * 4);
    }
    shape[proxy] = outline;
    box[proxy * 4 + FatBoxes.MIN_X] = FatBoxes.below(placed.minX());
    box[proxy * 4 + FatBoxes.MIN_Y] = FatBoxes.below(placed.minY());
    box[proxy * 4 + FatBoxes.MAX_X] = -FatBoxes.below(-placed.maxX());
    box[proxy * 4 + FatBoxes.MAX_Y] = -FatBoxes.below(-placed.maxY());
  }

  void setRotation(int proxy, double rotation) {
    if (proxy * 3 >= turn.length) {
      turn = Arrays.copyOf(turn, Proxies.capacityFor(proxy) * 3);
    }
    turn[proxy * 3] = rotation;
  }

  @SuppressWarnings("NullAway") // A free row is never read; this lets go of its shape.
  void forget(int proxy) {
    if (proxy < shape.length) {
      shape[proxy] = null;
    }
  }
}
