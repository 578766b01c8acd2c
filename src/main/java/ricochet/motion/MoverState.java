package ricochet.motion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.spatial.internal.Pose;

/** What one mover knows of its surroundings between moves. */
final class MoverState {
  /** The values kept of each solid seen: x, y, rotation, and its top relative to y. */
  private static final int SEEN = 4;

  @Nullable ColliderComponent ground;

  /** The ground's normal. */
  double groundX;

  double groundY;

  /** The point stood on, and the ground's transform at that time. */
  double footX;

  double footY;
  final Pose groundPose = new Pose();

  boolean onWall;
  double wallX;
  double wallY;
  boolean onCeiling;
  boolean crushed;

  /** Whether a solid is inside the body now. */
  boolean squeezed;

  /** Whether a solid went right through the trapped body since the last step. */
  boolean runOver;

  /** The solid that could not push the body away, and the way it pushed. */
  @Nullable ColliderComponent crusher;

  double crushX;
  double crushY;

  /** The one-way platform being dropped through, which might otherwise sink and catch it again. */
  @Nullable ColliderComponent dropped;

  /** Whether the game has called moveBy since the last step. */
  boolean steered;

  /** Where the last move left the transform. Anywhere else, the game has put it there. */
  double restX = Double.NaN;

  double restY;

  /** The collider that was its body at its last move. */
  @Nullable ColliderComponent body;

  /** The last form that the body had room for; null if it has not moved since it was put here. */
  BodyFit.@Nullable Form form;

  /** Its part in the latest {@link PushQueue} run. */
  final PushQueue.Entry push = new PushQueue.Entry();

  private final List<ColliderComponent> seen = new ArrayList<>();
  private double[] seenAt = new double[2 * SEEN];

  void forgetSolids() {
    seen.clear();
  }

  /** Notes where a solid is, so that its next move can be measured. */
  void see(ColliderComponent solid, double x, double y, double rotation, double top) {
    int at = SEEN * seen.size();
    if (at == seenAt.length) {
      seenAt = Arrays.copyOf(seenAt, 2 * at);
    }
    seenAt[at] = x;
    seenAt[at + 1] = y;
    seenAt[at + 2] = rotation;
    seenAt[at + 3] = top;
    seen.add(solid);
  }

  /** Returns a solid's place among those seen, or -1. The list seldom changes: try the guess. */
  int indexOf(ColliderComponent solid, int guess) {
    return guess < seen.size() && solid.equals(seen.get(guess)) ? guess : seen.indexOf(solid);
  }

  double seenX(int index) {
    return seenAt[SEEN * index];
  }

  double seenY(int index) {
    return seenAt[SEEN * index + 1];
  }

  double seenRotation(int index) {
    return seenAt[SEEN * index + 2];
  }

  double seenTop(int index) {
    return seenAt[SEEN * index + 3];
  }

  void clearBlocks() {
    onWall = false;
    onCeiling = false;
  }
}
