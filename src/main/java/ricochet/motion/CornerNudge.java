package ricochet.motion;

import ricochet.geometry.internal.NarrowPhase;
import ricochet.geometry.internal.Placed;

/**
 * Steps a blocked body aside, round a corner that it only just meets.
 *
 * <p>It works along one axis at a time: "ahead" is the way that was blocked, and "aside" is across
 * it. A ray just behind the blocking face finds that face's end exactly, so a doorway no wider than
 * the body is found too. The body then gets there by ordinary sweeps.
 */
final class CornerNudge {
  /** How far behind the blocking face, in pixels, it looks for the end. */
  private static final double DEPTH = 5 * MoverShape.PROBE;

  /** The most rays to one side. Each covers the body's own breadth. */
  private static final int MAX_RAYS = 16;

  private final MoverShape body;
  private final Placed shape;
  private final SweepHit trial = new SweepHit();
  private double limit;
  private boolean topDown;
  private boolean vertical;

  /** What is left of the move, along the two axes. */
  private double ahead;

  private double aside;

  /** Whether the opening that {@link #shiftToClear} found has a second side close by. */
  private boolean doorway;

  CornerNudge(MoverShape body) {
    this.body = body;
    shape = body.shape;
  }

  void use(CharacterMover mover) {
    limit = mover.cornerNudge();
    topDown = mover.isTopDown();
  }

  /** Tries to get past a block with (x, y) of a move left. If it cannot, nothing has moved. */
  boolean slipRound(SweepHit block, double x, double y) {
    if (limit == 0) {
      return false;
    }
    boolean verticalFirst = Math.abs(block.ny) >= Math.abs(block.nx);
    return along(verticalFirst, block, x, y) || along(!verticalFirst, block, x, y);
  }

  /** Returns what is left of the move after a nudge. */
  double restX() {
    return vertical ? aside : ahead;
  }

  double restY() {
    return vertical ? ahead : aside;
  }

  private boolean along(boolean upOrDown, SweepHit block, double x, double y) {
    vertical = upOrDown;
    ahead = vertical ? y : x;
    aside = vertical ? x : y;
    // Side-on, a nudge that helped a fall would push the body off ledges.
    if (ahead * (vertical ? block.ny : block.nx) >= 0 || (vertical && !topDown && y > 0)) {
      return false;
    }
    double first = aside < 0 ? -1 : 1;
    double shift = shiftToClear(first);
    boolean firstIsDoorway = doorway;
    double other = shiftToClear(-first);
    if (other < shift && pass(-first, other, doorway)) {
      return true;
    }
    return pass(first, shift, firstIsDoorway) || (other >= shift && pass(-first, other, doorway));
  }

  /** Returns how far it must go to one side to clear the face ahead; infinity if too far. */
  private double shiftToClear(double side) {
    double reach = Math.max(limit, side * aside);
    double breadth = vertical ? shape.maxX() - shape.minX() : shape.maxY() - shape.minY();
    double front = edge(vertical, ahead) + Math.signum(ahead) * DEPTH;
    double heel = edge(!vertical, -side);
    for (int ray = 1; ray <= MAX_RAYS && (ray - 1) * breadth < reach + DEPTH; ray++) {
      double out = Math.min(ray * breadth, reach + DEPTH);
      double from = heel + side * out;
      double shift = out - toFace(front, from, -side, out);
      if (shift > -NarrowPhase.SLOP && shift <= reach + MoverShape.PROBE) {
        doorway = Double.isFinite(toFace(front, from, side, shift + breadth + 2 * limit - out));
        // It is pulled back against its own move only into a doorway, or up onto a ledge.
        boolean against = -side * aside > Math.abs(ahead) / 2;
        boolean ledge = !topDown && !vertical && side < 0;
        return !against || doorway || ledge ? shift : Double.POSITIVE_INFINITY;
      }
    }
    return Double.POSITIVE_INFINITY;
  }

  /** Goes aside and then ahead, if both ways are open. */
  private boolean pass(double side, double shift, boolean intoDoorway) {
    if (shift == Double.POSITIVE_INFINITY) {
      return false;
    }
    double startX = shape.x();
    double startY = shape.y();
    double probe = Math.signum(ahead) * DEPTH;
    if (advance(0, side * shift) || body.cast(vertical ? 0 : probe, vertical ? probe : 0, trial)) {
      shape.moveTo(startX, startY);
      return false;
    }
    ahead = advance(ahead, 0) ? ahead * (1 - trial.time) : 0;
    if (intoDoorway) {
      aside = 0; // More would roll a round body out over the far post.
    } else if (side * aside > 0) {
      aside = side * Math.max(0, Math.abs(aside) - shift);
    }
    return true;
  }

  private boolean advance(double forwards, double sideways) {
    return body.advance(vertical ? sideways : forwards, vertical ? forwards : sideways, trial);
  }

  /**
   * Returns how far a ray to one side goes to a face that is square to it. Returns NaN if it starts
   * in a solid or first meets a slant, and infinity if it meets nothing.
   */
  private double toFace(double front, double from, double side, double range) {
    boolean met =
        vertical
            ? body.ray(from, front, side, 0, range, trial)
            : body.ray(front, from, 0, side, range, trial);
    if (!met) {
      return Double.POSITIVE_INFINITY;
    }
    return trial.time > 0 && Math.abs(vertical ? trial.nx : trial.ny) > 0.99
        ? trial.time
        : Double.NaN;
  }

  /** Returns the side of the body's bounds that lies in a direction along y or x. */
  private double edge(boolean alongY, double direction) {
    if (alongY) {
      return direction < 0 ? shape.minY() : shape.maxY();
    }
    return direction < 0 ? shape.minX() : shape.maxX();
  }
}
