package ricochet.motion;

import ricochet.collision.ColliderComponent;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.NarrowPhase;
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
  private final Placed old = new Placed();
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
      form.place(pose.x, pose.y, old);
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
    old.moveTo(shape.x(), shape.y());
    body.load(body.collider(), footing);
    body.shift(movedX, movedY);

    body.forced = true;
    if (footing.ground != null && body.deepest(true, found) && found.ny > -0.5) {
      lift(); // At the edge of a floor, the shortest way out is off it.
    }
    solids.escape(true);
    if (!footing.squeezed) {
      lift();
    }
    body.forced = false;
    return !footing.squeezed && !hasCrossedASolid();
  }

  private boolean hasCrossedASolid() {
    double dx = body.shape.x() - old.x();
    double dy = body.shape.y() - old.y();
    double distance = Math.sqrt(dx * dx + dy * dy);
    return distance > NarrowPhase.SLOP
        && body.ray(old.x(), old.y(), dx / distance, dy / distance, distance, found);
  }

  /** Lifts it out of a surface that the old form was above: a level one, or else a slope. */
  private void lift() {
    MoverState footing = body.footing;
    double sunk = Math.max(0, body.shape.maxY() - old.maxY());
    double grade = footing.ground == null ? 0 : Math.abs(footing.groundX / footing.groundY);
    if (sunk == 0 || !liftBy(sunk)) {
      liftBy(sunk + body.width() * Math.max(grade, MovingSolids.STEEP));
    }
  }

  private boolean liftBy(double most) {
    double y = body.shape.y();
    if (body.lift(most, found) && oldWasAbove(found)) {
      return true;
    }
    body.shape.moveTo(body.shape.x(), y);
    return false;
  }

  private boolean oldWasAbove(SweepHit surface) {
    double[] core = old.core();
    for (int i = 0; i < core.length; i += 2) {
      double above = (core[i] - surface.px) * surface.nx + (core[i + 1] - surface.py) * surface.ny;
      if (above < old.radius() - 2 * NarrowPhase.SLOP) {
        return false;
      }
    }
    return true;
  }
}
