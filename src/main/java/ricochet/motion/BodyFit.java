package ricochet.motion;

import ricochet.collision.ColliderComponent;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.Placed;
import ricochet.internal.util.Trig;
import ricochet.spatial.internal.Pose;

/**
 * Lets a body change: grow, turn, or be swapped for another collider.
 *
 * <p>A mover is swept in the last form that it had room for. A new form takes over once it has been
 * lifted onto the floor and moved out of the walls. If the only way out leads through something,
 * the old form stays, and the mover counts as crushed until it has walked to where there is room.
 */
final class BodyFit {
  /** All that decides a collider's outline around its entity's position. */
  record Form(Shape shape, Vec2 offset, double rotation, double scaleX, double scaleY) {
    Form(ColliderComponent collider, Pose pose) {
      this(collider.shape(), collider.offset(), pose.rotation, pose.scaleX, pose.scaleY);
    }

    boolean isOf(ColliderComponent collider, Pose pose) {
      return rotation == pose.rotation
          && scaleX == pose.scaleX
          && scaleY == pose.scaleY
          && shape.equals(collider.shape())
          && offset.equals(collider.offset());
    }

    void place(double x, double y, Placed out) {
      double cos = Trig.cos(rotation);
      double sin = Trig.sin(rotation);
      double u = offset.exactX() * scaleX;
      double v = offset.exactY() * scaleY;
      out.set(shape, x + (cos * u - sin * v), y + (sin * u + cos * v), cos, sin, scaleX, scaleY);
    }
  }

  private final MoverShape body;
  private final MovingSolids solids;
  private final SweepHit found = new SweepHit();
  private boolean outgrown;

  BodyFit(MoverShape body, MovingSolids solids) {
    this.body = body;
    this.solids = solids;
  }

  /** Loads a body in the last form that it had room for. */
  void load(ColliderComponent collider, MoverState footing, Pose pose) {
    body.load(collider, footing);
    Form form = footing.form;
    outgrown = false;
    if (form == null || body.shape.grid() != null) {
      footing.form = new Form(collider, pose);
    } else if (!form.isOf(collider, pose)) {
      outgrown = true;
      form.place(pose.x, pose.y, body.shape);
      body.shape.oneWay(collider.isOneWay());
      body.start();
    }
  }

  /** Says whether the loaded form is an earlier one than the collider's. */
  boolean isOutgrown() {
    return outgrown;
  }

  /** Changes the loaded body to its collider's form, if there is room. */
  void refit(Pose pose) {
    if (!outgrown) {
      return;
    }
    MoverState footing = body.footing;
    double movedX = body.movedX();
    double movedY = body.movedY();
    if (takeNewForm(movedX, movedY)) {
      footing.form = new Form(body.collider(), pose);
      outgrown = false;
    } else {
      load(body.collider(), footing, pose);
      body.shift(movedX, movedY);
      footing.squeezed = true;
    }
  }

  private boolean takeNewForm(double movedX, double movedY) {
    MoverState footing = body.footing;
    Placed shape = body.shape;
    double oldX = shape.x();
    double oldY = shape.y();
    double oldFeet = shape.maxY();
    double oldWidth = body.width();
    body.load(body.collider(), footing);
    body.shift(movedX, movedY);
    double offBy = Math.abs(shape.x() - oldX) + Math.abs(shape.y() - oldY);
    double slant =
        footing.ground != null
            ? body.width() * Math.abs(footing.groundX / footing.groundY)
            : Math.max(0, body.width() - oldWidth) / 2 * MovingSolids.STEEP;

    body.forced = true;
    if (footing.ground != null && body.deepest(true, found) && found.ny > -0.5) {
      lift(oldFeet, slant); // At the edge of a floor, the shortest way out is off it.
    }
    solids.escape(true);
    if (!footing.squeezed) {
      lift(oldFeet, slant);
    }
    body.forced = false;
    return !footing.squeezed
        && (body.contains(oldX, oldY)
            || Math.abs(shape.x() - oldX) + Math.abs(shape.y() - oldY) <= offBy);
  }

  private void lift(double oldFeet, double slant) {
    double sunk = Math.max(0, body.shape.maxY() - oldFeet);
    if (sunk + slant > 1e-7) {
      body.lift(sunk, slant, found);
    }
  }
}
