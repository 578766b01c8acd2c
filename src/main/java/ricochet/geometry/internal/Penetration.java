package ricochet.geometry.internal;

import static ricochet.geometry.internal.Hull.TINY;
import static ricochet.geometry.internal.NarrowPhase.SLOP;

import java.util.Arrays;

/**
 * Finds the shortest move that takes a clear of every piece of b.
 *
 * <p>It tries moves in order of length, starting with none. If a pair of pieces blocks a move, then
 * any clear move must lie beyond one of that pair's faces, and each face gives a new move to try:
 * the shortest that is beyond it and still beyond the faces that led here. A move through an inner
 * edge is never clear, so it is never the answer. In a corner the answer leaves both walls at once.
 *
 * <p>For a shape buried many pieces deep the search gives up, and takes the shortest of the four
 * ways straight up, down, left and right.
 */
final class Penetration {
  private static final int MAX_TRIES = 256;

  /** A move, with the two half-planes (normal . move >= offset) that hold it where it is. */
  private static final class Move {
    double x;
    double y;
    double length;
    final double[] nx = new double[2];
    final double[] ny = new double[2];
    final double[] offset = new double[2];

    void hold(int slot, double normalX, double normalY, double least) {
      nx[slot] = normalX;
      ny[slot] = normalY;
      offset[slot] = least;
    }

    /** On a grid many faces cross at one point, and each two of them lead on differently. */
    boolean repeats(Move other) {
      return Math.abs(x - other.x) + Math.abs(y - other.y) < TINY
          && ((sameHold(0, other, 0) && sameHold(1, other, 1))
              || (sameHold(0, other, 1) && sameHold(1, other, 0)));
    }

    private boolean sameHold(int slot, Move other, int its) {
      return Math.abs(nx[slot] - other.nx[its]) + Math.abs(ny[slot] - other.ny[its]) < TINY;
    }
  }

  private final PiecePairs pairs;

  /** Sorted by length. Those up to {@link #trying} have been tried. */
  private final Move[] moves = new Move[MAX_TRIES];

  private final double[] marched = new double[4];
  private Move spare = new Move();
  private int count;
  private int trying;

  Penetration(PiecePairs pairs) {
    this.pairs = pairs;
    Arrays.setAll(moves, i -> new Move());
  }

  /**
   * Loads the pair that is deepest once a has moved by (x, y), if any is deeper than {@code least}.
   * Of equally deep pairs it takes the best centred, so a contact names the tile most stood on.
   */
  boolean loadDeepest(double x, double y, double least) {
    double deepest = 0;
    double nearest = Hull.NEVER;
    int pieceA = -1;
    int pieceB = -1;
    pairs.near(x, y, 0);
    while (pairs.next()) {
      double depth = -pairs.moves.distance(x, y, -least);
      if (depth <= least || depth < deepest - TINY) {
        continue;
      }
      Hull hull = pairs.moves;
      hull.measure();
      double off =
          Math.abs(hull.minX + hull.maxX - 2 * x) + Math.abs(hull.minY + hull.maxY - 2 * y);
      if (depth > deepest + TINY || off < nearest - TINY) {
        deepest = depth;
        nearest = off;
        pieceA = pairs.pieceA;
        pieceB = pairs.pieceB;
      }
    }
    if (pieceA >= 0) {
      pairs.load(pieceA, pieceB);
    }
    return pieceA >= 0;
  }

  /** Begins {@code out} with the normal and depth. The deepest pair at (0, 0) must be loaded. */
  void solve(ContactResult out) {
    Move move = moves[0];
    count = 1;
    trying = 0;
    while (true) {
      branch(move);
      if (++trying == count) {
        march(out);
        return;
      }
      move = moves[trying];
      // Just under the slop, so that rounding cannot leave the pair in contact after the push.
      if (!loadDeepest(move.x, move.y, SLOP - NarrowPhase.HAIR)) {
        out.begin(-move.x / move.length, -move.y / move.length, move.length);
        return;
      }
    }
  }

