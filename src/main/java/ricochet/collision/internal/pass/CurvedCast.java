package ricochet.collision.internal.pass;

import org.jspecify.annotations.Nullable;
import ricochet.collision.internal.broad.CurvedPath;
import ricochet.collision.internal.broad.Proxies;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.ContactResult;
import ricochet.geometry.internal.NarrowPhase;
import ricochet.geometry.internal.Placed;
import ricochet.spatial.internal.Pose;

/**
 * Sweeps two proxies of which one or both turn, by conservative advancement: no two points close in
 * faster than a known speed, so time can safely advance by the gap over that speed. Time runs from
 * 0 to 1 over what is left of their paths.
 */
final class CurvedCast {
  /** The least advance, in pixels. A graze less than half as deep may lie between two. */
  private static final double STRIDE = 0.1;

  /** After so many advances, the rest of the path is covered in as many more at most. */
  private static final int PATIENCE = 4096;

  /** A push that is more across the surface than this cosine would have to go very far. */
  private static final double LEAST_FACING = 0.25;

  final Side a;
  final Side b;

  /** Whether the last contact found was there at time 0. */
  boolean startedInside;

  private final Proxies proxies;
  private final ProxyNarrowPhase narrowPhase;
  private final NarrowPhase narrow;
  private final ContactResult scratch = new ContactResult();

  CurvedCast(Proxies proxies, ProxyNarrowPhase narrowPhase) {
    this.proxies = proxies;
    this.narrowPhase = narrowPhase;
    narrow = narrowPhase.narrow;
    a = new Side();
    b = new Side();
  }

  /** Finds the first contact of the two sides as they were aimed, with a swept hit's depth. */
  boolean cast(boolean blocks, ContactResult out) {
    double x = a.dx - b.dx;
    double y = a.dy - b.dy;
    double speed = Math.sqrt(x * x + y * y) + a.bend + b.bend;
    boolean inside = intersectAt(0, 0) && narrow.touch(a.placed, b.placed, out);
    startedInside = inside && (!blocks || closing(0, STRIDE / speed, out) > 0);
    if (startedInside) {
      return finish(0, out);
    }
    double gap = 0;
    double time = 0;
    for (int advances = 0; time < 1; advances++) {
      // Looking only a little farther than the last gap keeps a tile layer cheap.
      gap = narrow.clearance(a.placed, b.placed, 2 * Math.max(gap, 8));
      double least = advances < PATIENCE ? 0 : 1.0 / PATIENCE;
      double next = Math.min(1, time + Math.max(least, Math.max(gap, STRIDE) / speed));
      boolean wasInside = inside; // What is on its way out is met only once it has left.
      inside = intersectAt(wasInside ? 0 : time, next);
      if (inside && !wasInside) {
        return finish(narrowDown(time, next, speed, out), out);
      }
      time = next;
    }
    return false;
  }

  /** Measures the contact as it begins, and returns the last time before it. */
  private double narrowDown(double before, double after, double speed, ContactResult out) {
    double apart = before;
    double inside = after;
    narrow.touch(a.placed, b.placed, out);
    for (int i = 0; i < 40 && (inside - apart) * speed > NarrowPhase.SLOP / 4; i++) {
      double middle = (apart + inside) / 2;
      if (intersectAt(before, middle) && narrow.touch(a.placed, b.placed, out)) {
        inside = middle;
      } else {
        apart = middle;
      }
    }
    return apart;
  }

  private boolean finish(double time, ContactResult out) {
    out.time = time;
    out.rank = time;
    out.depth = depthAtEnd(time, out);
    return true;
  }

