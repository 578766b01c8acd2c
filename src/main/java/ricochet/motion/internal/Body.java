package ricochet.motion.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.collision.internal.BodyColliders;
import ricochet.ecs.Entity;
import ricochet.geometry.Vec2;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

/**
 * The solver's record of one arcade body. The entity's velocity and transform stay the truth, since
 * any handler may change them: the solver writes each change at once, and reads again afterwards.
 */
public final class Body {
  final Entity entity;
  Transform transform = new Transform();
  Velocity velocity = new Velocity();
  double inverseMass = 1;
  double bounce;
  double friction;
  double gravity;

  /** Its number in this step, from 1; 0 while it takes no part. */
  int index;

  /** The proxy of its first collider when the step began, or 0. */
  int proxy;

  boolean removed;
  boolean asleep;

  /** For how many steps in a row it has all but stood still. */
  int calm;

  /** The velocity that the last step left it with. */
  double leftX;

  double leftY;

  /** Whether the game has changed that since. It would only wake again, so it does not sleep. */
  boolean driven;

  /** The last step in which a search for an island reached it. */
  long visited;

  final List<Touch> touches = new ArrayList<>();

  // Its path: at time t of the step it is at (x, y) + (t - since) * (pathX, pathY).
  double x;
  double y;
  double since;
  double pathX;
  double pathY;

  /** Where the step found it. */
  double startX;

  double startY;

  /** How many impacts it has had in this step. */
  int turns;

  /** Changes with its path, so that a queued impact can tell that it is out of date. */
  int version;

  /** Its one collider's proxy in the step before, or 0 if it had several. */
  int soleProxy;

  /** Whether it has that one collider still, unchanged, and no handler hears its hits. */
  boolean quiet;

  boolean continuous;
  boolean nearSolid;

  /** Whether a handler has put it elsewhere in this step. */
  boolean displaced;

  /** Where the solver last put or saw its transform. */
  private double placedX;

  private double placedY;

  Body(Entity entity) {
    this.entity = entity;
  }

  public void configure(double mass, double bounce, double friction, double gravity) {
    if (1 / mass != inverseMass || friction != this.friction || gravity != this.gravity) {
      calm = 0;
    }
    inverseMass = 1 / mass;
    this.bounce = bounce;
    this.friction = friction;
    this.gravity = gravity;
  }

  public boolean isAsleep() {
    return asleep && calm > 0;
  }

  public void remove() {
    removed = true;
  }

  void beginStep() {
    stand();
    startX = x;
    startY = y;
    since = 0;
    turns = 0;
    nearSolid = displaced = false;
  }

  /** Says whether the pairs hold all that its colliders can meet between here and a place. */
  boolean isCovered(BodyColliders colliders, double atX, double atY) {
    for (int each = proxy; each != 0; each = colliders.next(each)) {
      if (!colliders.isCovered(each, atX, atY)) {
        return false;
      }
    }
    return true;
  }

  double vx() {
    return velocity.vector().exactX();
  }

  double vy() {
    return velocity.vector().exactY();
  }

  double xAt(double time) {
    return x + (time - since) * pathX;
  }

  double yAt(double time) {
    return y + (time - since) * pathY;
  }

  /** Starts a new leg of its path, from where it is at this time. */
  void turn(double time, double newPathX, double newPathY) {
    x = xAt(time);
    y = yAt(time);
    since = time;
    pathX = newPathX;
    pathY = newPathY;
    version++;
  }

  /** Moves its transform, unless a handler has just done so. */
  void place(double toX, double toY) {
    if (!followHandlers() && !displaced) {
      transform.moveTo(toX, toY);
      placedX = toX;
      placedY = toY;
    }
  }

  /** Stands it where its transform is. */
  private void stand() {
    Vec2 at = transform.position();
    x = placedX = at.exactX();
    y = placedY = at.exactY();
    pathX = pathY = 0;
    version++;
  }

  private boolean hasBeenMoved() {
    Vec2 at = transform.position();
    return at.exactX() != placedX || at.exactY() != placedY;
  }

  /** If a handler has moved it, leaves it there for the rest of the step and returns true. */
  boolean followHandlers() {
    if (!hasBeenMoved()) {
      return false;
    }
    stand();
    displaced = true;
    return true;
  }

  boolean touchesBodies() {
    for (int i = 0; i < touches.size(); i++) {
      if (touches.get(i).b != null) {
        return true;
      }
    }
    return false;
  }

  /** Returns a touch between one of its colliders and another, whatever the normal. */
  @Nullable Touch touch(int own, int other) {
    for (int i = 0; i < touches.size(); i++) {
      if (touches.get(i).joins(own, other)) {
        return touches.get(i);
      }
    }
    return null;
  }
}