  /** Offers every way out of the loaded pair. */
  private void branch(Move from) {
    Hull hull = pairs.moves;
    if (pairs.oneWay != 0) {
      offer(from, 0, -pairs.oneWay, pairs.overhang);
      return;
    }
    for (int i = 0; i < hull.faces(); i++) {
      offer(from, hull.nx(i), hull.ny(i), hull.radius - hull.above(i, 0, 0));
    }
    if (hull.radius > 0) {
      offerTangent(from, 0, 0);
      offerTangent(from, from.x, from.y);
    }
  }

  /** A rounded corner has endless faces; this offers the one that faces a point. */
  private void offerTangent(Move from, double x, double y) {
    Hull hull = pairs.moves;
    hull.distance(x, y, Hull.NEVER);
    if (hull.face < 0) {
      offer(from, hull.normalX, hull.normalY, hull.reach(hull.normalX, hull.normalY));
    }
  }

  /** Adds the shortest move on the line normal . move = offset that {@code from}'s holds allow. */
  private void offer(Move from, double nx, double ny, double offset) {
    double low = -Hull.NEVER;
    double high = Hull.NEVER;
    double slide = 0;
    int binding = -1;
    for (int i = 0; i < 2; i++) {
      double missing = from.offset[i] - offset * (nx * from.nx[i] + ny * from.ny[i]);
      double gain = nx * from.ny[i] - ny * from.nx[i];
      if (Math.abs(gain) < TINY) {
        if (missing > TINY) {
          return;
        }
        continue;
      }
      double needed = missing / gain;
      low = gain > 0 ? Math.max(low, needed) : low;
      high = gain < 0 ? Math.min(high, needed) : high;
      if (missing > TINY && Math.abs(needed) > Math.abs(slide)) {
        slide = needed;
        binding = i;
      }
    }
    if (low > high + TINY) {
      return;
    }
    spare.x = nx * offset - ny * slide;
    spare.y = ny * offset + nx * slide;
    spare.length = Math.sqrt(offset * offset + slide * slide);
    spare.hold(0, nx, ny, offset);
    if (binding < 0) {
      spare.hold(1, 0, 0, 0);
    } else {
      spare.hold(1, from.nx[binding], from.ny[binding], from.offset[binding]);
    }
    insertSpare();
  }

  /** Puts the spare move in its place, unless it is known already or too long to be tried. */
  private void insertSpare() {
    Move move = spare;
    int at = count;
    for (int i = count - 1; i >= 0 && moves[i].length > move.length - TINY; i--) {
      Move other = moves[i];
      if (move.repeats(other)) {
        return;
      }
      boolean shorter = move.length < other.length - TINY;
      if (i > trying && (shorter || Hull.preferred(move.x, move.y, other.x, other.y))) {
        at = i;
      }
    }
    if (at < MAX_TRIES) {
      count = Math.min(count + 1, MAX_TRIES);
      spare = moves[count - 1];
      System.arraycopy(moves, at, moves, at + 1, count - 1 - at);
      moves[at] = move;
    }
  }

  /** Walks up, down, left and right from piece to piece, always on the shortest walk so far. */
  private void march(ContactResult out) {
    Arrays.fill(marched, 0);
    while (true) {
      int way = 0;
      for (int i = 1; i < marched.length; i++) {
        way = marched[i] < marched[way] - TINY ? i : way;
      }
      int sign = way % 2 == 0 ? -1 : 1;
      double dx = way < 2 ? 0 : sign;
      double dy = way < 2 ? sign : 0;
      if (!loadDeepest(dx * marched[way], dy * marched[way], SLOP - NarrowPhase.HAIR)) {
        out.begin(-dx, -dy, marched[way]);
        return;
      }
      double beyond = pairs.moves.reach(dx, dy) + 1;
      double exit = beyond - pairs.moves.enter(dx * beyond, dy * beyond, -dx, -dy, 0);
      marched[way] = Math.max(exit, marched[way] + SLOP / 2);
    }
  }
}
