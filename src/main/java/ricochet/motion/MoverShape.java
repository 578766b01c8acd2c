package ricochet.motion;

import java.util.ArrayList;
import java.util.List;
import ricochet.collision.ColliderComponent;
import ricochet.collision.internal.CollisionWorld;
import ricochet.ecs.Entity;
import ricochet.ecs.internal.EcsAccess;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.ContactResult;
import ricochet.geometry.internal.NarrowPhase;
import ricochet.geometry.internal.Placed;

/**
 * The shape of the mover being moved, and its sweeps at the world. A move works on this copy and
 * writes the transform once, at the end. No code of the game runs meanwhile, so a world needs one.
 */
final class MoverShape {
  /** Far enough to be sure of meeting what the body touches, on the steepest floor too. */
  static final double PROBE = 20 * NarrowPhase.SLOP;

  /** The most pixels around a sweep that are searched too, for the slides that may follow it. */
  private static final double SLIDE_ROOM = 4;

  final Placed shape = new Placed();

  /** The solids that sweeps pass through for now. */
  final List<ColliderComponent> ignored = new ArrayList<>();

  /** Whether a solid is moving the body. It then enters others that move, which must give way. */
  boolean forced;

  /** The velocity of the body's own move while that is under way, and otherwise zero. */
  double wantedX;

  double wantedY;

  MoverState footing = new MoverState();

  private final CollisionWorld collisions;
  private final NarrowPhase narrow;
  private final Placed other = new Placed();
  private final ContactResult touch = new ContactResult();

  /** The solids that may meet the box below. Nothing else moves until the next load. */
  private final List<ColliderComponent> near = new ArrayList<>();

  private double nearLeft = Double.NaN;
  private double nearTop;
  private double nearRight;
  private double nearBottom;
  private ColliderComponent collider = new ColliderComponent();
  private double startX;
  private double startY;

  MoverShape(CollisionWorld collisions) {
    this.collisions = collisions;
    narrow = collisions.narrow();
    shape.followsOneWaySlopes(true);
  }

  void load(ColliderComponent own, MoverState state) {
    collider = own;
    footing = state;
    nearLeft = Double.NaN;
    collisions.place(own, shape);
    shape.trail(0, 0);
    start();
  }

  /** Counts the move from where the shape is now. */
  void start() {
    startX = shape.x();
    startY = shape.y();
  }

  double movedX() {
    return shape.x() - startX;
  }

  double movedY() {
    return shape.y() - startY;
  }

  ColliderComponent collider() {
    return collider;
  }

  void shift(double dx, double dy) {
    shape.moveTo(shape.x() + dx, shape.y() + dy);
  }

  double width() {
    return shape.maxX() - shape.minX();
  }

  double height() {
    return shape.maxY() - shape.minY();
  }

  /** Returns a solid's geometry as it is now. The result is good until the next call here. */
  Placed place(ColliderComponent solid) {
    collisions.place(solid, other);
    other.trail(0, 0);
    return other;
  }

  /** Returns how far a solid has come since the last collision pass. */
  Vec2 travelled(ColliderComponent solid) {
    return collisions.travelled(solid);
  }

  /** Lists the solids within a margin, but for the bodies of movers, of which a crowd has many. */
  void sceneryAround(double margin, List<ColliderComponent> out) {
    collisions.blockersButMovers(collider, shape, margin, out);
    if (footing.dropped != null) {
      out.remove(footing.dropped);
    }
  }

  /** Tells whether a collider, which may have left the world, is a mover's and blocks the body. */
  boolean isBlockedByMover(ColliderComponent solid) {
    Entity entity = EcsAccess.GET.entityOf(solid);
    return entity != null
        && entity.isAlive()
        && entity.world().equals(collider.entity().world())
        && isMover(solid)
        && collisions.block(collider, solid);
  }

  /**
   * Puts the body on a surface that lies at most so far above its feet, and tells whether there was
   * one. Only a one-way surface, or the very edge of a solid one, can be there.
   */
  boolean lift(double most, SweepHit out) {
    double y = shape.y();
    advance(0, -(most + PROBE), out);
    boolean landed =
        advance(0, y - shape.y(), out)
            && y - shape.y() <= most + 2 * NarrowPhase.SLOP
            && !deepest(false, out);
    if (!landed) {
      shape.moveTo(shape.x(), y);
    }
    return landed;
  }

  /** Lists the solids within a margin of the way from here to (dx, dy) further on. */
  void gather(double dx, double dy, double margin, List<ColliderComponent> out) {
    collisions.blockers(
        collider,
        shape.minX() + Math.min(dx, 0) - margin,
        shape.minY() + Math.min(dy, 0) - margin,
        shape.maxX() + Math.max(dx, 0) + margin,
        shape.maxY() + Math.max(dy, 0) + margin,
        out);
    if (footing.dropped != null) {
      out.remove(footing.dropped);
    }
  }

  /** Has {@link #near} hold the solids in a box. If that takes a search, it looks further. */
  private void cover(double left, double top, double right, double bottom, double further) {
    if (!(left >= nearLeft && top >= nearTop && right <= nearRight && bottom <= nearBottom)) {
      nearLeft = left - further;
      nearTop = top - further;
      nearRight = right + further;
      nearBottom = bottom + further;
      collisions.blockers(collider, nearLeft, nearTop, nearRight, nearBottom, near);
    }
  }

