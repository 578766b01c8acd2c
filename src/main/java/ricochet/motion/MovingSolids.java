package ricochet.motion;

import java.util.ArrayList;
import java.util.List;
import ricochet.collision.ColliderComponent;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.NarrowPhase;
import ricochet.geometry.internal.Placed;
import ricochet.spatial.Transform;
import ricochet.spatial.internal.Pose;
import ricochet.spatial.internal.SpatialAccess;

/**
 * Brings a mover up to date with solids that have moved: they carry it, push it or crush it.
 *
 * <p>It compares each solid with where this mover last saw it. So it does not matter what moved the
 * solid, or whether that came before or after the mover's own tick.
 */
final class MovingSolids {
  /** The farthest, in pixels, that a solid can move at once and still carry and push. */
  private static final double REACH = 64;

  private static final int MAX_TRIES = 8;

  /** A surface that turns a push aside by more than about 70 degrees is a dead end. */
  private static final double LEAST_TURN = 0.1;

  private final MoverShape body;
  private final List<ColliderComponent> near = new ArrayList<>();
  private final List<ColliderComponent> moved = new ArrayList<>();
  private final SweepHit shove = new SweepHit();
  private final SweepHit obstacle = new SweepHit();
  private final Pose pose = new Pose();

  /** How far each of {@link #moved} went: x, then y. */
  private double[] moves = new double[16];

  MovingSolids(MoverShape body) {
    this.body = body;
  }

  /** Applies all that solids have done to the loaded body since {@link #remember}. */
  void catchUp() {
    double startX = body.shape.x();
    double startY = body.shape.y();

    measure();
    body.forced = true;
    ride();
    for (int i = 0; i < moved.size(); i++) {
      double dx = moves[2 * i] - (body.shape.x() - startX);
      double dy = moves[2 * i + 1] - (body.shape.y() - startY);
      giveWay(moved.get(i), dx, dy);
    }
    // Other movers that it was just pushed into are the ones to give way.
    escape(body.shape.x() == startX && body.shape.y() == startY);
    body.forced = false;
  }

  /** Notes where the solids around the body are. */
  void remember() {
    MoverState footing = body.footing;

    footing.forgetSolids();
    body.around(REACH, near);
    for (int i = 0; i < near.size(); i++) {
      Placed solid = body.place(near.get(i));
      footing.see(near.get(i), solid.x(), solid.y());
    }
  }

  /** Lists the solids that have moved, and lets go of those that have gone. */
  private void measure() {
    MoverState footing = body.footing;
    moved.clear();
    body.around(REACH, near);
    if (moves.length < 2 * near.size()) {
      moves = new double[4 * near.size()];
    }
    for (int i = 0, next = 0; i < near.size(); i++) {
      int seen = footing.indexOf(near.get(i), next);
      if (seen >= 0) {
        next = seen + 1;
        Placed solid = body.place(near.get(i));
        noteMove(near.get(i), solid.x() - footing.seenX(seen), solid.y() - footing.seenY(seen));
      } else {
        Vec2 travelled = body.travelled(near.get(i));
        noteMove(near.get(i), travelled.exactX(), travelled.exactY());
      }
    }
    if (footing.ground != null && !near.contains(footing.ground)) {
      footing.ground = null;
    }
    if (footing.crusher != null
        && !(near.contains(footing.crusher) && body.isIn(footing.crusher))) {
      footing.crusher = null;
    }
  }

  private void noteMove(ColliderComponent solid, double dx, double dy) {
    if ((dx != 0 || dy != 0) && dx * dx + dy * dy <= REACH * REACH) {
      moves[2 * moved.size()] = dx;
      moves[2 * moved.size() + 1] = dy;
      moved.add(solid);
    }
  }

