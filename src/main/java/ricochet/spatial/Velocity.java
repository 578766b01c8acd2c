package ricochet.spatial;

import ricochet.ecs.Component;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Check;

/**
 * Pixels a second. Built-in movement applies it to the entity's {@link Transform} in every step,
 * after the ticks and before the collision pass.
 */
public final class Velocity extends Component {
  /** Drag stops what is slower than this, so that it does not creep, and cost, for ever. */
  private static final double AT_REST = 1e-6;

  private double x;
  private double y;
  double drag;
  double spin;

  /** Creates one at rest. */
  public Velocity() {}

  /** Creates one that is moving. */
  public Velocity(double x, double y) {
    set(x, y);
  }

  /** Creates one from a vector. */
  public Velocity(Vec2 velocity) {
    set(velocity);
  }

  /** Returns its horizontal part. */
  public float x() {
    return (float) x;
  }

  /** Returns its vertical part; positive is down. */
  public float y() {
    return (float) y;
  }

  /** Returns both parts, at full precision. */
  public Vec2 vector() {
    return Vec2.of(x, y);
  }

  /** Returns its length. */
  public float speed() {
    return (float) Math.sqrt(x * x + y * y);
  }

  /** Sets both parts. */
  public Velocity set(double x, double y) {
    Check.finite(x, "The x velocity");
    this.y = Check.finite(y, "The y velocity");
    this.x = x;
    return this;
  }

  /** Sets it from a vector. */
  public Velocity set(Vec2 velocity) {
    return set(velocity.exactX(), velocity.exactY());
  }

  /** Adds to it. For an acceleration, multiply by {@code dt} first. */
  public Velocity add(double dx, double dy) {
    return set(x + dx, y + dy);
  }

  /** Adds a vector to it. */
  public Velocity add(Vec2 change) {
    return add(change.exactX(), change.exactY());
  }

  /** Slows it, now, to at most this speed. */
  public Velocity limit(double maxSpeed) {
    double speed = Math.sqrt(x * x + y * y);
    return speed > Check.notNegative(maxSpeed, "The speed limit")
        ? set(x * maxSpeed / speed, y * maxSpeed / speed)
        : this;
  }

  /** Returns its drag. */
  public float drag() {
    return (float) drag;
  }

  /** Makes each step keep {@code 1 - drag * dt} of the speed. The default, 0, coasts for ever. */
  public Velocity drag(double drag) {
    this.drag = Check.notNegative(drag, "The drag");
    return this;
  }

  /** Returns its spin, in radians a second. */
  public float spin() {
    return (float) spin;
  }

  /** Turns the entity by so many radians a second. Drag does not slow it. */
  public Velocity spin(double radiansPerSecond) {
    spin = Check.finite(radiansPerSecond, "The spin");
    return this;
  }

  @Override
  public String toString() {
    return "Velocity(" + x() + ", " + y() + ")";
  }

  void apply(Transform transform, double dt) {
    transform.moveBy(x * dt, y * dt);
    spinAndDrag(transform, dt);
  }

  void spinAndDrag(Transform transform, double dt) {
    if (spin != 0) {
      transform.rotateBy(spin * dt);
    }
    if (drag != 0) {
      double kept = x * x + y * y < AT_REST * AT_REST ? 0 : Math.max(0, 1 - drag * dt);
      x *= kept;
      y *= kept;
    }
  }
}
