package ricochet.motion;

import org.jspecify.annotations.Nullable;
import ricochet.geometry.internal.NarrowPhase;
import ricochet.internal.util.Trig;
import ricochet.spatial.Transform;
import ricochet.spatial.internal.SpatialAccess;

/** Tells floors from walls and ceilings, and finds the floor under a body that has moved. */
final class FloorFinder {
  /** Lets a slope of exactly the limit count, though the limit was given as a float. */
  private static final double LEEWAY = 1e-6;

  double stepHeight;

  private final MoverShape body;
  private final SweepHit below = new SweepHit();
  private final SweepHit beside = new SweepHit();
  private double slopeLimit = Double.NaN;
  private double leastLevel;
  private double steepestGrade;

  FloorFinder(MoverShape body) {
    this.body = body;
  }

  void use(CharacterMover mover) {
    stepHeight = mover.stepHeight();
    if (slopeLimit != mover.exactSlopeLimit()) {
      slopeLimit = mover.exactSlopeLimit();
      leastLevel = Trig.cos(slopeLimit) - LEEWAY;
      steepestGrade = StrictMath.tan(slopeLimit);
    }
  }

  boolean isFloor(SweepHit block) {
    return -block.ny >= leastLevel;
  }

  boolean isCeiling(SweepHit block) {
    return block.ny >= leastLevel;
  }

  /**
   * Tells whether a round body touches the edge of a floor no more than a step above its bottom.
   * The normal there is steep, but it can stand. The body must be at the place of the touch.
   */
  boolean isLedge(SweepHit block) {
    return block.ny < 0
        && stepHeight > 0
        && body.shape.radius() > 0
        && body.shape.maxY() - block.py <= stepHeight + NarrowPhase.SLOP
        && body.levelness(
                block.collider(), block.px - Math.signum(block.nx) * MoverShape.PROBE, block.py)
            >= leastLevel;
  }

  /**
   * Puts the body on the floor, if one is within reach, and notes it as the ground.
   *
   * @param snap the deepest drop to go down, beyond what slopes explain; 0 to stay in place
   * @param across how far the body has just gone sideways
   * @param grade the steepest floor that it was on meanwhile, as drop over distance
   */
  void settle(double snap, double across, double grade) {
    double reach =
        MoverShape.PROBE + (snap > 0 ? snap + across * Math.max(grade, steepestGrade) : 0);
    double startY = body.shape.y();
    if (!body.cast(0, reach, below)) {
      return;
    }
    double drop = reach * below.time;
    body.shift(0, drop);
    SweepHit floor = support();
    if (floor == null
        || drop
            > MoverShape.PROBE + snap + across * Math.max(grade, Math.abs(floor.nx / floor.ny))) {
      body.shape.moveTo(body.shape.x(), startY);
      return;
    }
    if (drop > NarrowPhase.SLOP) {
      body.report(below);
    }
    stand(floor);
  }

  /** Returns what holds up a body that touches {@link #below}, or null if it would slide. */
  private @Nullable SweepHit support() {
    if (isFloor(below)) {
      return below;
    }
    if (!isLedge(below)) {
      if (!isWedged()) {
        return null;
      }
      if (isFloor(beside)) {
        return beside;
      }
    }
    // The touch keeps its true normal for the report; what stands on it is upright.
    beside.collider = below.collider;
    beside.px = below.px;
    beside.py = below.py;
    beside.nx = 0;
    beside.ny = -1;
    return beside;
  }

  /** Tells whether the way down a steep surface is barred at once, by a floor or a second side. */
  private boolean isWedged() {
    double side = Math.signum(below.nx);
    return body.cast(
            -below.ny * side * MoverShape.PROBE, below.nx * side * MoverShape.PROBE, beside)
        && (isFloor(beside) || beside.nx * side < 0);
  }

  private void stand(SweepHit floor) {
    MoverState footing = body.footing;
    footing.ground = floor.collider;
    footing.dropped = null;
    footing.groundX = floor.nx;
    footing.groundY = floor.ny;
    footing.footX = floor.px;
    footing.footY = floor.py;
    Transform transform = floor.collider().entity().get(Transform.class);
    if (transform != null) {
      SpatialAccess.GET.read(transform, footing.groundPose);
    }
  }
}