  /** Returns how far a must go back along the normal to end the step on the near side of b. */
  private double depthAtEnd(double time, ContactResult touch) {
    Vec2 normal = Vec2.of(touch.nx, touch.ny);
    Vec2 passed = a.carry(touch, time, 1).minus(b.carry(touch, time, 1));
    double straight = Math.max(0, touch.depth + passed.dot(normal));
    double turnA = a.turn(time);
    double turnB = b.turn(time);
    Vec2 turned = normal.rotated(Math.abs(turnA) > Math.abs(turnB) ? turnA : turnB);
    double facing = Math.max(LEAST_FACING, turned.dot(normal));
    double depth = Math.max(straight, (touch.depth + passed.dot(turned)) / facing);

    // That takes both surfaces as flat. The shapes themselves say how much more or less it is.
    a.placeAt(1).seesOneWayAsSolid(true);
    b.placeAt(1).seesOneWayAsSolid(true);
    double endX = a.placed.x();
    double endY = a.placed.y();
    for (int tries = 0; tries < 4; tries++) {
      a.placed.moveTo(endX - touch.nx * depth, endY - touch.ny * depth);
      if (!narrow.cast(a.placed, touch.nx * depth, touch.ny * depth, b.placed, scratch)) {
        depth = Math.min(depth, straight); // The push passes the end of the shape.
        break;
      } else if (scratch.depth == 0) {
        depth *= 1 - scratch.time;
        break;
      }
      depth +=
          scratch.depth / Math.max(LEAST_FACING, scratch.nx * touch.nx + scratch.ny * touch.ny);
    }
    a.placed.seesOneWayAsSolid(false);
    b.placed.seesOneWayAsSolid(false);
    return depth;
  }

  /** Returns how far the two sides' points of contact close in between two times. */
  private double closing(double from, double to, ContactResult touch) {
    Vec2 passed = a.carry(touch, from, to).minus(b.carry(touch, from, to));
    return passed.exactX() * touch.nx + passed.exactY() * touch.ny;
  }

  /** Places both at a time. For the one-way rule, the step began at {@code began}. */
  private boolean intersectAt(double began, double time) {
    if (a.oneWay || b.oneWay) {
      double edgeA = a.edge(a.placeAt(began));
      double edgeB = b.edge(b.placeAt(began));
      a.placeAt(time).trail(0, a.edge(a.placed) - edgeA);
      b.placeAt(time).trail(0, b.edge(b.placed) - edgeB);
      return narrow.intersects(a.placed, b.placed);
    }
    return narrow.intersects(a.placeAt(time), b.placeAt(time));
  }

  /** One proxy, and what is left of its path. */
  final class Side {
    private final Placed placed = new Placed();
    private final Pose pose = new Pose();
    private int proxy;
    private int image;
    private @Nullable CurvedPath curve;
    private double share;
    private double bend;
    private double dx;
    private double dy;
    private boolean oneWay;

    /** Takes the last {@code part}, from 0 to 1, of the path of a proxy's image. */
    void aim(int aimed, int aimedImage, double part) {
      proxy = aimed;
      image = aimedImage;
      share = part;
      bend = proxies.curves.bend(proxy) * part;
      curve = bend > 0 ? proxies.curves.of(proxy) : null;
      dx = proxies.travelled(proxy, 0) * part;
      dy = proxies.travelled(proxy, 1) * part;
      oneWay = proxies.collider(proxy).isOneWay() || placeAt(1).grid() != null;
    }

    Placed placeAt(double time) {
      if (curve != null) {
        return narrowPhase.geometry.place(proxy, poseAt(time), placed);
      }
      narrowPhase.across.shift(narrowPhase.geometry.place(proxy, placed), image);
      placed.moveTo(placed.x() - dx * (1 - time), placed.y() - dy * (1 - time));
      placed.trail(0, 0);
      return placed;
    }

    /** Returns the side of the shape that the one-way rule looks at. */
    private double edge(Placed shape) {
      return oneWay ? shape.minY() : shape.maxY();
    }

    /** Returns where the point of a contact at one time is at another, if this side carries it. */
    private Vec2 carry(ContactResult touch, double from, double to) {
      poseAt(from);
      Vec2 arm = Vec2.of(touch.px - pose.x, touch.py - pose.y);
      double rotation = pose.rotation;
      poseAt(to);
      return arm.rotated(pose.rotation - rotation).plus(Vec2.of(pose.x, pose.y));
    }

    /** Returns how far it has yet to turn. */
    private double turn(double time) {
      double rotation = poseAt(time).rotation;
      return poseAt(1).rotation - rotation;
    }

    /** A side that goes straight has only a position here. */
    private Pose poseAt(double time) {
      if (curve != null) {
        curve.read(share * (1 - time), pose);
      } else {
        pose.x = proxies.x(proxy) - dx * (1 - time);
        pose.y = proxies.y(proxy) - dy * (1 - time);
        pose.rotation = 0;
      }
      pose.x += proxies.seams.shiftX(image);
      pose.y += proxies.seams.shiftY(image);
      return pose;
    }
  }
}