  /** Moves until something blocks it, and tells whether something did. */
  boolean advance(double dx, double dy, SweepHit out) {
    boolean blocked = cast(dx, dy, out);
    double part = blocked ? out.time : 1;
    shift(dx * part, dy * part);
    return blocked;
  }

  /** Finds the first thing that would block a move. Of equals, the most squarely met wins. */
  boolean cast(double dx, double dy, SweepHit out) {
    if (dx == 0 && dy == 0) {
      return false;
    }
    double length = Math.sqrt(dx * dx + dy * dy);
    cover(
        shape.minX() + Math.min(dx, 0) - PROBE,
        shape.minY() + Math.min(dy, 0) - PROBE,
        shape.maxX() + Math.max(dx, 0) + PROBE,
        shape.maxY() + Math.max(dy, 0) + PROBE,
        Math.min(length, SLIDE_ROOM));
    double tie = 1e-9 / length;
    double bestRank = Double.POSITIVE_INFINITY;
    double bestOffset = 0;
    for (int i = 0; i < near.size(); i++) {
      ColliderComponent solid = near.get(i);
      if (blocks(solid, dx, dy)) {
        double offset = Math.abs(touch.px - shape.x()) + Math.abs(touch.py - shape.y());
        if (touch.rank < bestRank - tie || (touch.rank <= bestRank + tie && offset < bestOffset)) {
          bestRank = touch.rank;
          bestOffset = offset;
          out.set(solid, touch);
        }
      }
    }
    return bestRank < Double.POSITIVE_INFINITY;
  }

  private boolean blocks(ColliderComponent solid, double dx, double dy) {
    if (solid.equals(footing.dropped)
        || ignored.contains(solid)
        || (forced && isMover(solid))
        || !narrow.cast(shape, dx, dy, place(solid), touch)) {
      return false;
    }
    if (touch.depth == 0) {
      return true;
    }
    if (forced) {
      return false;
    }
    // The body is squeezed. It may wriggle out of a convex solid, but go no deeper. A sweep from
    // inside says nothing of the other parts of tiles or a polygon, so those hold it still.
    if (other.grid() != null || solid.shape().kind() == Shape.Kind.POLYGON) {
      double length = Math.sqrt(dx * dx + dy * dy);
      touch.nx = dx / length;
      touch.ny = dy / length;
    } else if (solid.equals(footing.crusher)) {
      touch.nx = -footing.crushX;
      touch.ny = -footing.crushY;
    }
    return dx * touch.nx + dy * touch.ny > 1e-9;
  }

  /** Finds where a solid that has just come (dx, dy) closer first struck the body. */
  boolean struckBy(ColliderComponent solid, double dx, double dy, SweepHit out) {
    place(solid).moveTo(other.x() - dx, other.y() - dy);
    if (!narrow.cast(shape, -dx, -dy, other, touch) || touch.depth > 0) {
      return false;
    }
    out.set(solid, touch);
    out.px += dx;
    out.py += dy;
    return true;
  }

  /** Finds the solid that the body is deepest in. */
  boolean deepest(boolean withMovers, SweepHit out) {
    cover(shape.minX(), shape.minY(), shape.maxX(), shape.maxY(), 0);
    double depth = 0;
    for (int i = 0; i < near.size(); i++) {
      ColliderComponent solid = near.get(i);
      if (narrow.intersects(shape, place(solid))
          && isIn(solid)
          && touch.depth > depth
          && (withMovers || !isMover(solid))) {
        depth = touch.depth;
        out.set(solid, touch);
      }
    }
    return depth > 0;
  }

  boolean isIn(ColliderComponent solid) {
    return narrow.touch(shape, place(solid), touch);
  }

  /** Returns how level the solid is just past a point: 1 if flat, 0 if it has no top there. */
  double levelness(ColliderComponent solid, double x, double y) {
    boolean found = narrow.ray(place(solid), x, y - 5 * PROBE, 0, 1, 10 * PROBE, touch);
    return found && touch.time > 0 ? -touch.ny : 0;
  }

  /** Finds the first solid on a ray with a unit direction. The hit's time is the distance. */
  boolean ray(double x, double y, double dx, double dy, double range, SweepHit out) {
    double endX = x + dx * range;
    double endY = y + dy * range;
    cover(Math.min(x, endX), Math.min(y, endY), Math.max(x, endX), Math.max(y, endY), 0);
    out.time = Double.POSITIVE_INFINITY;
    for (int i = 0; i < near.size(); i++) {
      if (narrow.ray(place(near.get(i)), x, y, dx, dy, range, touch) && touch.time < out.time) {
        out.set(near.get(i), touch);
      }
    }
    return out.time <= range;
  }

  /** Has a block delivered as a hit in the next collision pass. */
  void report(SweepHit block) {
    ContactResult hit = new ContactResult();
    hit.nx = block.nx;
    hit.ny = block.ny;
    hit.px = block.px;
    hit.py = block.py;
    hit.piece = block.piece;
    double speed = -(wantedX * block.nx + wantedY * block.ny);
    boolean rides = block.collider().equals(footing.ground);
    collisions.reportHit(
        collider, block.collider(), hit, speed, rides, BodyPush.of(collider, block, speed));
  }

  /** Does {@link #isMover} for a solid that may have left its entity since it was met. */
  static boolean wasMover(ColliderComponent solid) {
    Entity entity = EcsAccess.GET.entityOf(solid);
    return entity != null && EcsAccess.GET.isReadable(entity) && isMover(solid);
  }

  static boolean isMover(ColliderComponent solid) {
    return solid.entity().has(CharacterMover.class);
  }
}