  /** Goes where the point that it stood on has gone. */
  private void ride() {
    MoverState footing = body.footing;
    ColliderComponent ground = footing.ground;
    Transform transform = ground == null ? null : ground.entity().get(Transform.class);
    if (ground == null || transform == null) {
      return;
    }
    Pose old = footing.groundPose;
    SpatialAccess.GET.read(transform, pose);
    double dx = pose.x - old.x;
    double dy = pose.y - old.y;
    if (pose.rotation != old.rotation) {
      Vec2 arm = Vec2.of(footing.footX - old.x, footing.footY - old.y);
      Vec2 swing = arm.rotated(pose.rotation - old.rotation).minus(arm);
      dx += swing.exactX();
      dy += swing.exactY();
    }
    SpatialAccess.GET.read(transform, old);
    footing.footX += dx;
    footing.footY += dy;
    if (dx * dx + dy * dy > REACH * REACH) {
      footing.ground = null;
    } else if (dx != 0 || dy != 0) {
      body.ignored.add(ground);
      for (int i = 0; i < moved.size(); i++) {
        // The other parts of the same vehicle are already where the ride ends.
        if (Math.abs(moves[2 * i] - dx) + Math.abs(moves[2 * i + 1] - dy) < 1e-9) {
          body.ignored.add(moved.get(i));
        }
      }
      drag(dx, dy, false);
      body.ignored.clear();
    }
  }

  /** Lets a solid that came (dx, dy) closer push the body ahead of it, however thin it is. */
  private void giveWay(ColliderComponent solid, double dx, double dy) {
    if (Math.abs(dx) + Math.abs(dy) < 1e-9
        || (MoverShape.isMover(solid) && !body.isIn(solid))
        || !body.struckBy(solid, dx, dy, shove)) {
      return;
    }
    double distance = (dx * shove.nx + dy * shove.ny) * (1 - shove.time);
    if (distance <= 0) {
      return;
    }
    body.report(shove);
    body.ignored.add(solid);
    double shortfall = drag(shove.nx * distance, shove.ny * distance, true);
    body.ignored.clear();
    if (shortfall > NarrowPhase.SLOP) {
      noteCrusher();
      body.footing.runOver |=
          !solid.isOneWay() && shortfall >= Math.min(body.width(), body.height());
    }
  }

  /** Leaves whatever it is still inside by the shortest way, if that way is open. */
  private void escape(boolean fromMovers) {
    MoverState footing = body.footing;
    for (int i = 0; i < MAX_TRIES; i++) {
      footing.squeezed = body.deepest(fromMovers, shove);
      // Once a crusher is halfway in, the shortest way out leads through it.
      if (!footing.squeezed
          || (shove.collider().equals(footing.crusher)
              && shove.nx * footing.crushX + shove.ny * footing.crushY < 0.5)) {
        return;
      }
      if (drag(shove.nx * shove.depth, shove.ny * shove.depth, true) > NarrowPhase.SLOP) {
        noteCrusher();
        break;
      }
    }
    footing.squeezed = body.deepest(fromMovers, shove);
  }

  private void noteCrusher() {
    body.footing.crusher = shove.collider;
    body.footing.crushX = shove.nx;
    body.footing.crushY = shove.ny;
  }

  /**
   * Sweeps and slides, and returns how many pixels of the move it lost. A push must be made in
   * full, so along a slanted surface it goes farther to make up for the turn.
   */
  private double drag(double dx, double dy, boolean inFull) {
    double length = Math.sqrt(dx * dx + dy * dy);
    double ux = dx / length;
    double uy = dy / length;
    double left = length;
    double x = dx;
    double y = dy;
    for (int i = 0; i < MAX_TRIES; i++) {
      if (!body.advance(x, y, obstacle)) {
        return left - (x * ux + y * uy);
      }
      body.report(obstacle);
      left -= (x * ux + y * uy) * obstacle.time;
      double into = ux * obstacle.nx + uy * obstacle.ny;
      double kept = 1 - into * into;
      if (kept < (inFull ? LEAST_TURN : 1e-12)) {
        break;
      }
      double stretch = inFull ? left / kept : left;
      x = (ux - into * obstacle.nx) * stretch;
      y = (uy - into * obstacle.ny) * stretch;
    }
    return left;
  }
}
