package ricochet.motion.internal;

import org.jspecify.annotations.Nullable;
import ricochet.collision.internal.BodyColliders;
import ricochet.collision.internal.SurfaceMotion;
import ricochet.geometry.internal.ContactResult;
import ricochet.geometry.internal.NarrowPhase;
import ricochet.geometry.internal.Placed;
import ricochet.internal.util.Ints;
import ricochet.internal.util.Trig;

/** Casts a body at every solid on its way, and at other bodies if either is continuous. */
final class ImpactFinder {
  /** A solid's turn is swept in straight pieces of at most this many radians. */
  private static final double PIECE = 0.05;

  private static final int MOST_PIECES = 128;

  /** After so many impacts in one step a body is wedged, and only what stands still stops it. */
  static final int WEDGED = 16;

  private final ContactGraph graph;
  private final BodyColliders colliders;
  private final NarrowPhase narrow;
  private final SurfaceMotion surface;
  private final Placed own = new Placed();
  private final Placed other = new Placed();
  private final ContactResult found = new ContactResult();
  private final Ints near = new Ints();
  private @Nullable Impact first;

  ImpactFinder(ContactGraph graph, NarrowPhase narrow) {
    this.graph = graph;
    this.narrow = narrow;
    colliders = graph.colliders;
    surface = colliders.newSurface();
  }

  /** Returns the first impact on the rest of a body's path. */
  @Nullable Impact alongPath(Body body) {
    first = null;
    double from = body.since;
    double x = body.xAt(from);
    double y = body.yAt(from);
    double dx = body.pathX * (1 - from);
    double dy = body.pathY * (1 - from);
    for (int proxy = colliders.first(body.entity); proxy != 0; proxy = colliders.next(proxy)) {
      colliders.search(proxy, x, y, dx, dy, near);
      for (int i = 0; i < near.size; i++) {
        int target = near.items[i];
        Body struck = graph.bodyOf(target);
        boolean swept = colliders.isContinuous(proxy) || colliders.isContinuous(target);
        if ((struck != null && !swept) || !colliders.block(proxy, target)) {
          continue;
        }
        if (struck != null) {
          castAtBody(body, proxy, struck, target, Math.max(from, struck.since));
        } else if (mayStrike(body, proxy, target, swept, from)) {
          castAtSolid(body, proxy, target, from);
        }
      }
    }
    return first;
  }

  /** Returns the first solid, where the step leaves it, in the way of a push; time is its part. */
  @Nullable Impact alongPush(Body body, double dx, double dy) {
    first = null;
    for (int proxy = colliders.first(body.entity); proxy != 0; proxy = colliders.next(proxy)) {
      colliders.search(proxy, body.x, body.y, dx, dy, near);
      for (int i = 0; i < near.size; i++) {
        int target = near.items[i];
        if (colliders.bodyOf(target) == 0 && colliders.block(proxy, target)) {
          colliders.place(proxy, body.x, body.y, own);
          surface.load(target);
          placeSolid(proxy, target, 1);
          if (narrow.cast(own, dx, dy, other, found)
              && !graph.isVetoed(proxy, target, found.piece)
              && (found.depth == 0 || castFromOutside(dx, dy))) {
            offer(body, proxy, null, target, 0, 1, dx, dy);
          }
        }
      }
    }
    return first;
  }

  /** Only a sweep's path is sure to be in its fat box, so any other solid must end in the way. */
  private boolean mayStrike(Body body, int proxy, int solid, boolean swept, double from) {
    if (!surface.load(solid).moves()) {
      return true;
    }
    if (swept || body.turns >= WEDGED) {
      return body.turns < WEDGED;
    }
    double dx = body.pathX * (1 - from);
    double dy = body.pathY * (1 - from);
    colliders.place(proxy, body.xAt(from), body.yAt(from), own);
    placeSolid(proxy, solid, 1);
    return own.minX() + Math.min(dx, 0) < other.maxX()
        && own.maxX() + Math.max(dx, 0) > other.minX()
        && own.minY() + Math.min(dy, 0) < other.maxY()
        && own.maxY() + Math.max(dy, 0) > other.minY();
  }

