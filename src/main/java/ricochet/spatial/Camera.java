package ricochet.spatial;

import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entity;
import ricochet.ecs.EntityHolder;
import ricochet.event.internal.Guard;
import ricochet.geometry.Bounds;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Check;
import ricochet.internal.util.Trig;
import ricochet.spatial.internal.CameraState;
import ricochet.spatial.internal.Pose;

/**
 * What part of the world the screen shows. Until it is moved, zoomed or turned, world and screen
 * coordinates are the same. It is drawn interpolated between steps, like everything else.
 */
public final class Camera {
  /** The centre of the view, its rotation, and the zoom as scale. */
  final Transform view = new Transform();

  final CameraShake shake = new CameraShake();

  private final Guard guard;
  private final Pose scratch = new Pose();
  private double screenWidth;
  private double screenHeight;
  private boolean placed;
  private @Nullable Entity target;
  private double lag;
  private boolean justTargeted;
  private @Nullable Bounds limits;

  Camera(Guard guard, double screenWidth, double screenHeight) {
    this.guard = guard;
    resize(screenWidth, screenHeight);
  }

  /** Returns the world point at the centre of the screen. */
  public Vec2 position() {
    return view.position();
  }

  /** Centres it on a world point, within its limits. */
  public Camera moveTo(double x, double y) {
    place(x, y, false);
    return this;
  }

  /** Centres it on a world point with nothing drawn in between: a cut. */
  public Camera teleport(double x, double y) {
    place(x, y, true);
    return this;
  }

  /** Returns the screen pixels per world pixel. */
  public float zoom() {
    return view.scaleX();
  }

  /** Sets the zoom about the centre of the screen; 2 shows things twice as large. */
  public Camera zoomTo(double zoom) {
    view.scaleTo(Check.positive(zoom, "The zoom"));
    return keepInLimits();
  }

  /** Returns its rotation, in radians. */
  public float rotation() {
    return view.rotation();
  }

  /** Turns the camera clockwise, so that the world appears to turn the other way. */
  public Camera rotateTo(double radians) {
    view.rotateTo(radians);
    return keepInLimits();
  }

  /** Keeps an entity at the centre, until it is destroyed. */
  public Camera follow(Entity target) {
    return follow(target, 0);
  }

  /** Cuts to a new target, then trails it, closing 63% of the gap every {@code lag} seconds. */
  public Camera follow(Entity target, double lag) {
    guard.checkThread();
    Transform transform = Check.given(target, "The camera's target").require(Transform.class);
    this.lag = Check.notNegative(lag, "The camera's lag");
    if (target != this.target) {
      place(transform.x, transform.y, true);
      this.target = target;
      justTargeted = true;
    }
    return this;
  }

  /** Does {@link #follow(Entity)} for an actor. */
  public Camera follow(EntityHolder actor) {
    return follow(actor, 0);
  }

  /** Does {@link #follow(Entity, double)} for an actor. */
  public Camera follow(EntityHolder actor, double lag) {
    return follow(Check.given(actor, "The camera's target").entity(), lag);
  }

  /** Leaves the camera where it is. */
  public Camera stopFollowing() {
    guard.checkThread();
    target = null;
    return this;
  }

  /** Keeps the view inside an area, or centred on it if it is smaller; null lifts the limits. */
  public Camera setLimits(@Nullable Bounds limits) {
    guard.checkThread();
    this.limits = limits;
    return keepInLimits();
  }

  /**
   * Shakes the picture by up to so many screen pixels, dying away over so many seconds. Of shakes
   * that overlap, the strongest shows. It stays inside the limits and runs on in a pause.
   *
   * <p>It is for looks only: {@link #position}, {@link #toWorld} and the pointer do not feel it.
   */
  public Camera shake(double pixels, double seconds) {
    guard.checkThread();
    shake.add(
        Check.notNegative(pixels, "The shake's size"),
        Check.notNegative(seconds, "The shake's length"));
    return this;
  }

  /** Says whether a {@link #shake} has yet to die away. */
  public boolean isShaking() {
    return shake.isActive();
  }

