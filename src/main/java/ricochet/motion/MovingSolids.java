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
 * solid, or whether that came before or after the mover's own tick. Other movers are not watched
 * so: they enter it only when they are pushed themselves, and {@link PushQueue} says when.
 */
final class MovingSolids {
  /** The farthest, in pixels, that a solid can move at once and still carry and push. */
  private static final double REACH = 64;

  private static final double TURN = 2 * Math.PI;

  private static final int MAX_TRIES = 8;

  /** A surface that turns a push aside by more than about 70 degrees is a dead end. */
  private static final double LEAST_TURN = 0.1;

  /** The rise over distance of a slope of 60 degrees, at which a one-way solid still lifts. */
  static final double STEEP = 1.75;

  private final MoverShape body;

  /** Tries sweeps for other movers, and leaves the body loaded. */
  private final MoverShape scout;

  private final List<ColliderComponent> near = new ArrayList<>();
  private final List<ColliderComponent> moved = new ArrayList<>();

  /** The one-way solids that have turned or grown. */
  private final List<ColliderComponent> tilted = new ArrayList<>();

  private final SweepHit shove = new SweepHit();
  private final SweepHit obstacle = new SweepHit();
  private final Pose pose = new Pose();

  /** How far each of {@link #moved} went: x, then y. */
  private double[] moves = new double[16];

  MovingSolids(MoverShape body, MoverShape scout) {
    this.body = body;
    this.scout = scout;
  }

  /** Applies all that solids have done to the body, just loaded, since {@link #remember}. */
  void catchUp() {
    measure();
    body.forced = true;
    ride();
    for (int i = 0; i < moved.size(); i++) {
      ColliderComponent solid = moved.get(i);
      if ((!MoverShape.isMover(solid) || body.isIn(solid))
          && isStruck(solid, moves[2 * i], moves[2 * i + 1])) {
        giveWay(solid, moves[2 * i], moves[2 * i + 1]);
      }
    }
    giveWayToMovers();
    // Other movers that it was just pushed into are the ones to give way.
    escape(body.movedX() == 0 && body.movedY() == 0);
    if (!tilted.isEmpty() && !body.footing.squeezed) {
      riseWithTilted();
    }
    body.forced = false;
  }

  /** Notes where the solids around the body are. */
  void remember() {
    MoverState footing = body.footing;
    footing.forgetSolids();
    body.sceneryAround(REACH, near);
    for (int i = 0; i < near.size(); i++) {
      ColliderComponent solid = near.get(i);
      Placed at = body.place(solid);
      footing.see(solid, at.x(), at.y(), oneWayRotation(solid), at.minY() - at.y());
    }
  }

  /** Lists the solids that have moved, and lets go of those that have gone. */
  private void measure() {
    MoverState footing = body.footing;
    moved.clear();
    tilted.clear();
    body.sceneryAround(REACH, near);
    if (moves.length < 2 * near.size()) {
      moves = new double[4 * near.size()];
    }
    for (int i = 0, next = 0; i < near.size(); i++) {
      ColliderComponent solid = near.get(i);
      int seen = footing.indexOf(solid, next);
      if (seen >= 0) {
        next = seen + 1;
        Placed at = body.place(solid);
        noteMove(solid, at.x() - footing.seenX(seen), at.y() - footing.seenY(seen));
        if (solid.isOneWay()
            && (oneWayRotation(solid) != footing.seenRotation(seen)
                || at.minY() - at.y() < footing.seenTop(seen) - 1e-7)) {
          tilted.add(solid);
        }
      } else {
        Vec2 travelled = body.travelled(solid);
        noteMove(solid, travelled.exactX(), travelled.exactY());
      }
    }
    if (footing.ground != null && !isStillThere(footing.ground)) {
      footing.ground = null;
    }
    if (footing.crusher != null && !(isStillThere(footing.crusher) && body.isIn(footing.crusher))) {
      footing.crusher = null;
    }
  }

  private boolean isStillThere(ColliderComponent solid) {
    return near.contains(solid) || body.isBlockedByMover(solid);
  }

  private double oneWayRotation(ColliderComponent solid) {
    Transform transform = solid.isOneWay() ? solid.entity().get(Transform.class) : null;
    if (transform == null) {
      return 0;
    }
    SpatialAccess.GET.read(transform, pose);
    return pose.rotation;
  }

