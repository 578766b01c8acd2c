package ricochet.spatial;

import org.jspecify.annotations.Nullable;
import ricochet.ecs.Component;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Check;
import ricochet.spatial.internal.MoveListener;
import ricochet.spatial.internal.Pose;

/**
 * An entity's position, rotation and scale. Attachments are scaled, then rotated, then moved.
 * Angles are radians, clockwise on screen. NaN and infinity are refused. The values are always
 * those in the world, for a child too.
 */
public final class Transform extends Component {
  private static final Vec2 UNSCALED = Vec2.of(1, 1);

  double x;
  double y;
  private double rotation;
  private Vec2 scale = UNSCALED; // shared, since few things are ever scaled

  // Where it was before the changes made under the stamp. Kept lazily, so stillness is free.
  private transient double oldX;
  private transient double oldY;
  private transient float oldRotation;
  private transient int stamp;

  transient @Nullable Space space;
  transient int key;
  transient @Nullable Node node;

  /** Creates one at the origin. */
  public Transform() {}

  /** Creates one at a position. */
  public Transform(double x, double y) {
    this.x = Check.finite(x, "x");
    this.y = Check.finite(y, "y");
  }

  /** Returns its x, in pixels. */
  public float x() {
    return (float) x;
  }

  /** Returns its y, in pixels. */
  public float y() {
    return (float) y;
  }

  /** Returns its position, at full precision. */
  public Vec2 position() {
    return Vec2.of(x, y);
  }

  /** Returns its rotation as it was set, not wrapped to one turn. */
  public float rotation() {
    return (float) rotation;
  }

  /** Returns its horizontal scale; negative if mirrored. */
  public float scaleX() {
    return scale.x();
  }

  /** Returns its vertical scale; negative if mirrored. */
  public float scaleY() {
    return scale.y();
  }

  /** Returns the unit vector that it faces; (1, 0) at rotation 0. */
  public Vec2 forward() {
    return Vec2.fromAngle(rotation);
  }

  /** Returns where a point of its own coordinates lies in the world. */
  public Vec2 toWorld(Vec2 local) {
    return Vec2.of(local.exactX() * scale.exactX(), local.exactY() * scale.exactY())
        .rotated(rotation)
        .plus(position());
  }

  /** Moves it along a straight path, which is drawn smoothly and swept by continuous colliders. */
  public Transform moveTo(double x, double y) {
    return place(x, y, false);
  }

  /** Moves it along a straight path to a point. */
  public Transform moveTo(Vec2 position) {
    return moveTo(position.exactX(), position.exactY());
  }

  /** Moves it by so many pixels. */
  public Transform moveBy(double dx, double dy) {
    return place(x + dx, y + dy, false);
  }

  /** Moves it by a vector. */
  public Transform moveBy(Vec2 delta) {
    return moveBy(delta.exactX(), delta.exactY());
  }

  /** Puts it somewhere with no path in between: nothing is drawn or swept on the way. */
  public Transform teleport(double x, double y) {
    return place(x, y, true);
  }

  /** Puts it at a point with no path in between. */
  public Transform teleport(Vec2 position) {
    return teleport(position.exactX(), position.exactY());
  }

  /** Sets its rotation. A collider that sweeps its turns goes the short way round. */
  public Transform rotateTo(double radians) {
    return turn(radians, node == null ? 0 : shortWay(radians - rotation));
  }

  /** Adds to its rotation. A collider that sweeps its turns goes the whole way. */
  public Transform rotateBy(double radians) {
    return turn(rotation + radians, radians);
  }

  /** Sets the same scale on both axes. */
  public Transform scaleTo(double scale) {
    return scaleTo(scale, scale);
  }

  /** Sets its scale. A negative value mirrors it. */
  public Transform scaleTo(double scaleX, double scaleY) {
    Check.finite(scaleX, "The x scale");
    Check.finite(scaleY, "The y scale");
    if (node == null) {
      storeScale(scaleX, scaleY);
    } else {
      node.scale(scaleX, scaleY);
    }
    return this;
  }

  @Override
  public String toString() {
    return "Transform(" + x() + ", " + y() + ")";
  }