  /** Returns the smallest upright box of the world that holds all that the screen shows. */
  public Bounds visible() {
    Pose pose = pose();
    double halfWidth = halfSpan(pose, screenWidth, screenHeight);
    double halfHeight = halfSpan(pose, screenHeight, screenWidth);
    return Bounds.of(pose.x - halfWidth, pose.y - halfHeight, 2 * halfWidth, 2 * halfHeight);
  }

  /** Returns the world point under a screen pixel. */
  public Vec2 toWorld(Vec2 screen) {
    Pose pose = pose();
    return screen.minus(centre()).times(1 / pose.scaleX).rotated(pose.rotation).plus(position());
  }

  /** Returns the screen pixel that shows a world point. */
  public Vec2 toScreen(Vec2 world) {
    Pose pose = pose();
    return world.minus(position()).rotated(-pose.rotation).times(pose.scaleX).plus(centre());
  }

  CameraState state() {
    return new CameraState(pose(), placed, limits, target, lag);
  }

  /** Takes the screen's size and says whether it is new. */
  boolean resize(double width, double height) {
    if (width == screenWidth && height == screenHeight) {
      return false;
    }
    screenWidth = width;
    screenHeight = height;
    if (!placed) {
      view.teleport(width / 2, height / 2);
    }
    keepInLimits();
    return true;
  }

  /** Follows the target, once everything has moved; {@code dt} is 0 in a paused step. */
  void step(double dt) {
    if (target != null && !target.isAlive()) {
      target = null;
    }
    Transform followed = target == null ? null : target.get(Transform.class);
    if (followed != null) {
      double share = lag == 0 || justTargeted ? 1 : -StrictMath.expm1(-dt / lag);
      if (share == 1) {
        // It takes over the target's drawn path, so it cuts when the target does.
        followed.readDrawn(0, scratch);
        place(scratch.x, scratch.y, true);
        place(followed.x, followed.y, false);
      } else {
        place(
            view.x + (followed.x - view.x) * share, view.y + (followed.y - view.y) * share, false);
      }
      justTargeted = false;
    }
  }

  /** Copies the view to draw, {@code alpha} of the way through the last step, with its shake. */
  void readShaken(double alpha, Pose out) {
    view.readDrawn(alpha, out);
    if (shake.isActive()) {
      double halfWidth = halfSpan(out, screenWidth, screenHeight);
      shake.displace(out, alpha, limits, halfWidth, halfSpan(out, screenHeight, screenWidth));
    }
  }

  /** Returns the view as a new object, so that any thread may ask. */
  private Pose pose() {
    Pose pose = new Pose();
    view.read(pose);
    return pose;
  }

  private Vec2 centre() {
    return Vec2.of(screenWidth / 2, screenHeight / 2);
  }

  private Camera keepInLimits() {
    if (limits != null) {
      place(view.x, view.y, false);
    }
    return this;
  }

  private void place(double x, double y, boolean cut) {
    guard.checkThread();
    double toX = x;
    double toY = y;
    if (limits != null) {
      view.read(scratch);
      toX = confine(x, limits.left(), limits.right(), halfSpan(scratch, screenWidth, screenHeight));
      toY = confine(y, limits.top(), limits.bottom(), halfSpan(scratch, screenHeight, screenWidth));
    }
    if (cut) {
      view.teleport(toX, toY);
    } else {
      view.moveTo(toX, toY);
    }
    placed = true;
  }

  /** Half of the view along one world axis, for the rotation and zoom in {@link #pose}. */
  private static double halfSpan(Pose pose, double along, double across) {
    double cos = Math.abs(Trig.cos(pose.rotation));
    double sin = Math.abs(Trig.sin(pose.rotation));
    return (along * cos + across * sin) / (2 * pose.scaleX);
  }

  private static double confine(double value, double low, double high, double half) {
    return high - low < 2 * half
        ? (low + high) / 2
        : Math.max(low + half, Math.min(high - half, value));
  }
}