  /** Nothing is ever inside a one-way solid, so {@link #escape} does not do this. */
  private void riseWithTilted() {
    MoverState footing = body.footing;
    Placed own = body.shape;
    double most = 0;
    for (int i = 0; i < tilted.size(); i++) {
      ColliderComponent solid = tilted.get(i);
      int seen = footing.indexOf(solid, 0);
      double turn = Math.IEEEremainder(oneWayRotation(solid) - footing.seenRotation(seen), TURN);
      Placed at = body.place(solid);
      // How far the solid's points under the body's two sides have come, as the body sees it.
      double rise =
          Math.max(turn * (at.x() - own.minX()), turn * (at.x() - own.maxX()))
              + (footing.seenY(seen) - at.y() + body.movedY())
              + (turn == 0 ? footing.seenTop(seen) - (at.minY() - at.y()) : 0);
      double across = turn * (at.y() - own.maxY()) + (at.x() - footing.seenX(seen)) - body.movedX();
      double slack = (Math.abs(across) + Math.abs(turn) * body.width() / 2) * STEEP;
      most = Math.max(most, rise + slack <= REACH ? rise + slack : 0);
    }
    if (most > 0) {
      body.lift(most, obstacle);
    }
  }

  /** Gives way to the movers that have been pushed at it since its last turn in the queue. */
  private void giveWayToMovers() {
    PushQueue.Entry own = body.footing.push;
    for (int i = 0; i < own.pushers.size(); i++) {
      MoverState pusher = own.pushers.get(i);
      double dx = pusher.push.x - own.x;
      double dy = pusher.push.y - own.y;
      // Each meets the other; the one that gives way is the one in front.
      if (pusher.body != null
          && isStruck(pusher.body, dx, dy)
          && pusher.push.x * shove.nx + pusher.push.y * shove.ny > 0) {
        giveWay(pusher.body, dx, dy);
      }
    }
    own.pushers.clear();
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

  /** Tells whether a solid that went (dx, dy) met the body, however thin it is, and finds where. */
  private boolean isStruck(ColliderComponent solid, double dx, double dy) {
    double closerX = dx - body.movedX();
    double closerY = dy - body.movedY();
    return Math.abs(closerX) + Math.abs(closerY) >= 1e-9
        && body.struckBy(solid, closerX, closerY, shove);
  }

  /** Lets a solid that {@link #isStruck} push the body ahead of it. */
  private void giveWay(ColliderComponent solid, double dx, double dy) {
    double distance =
        ((dx - body.movedX()) * shove.nx + (dy - body.movedY()) * shove.ny) * (1 - shove.time);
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
  void escape(boolean withMovers) {
    MoverState footing = body.footing;
    boolean fromMovers = withMovers;
    for (int i = 0; i < MAX_TRIES; i++) {
      footing.squeezed = body.deepest(fromMovers, shove);
      // Once a crusher is halfway in, the shortest way out leads through it.
      if (!footing.squeezed
          || (shove.collider().equals(footing.crusher)
              && shove.nx * footing.crushX + shove.ny * footing.crushY < 0.5)) {
        return;
      }
      fromMovers = fromMovers && !canBackRowOff();
      if (drag(shove.nx * shove.depth, shove.ny * shove.depth, true) > NarrowPhase.SLOP) {
        noteCrusher();
        break;
      }
    }
    footing.squeezed = body.deepest(fromMovers, shove);
  }

  /**
   * Tells whether the body is crushing the mover of {@link #shove}, and the row of movers behind it
   * has room to back off, as it has once the solid that pressed them has gone.
   */
  private boolean canBackRowOff() {
    CharacterMover link = shove.collider().entity().get(CharacterMover.class);
    if (link == null || !body.collider().equals(link.footing().crusher)) {
      return false;
    }
    scout.load(body.collider(), body.footing);
    double left = shove.depth;
    while (scout.cast(shove.nx * left, shove.ny * left, obstacle)) {
      ColliderComponent behind = obstacle.collider();
      Placed at = body.place(behind);
      link = behind.entity().get(CharacterMover.class);
      // Each link must lie further on, so that the row has an end.
      if (link == null
          || (at.x() - scout.shape.x()) * shove.nx + (at.y() - scout.shape.y()) * shove.ny <= 0) {
        return false;
      }
      left *= 1 - obstacle.time;
      scout.load(behind, link.footing());
    }
    return true;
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