  /** Joins a space, or leaves it if null. It starts with no past to draw from. */
  void enter(@Nullable Space entered) {
    space = entered;
    stamp = entered == null ? 0 : entered.stamp;
    remember();
  }

  void read(Pose out) {
    out.x = x;
    out.y = y;
    out.rotation = rotation;
    out.scaleX = scale.exactX();
    out.scaleY = scale.exactY();
  }

  void readDrawn(double alpha, Pose out) {
    if (node != null && node.readDrawn(alpha, out)) {
      return;
    }
    read(out);
    if (space != null && stamp == space.stamp) {
      double back = 1 - alpha;
      out.x -= (x - oldX) * back;
      out.y -= (y - oldY) * back;
      // The short way round, so that an angle from atan2 may jump from pi to minus pi.
      double turn = (float) rotation - oldRotation;
      out.rotation -= (turn - 2 * Math.PI * Math.rint(turn / (2 * Math.PI))) * back;
    }
  }

  /** Half a turn keeps its direction, even if it was given as a float. */
  static double shortWay(double turn) {
    return Math.abs(turn) < Math.PI + 1e-4 ? turn : Math.IEEEremainder(turn, 2 * Math.PI);
  }

  private Transform turn(double radians, double swept) {
    Check.finite(radians, "The rotation");
    if (node == null) {
      storeRotation(radians);
    } else if (radians != rotation) {
      node.turn(radians, swept);
    }
    return this;
  }

  private Transform place(double toX, double toY, boolean jump) {
    if (!Double.isFinite(toX + toY)) { // One test serves both on this, the hottest path.
      Check.finite(toX, "x");
      Check.finite(toY, "y");
    }
    if (node == null) {
      storePosition(toX, toY, jump);
    } else if (toX != x || toY != y || jump) {
      node.move(toX, toY, jump);
    }
    return this;
  }

  // The three that follow change this transform alone, whatever its parent and children.

  void storePosition(double toX, double toY, boolean jump) {
    if (toX != x || toY != y || jump) {
      boolean betweenSteps = beginChange();
      x = toX;
      y = toY;
      if (jump || betweenSteps) {
        oldX = toX;
        oldY = toY;
      }
      MoveListener listener = listener();
      if (listener != null) {
        listener.moved(key, toX, toY, jump);
      }
    }
  }

  void storeRotation(double radians) {
    if (radians != rotation) {
      if (beginChange()) {
        oldRotation = (float) radians;
      }
      rotation = radians;
      MoveListener listener = listener();
      if (listener != null) {
        listener.turned(key, radians);
      }
    }
  }

  void storeScale(double scaleX, double scaleY) {
    if (scaleX != scale.exactX() || scaleY != scale.exactY()) {
      beginChange();
      scale = Vec2.of(scaleX, scaleY);
      MoveListener listener = listener();
      if (listener != null) {
        listener.scaled(key);
      }
    }
  }

  /** Moves where it came from, so that a move by as much is neither drawn nor swept. */
  void shiftPast(double dx, double dy) {
    beginChange();
    oldX += dx;
    oldY += dy;
    MoveListener listener = listener();
    if (listener != null) {
      listener.pastShifted(key, dx, dy);
    }
  }

  /** Tells the listener that its chain of parents, or how that wraps, has changed. */
  void relinked() {
    MoveListener listener = listener();
    if (listener != null) {
      listener.relinked(key);
    }
  }

  /**
   * Prepares a change, and says whether it is between steps. One made from a sketch's draw()
   * belongs to no step, so it shows at once.
   */
  private boolean beginChange() {
    Space home = space;
    if (home == null) {
      return false;
    }
    boolean betweenSteps = false;
    if (home.stepper != Thread.currentThread()) {
      home.guard.checkThread();
      betweenSteps = home.stepper == null;
    }
    if (stamp != home.stamp) {
      stamp = home.stamp;
      remember();
    }
    return betweenSteps;
  }

  /** Returns who must hear of a change. */
  private @Nullable MoveListener listener() {
    return key == 0 || space == null ? null : space.listener;
  }

  private void remember() {
    oldX = x;
    oldY = y;
    oldRotation = (float) rotation;
  }
}
