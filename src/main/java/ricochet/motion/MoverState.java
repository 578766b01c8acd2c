package ricochet.motion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.spatial.internal.Pose;

/** What one mover knows of its surroundings between moves. */
final class MoverState {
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

  private final List<ColliderComponent> seen = new ArrayList<>();
  private double[] seenAt = new double[16];

  void forgetSolids() {
    seen.clear();
  }

  /** Notes where a solid is, so that its next move can be measured. */
  void see(ColliderComponent solid, double x, double y) {
    int at = 2 * seen.size();
    if (at == seenAt.length) {
      seenAt = Arrays.copyOf(seenAt, 2 * at);
    }
    seenAt[at] = x;
    seenAt[at + 1] = y;
    seen.add(solid);
  }

  /** Returns a solid's place among those seen, or -1. The list seldom changes: try the guess. */
  int indexOf(ColliderComponent solid, int guess) {
    return guess < seen.size() && solid.equals(seen.get(guess)) ? guess : seen.indexOf(solid);
  }

  double seenX(int index) {
    return seenAt[2 * index];
  }

  double seenY(int index) {
    return seenAt[2 * index + 1];
  }

  void clearBlocks() {
    onWall = false;
    onCeiling = false;
  }
}
