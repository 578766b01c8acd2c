package ricochet.motion.internal;

import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.collision.internal.BodyColliders;
import ricochet.geometry.internal.ContactResult;

/**
 * A contact between a body and another body or a solid, kept for as long as the two stay close. A
 * body in a corner of one concave solid has a touch for each wall.
 */
final class Touch {
  /** Normals whose dot product is above this belong to one surface. */
  private static final double PARALLEL = 0.999;

  /** A normal with more of a vertical part than this bears weight. */
  private static final double UPRIGHT = 0.3;

  /** Slower than this, in pixels a second, nothing bounces. */
  private static final double LEAST_BOUNCE = 0.01;

  final Body a;

  /** Null for a solid. */
  final @Nullable Body b;

  final int proxyA;
  final int proxyB;
  private final ColliderComponent colliderA;
  private final ColliderComponent colliderB;

  /** The unit normal from a to b. */
  double nx;

  double ny;

  /** The space between the two when they were measured; negative if they intersect. */
  double gap;

  /** They are apart while the way from a to b, along the normal, is at least this long. */
  double least;

  double px;
  double py;
  int piece = -1;

  /** The velocity of a solid's surface, in pixels a second. */
  double surfaceX;

  double surfaceY;

  /** The impulses that held the two in the last step, along the normal and across it. */
  double load;

  double grip;

  /** The last step in which it was delivered as a hit. */
  long told = -1;

  boolean ended;

  Touch(BodyColliders colliders, Body a, int proxyA, @Nullable Body b, int proxyB) {
    this.a = a;
    this.b = b;
    this.proxyA = proxyA;
    this.proxyB = proxyB;
    colliderA = colliders.collider(proxyA);
    colliderB = colliders.collider(proxyB);
  }

  boolean joins(int one, int other) {
    return ((proxyA == one && proxyB == other) || (proxyA == other && proxyB == one)) && !ended;
  }

  /** Says whether its proxies are still those colliders of those bodies, and still block. */
  boolean isValid(BodyColliders colliders) {
    return colliderA.equals(colliders.collider(proxyA))
        && colliderB.equals(colliders.collider(proxyB))
        && a.index != 0
        && colliders.bodyOf(proxyA) == a.index
        && (b == null ? colliders.bodyOf(proxyB) == 0 : b.index != 0)
        && colliders.block(proxyA, proxyB);
  }

  /** Returns another lasting touch of the same two surfaces. */
  @Nullable Touch twin() {
    for (int i = 0; i < a.touches.size(); i++) {
      Touch old = a.touches.get(i);
      if (!old.equals(this)
          && old.joins(proxyA, proxyB)
          && (b != null || old.nx * nx + old.ny * ny > PARALLEL)) {
        return old;
      }
    }
    return null;
  }

  boolean isDisplaced() {
    return a.displaced || (b != null && b.displaced);
  }

  void set(ContactResult found, double newGap) {
    nx = found.nx;
    ny = found.ny;
    px = found.px;
    py = found.py;
    piece = found.piece;
    gap = newGap;
  }

  /** Sets {@link #least} from the places that the gap was measured at. */
  void anchor(double time) {
    double x = (b == null ? 0 : b.xAt(time)) - a.xAt(time);
    double y = (b == null ? 0 : b.yAt(time)) - a.yAt(time);
    least = x * nx + y * ny - gap;
  }

  double bounce() {
    return b == null ? a.bounce : Math.max(a.bounce, b.bounce);
  }

  double friction() {
    return b == null ? a.friction : Math.max(a.friction, b.friction);
  }

  /** Returns how fast the two are closing, in pixels a second; negative if they are parting. */
  double closing() {
    return relativeX() * nx + relativeY() * ny;
  }

  /** What gravity adds in two steps does not bounce, or nothing would ever lie still. */
  boolean bounces(double closing, double dt) {
    double gravity = Math.max(Math.abs(a.gravity), b == null ? 0 : Math.abs(b.gravity));
    return bounce() > 0 && closing > LEAST_BOUNCE + 2 * gravity * dt;
  }

  /**
   * Says whether it is part of a pile. Bounces would rattle up and down in that for ever, fed by
   * gravity, so a pile takes a blow as one lump.
   */
  boolean isPiled() {
    boolean heavy = a.gravity != 0 || (b != null && b.gravity != 0);
    return heavy && Math.abs(ny) > UPRIGHT && (b != null || a.touchesBodies());
  }

  /** Changes both velocities so that the two, now closing at one speed, part at another. */
  void rebound(double closing, double parting) {
    double change = closing + parting;
    double sliding = relativeY() * nx - relativeX() * ny;
    double most = friction() * change;
    double across = Math.max(-most, Math.min(most, sliding));
    double x = change * nx - across * ny;
    double y = change * ny + across * nx;
    double share = b == null ? 1 : a.inverseMass / (a.inverseMass + b.inverseMass);
    a.velocity.add(-x * share, -y * share);
    if (b != null) {
      double rest = b.inverseMass / (a.inverseMass + b.inverseMass);
      b.velocity.add(x * rest, y * rest);
    }
  }

  private double relativeX() {
    return a.vx() - (b == null ? surfaceX : b.vx());
  }

  private double relativeY() {
    return a.vy() - (b == null ? surfaceY : b.vy());
  }
}