  private void castAtBody(Body body, int proxy, Body struck, int target, double from) {
    Touch known = body.touch(proxy, target);
    boolean held = known != null && (known.load > 0 || known.bounce() == 0);
    if (held || body.turns >= WEDGED || struck.turns >= WEDGED) {
      return;
    }
    colliders.place(proxy, body.xAt(from), body.yAt(from), own);
    colliders.place(target, struck.xAt(from), struck.yAt(from), other);
    colliders.bringNear(proxy, own, target, other);
    double dx = (body.pathX - struck.pathX) * (1 - from);
    double dy = (body.pathY - struck.pathY) * (1 - from);
    if (narrow.cast(own, dx, dy, other, found)
        && dx * found.nx + dy * found.ny > NarrowPhase.SLOP
        && !graph.isVetoed(proxy, target, found.piece)) {
      found.px += struck.pathX * (1 - from) * found.time;
      found.py += struck.pathY * (1 - from) * found.time;
      offer(body, proxy, struck, target, from, 1, dx, dy);
    }
  }

  /** The solid must be loaded. Each piece is cast as the solid sees it from where that starts. */
  private void castAtSolid(Body body, int proxy, int solid, double from) {
    double turn = surface.turn * (1 - from);
    int pieces = (int) Math.max(1, Math.min(MOST_PIECES, Math.ceil(Math.abs(turn) / PIECE)));
    double cos = turn == 0 ? 1 : Trig.cos(turn / pieces);
    double sin = turn == 0 ? 0 : Trig.sin(turn / pieces);
    for (int i = 0; i < pieces; i++) {
      double start = from + (1 - from) * i / pieces;
      double end = from + (1 - from) * (i + 1) / pieces;
      colliders.place(proxy, body.xAt(start), body.yAt(start), own);
      placeSolid(proxy, solid, start);
      double dx = (body.pathX - surface.dx) * (end - start);
      double dy = (body.pathY - surface.dy) * (end - start);
      if (turn != 0) {
        double armX = own.x() - surface.pivotX(start);
        double armY = own.y() - surface.pivotY(start);
        double endX = armX + dx;
        double endY = armY + dy;
        dx = cos * endX + sin * endY - armX;
        dy = cos * endY - sin * endX - armY;
      }
      if (!narrow.cast(own, dx, dy, other, found) || graph.isVetoed(proxy, solid, found.piece)) {
        continue;
      }
      if (found.depth == 0 || body.touch(proxy, solid) == null || castFromOutside(dx, dy)) {
        double part = (end - start) * found.time;
        double px = found.px;
        found.px += surface.speedX(found.py, start) * part;
        found.py += surface.speedY(px, start) * part;
        offer(body, proxy, null, solid, start, end, dx, dy);
        return;
      }
    }
  }

  /** Places the loaded solid for the placed body. One that turns stays beside its pivot. */
  private void placeSolid(int proxy, int solid, double time) {
    surface.place(time, other);
    if (surface.turn == 0) {
      colliders.bringNear(proxy, own, solid, other);
    }
  }

  /** A cast from inside says nothing of a concave solid's other walls, so it steps out first. */
  private boolean castFromOutside(double dx, double dy) {
    own.moveTo(own.x() - found.nx * found.depth, own.y() - found.ny * found.depth);
    return narrow.cast(own, dx, dy, other, found) && found.depth == 0;
  }

  /** Keeps what a cast of (dx, dy), lasting from start to end, has found, if it is the first. */
  private void offer(
      Body body,
      int proxy,
      @Nullable Body struck,
      int target,
      double start,
      double end,
      double dx,
      double dy) {
    double time = start + (end - start) * found.time;
    Touch touch = new Touch(colliders, body, proxy, struck, target);
    touch.set(found, -found.depth);
    if (struck == null) {
      touch.surfaceX = surface.speedX(found.py, time) / graph.dt;
      touch.surfaceY = surface.speedY(found.px, time) / graph.dt;
    }
    Impact impact =
        new Impact(
            touch,
            time,
            start + (end - start) * found.rank,
            end > start ? (dx * found.nx + dy * found.ny) / (end - start) : 0,
            colliders.order(proxy),
            colliders.order(target),
            body.version,
            struck == null ? 0 : struck.version,
            graph.handled);
    if (Impact.isBefore(impact, first)) {
      first = impact;
    }
  }
}
