package ricochet.maps.internal.paths;

import java.util.Arrays;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.TileGrid;

/**
 * The graph that is searched. A node is the middle of a block of tiles just large enough for the
 * body, so a body two tiles wide has its nodes on the corners of tiles and fits a passage of two. A
 * node links to each of its eight neighbours that the body can reach in a straight line.
 *
 * <p>Links are tested when they are first asked for, and again only after a change near them.
 */
final class Lattice {
  static final int DIRECTIONS = 8;

  // Opposite directions are four apart, and the first four lead to later nodes.
  private static final int[] DX = {1, 0, 1, -1, -1, 0, -1, 1};
  private static final int[] DY = {0, 1, 1, 1, 0, -1, -1, -1};

  // A node's state: a link for each direction in the low byte, then these.
  private static final int LINKS_KNOWN = 1 << 8;
  private static final int FIT_KNOWN = 1 << 9;
  private static final int FITS = 1 << 10;

  final TileGrid grid;
  final double left;
  final double top;
  final int columns;
  final int rows;

  /** The tiles that the body covers, across and down. */
  final int spanX;

  final int spanY;

  /** By direction: what to add to a node's number, and the length in units of the shortest link. */
  final int[] offsets = new int[DIRECTIONS];

  final float[] lengths = new float[DIRECTIONS];

  /** The shortest link, in pixels. */
  final double unit;

  /** Grows whenever a link may have changed. */
  long revision;

  private final Obstacles obstacles;
  private final double radius;
  private final short[] states;

  Lattice(TileGrid grid, double left, double top, double radius, Obstacles obstacles) {
    this.grid = grid;
    this.left = left;
    this.top = top;
    this.radius = radius;
    this.obstacles = obstacles;
    spanX =
        (int) Math.max(1, Math.min(grid.columns() + 1, Math.ceil(2 * radius / grid.tileWidth())));
    spanY = (int) Math.max(1, Math.min(grid.rows() + 1, Math.ceil(2 * radius / grid.tileHeight())));
    columns = grid.columns() - spanX + 1;
    rows = grid.rows() - spanY + 1;
    states = new short[columns * rows];
    unit = Math.min(grid.tileWidth(), grid.tileHeight());
    for (int d = 0; d < DIRECTIONS; d++) {
      offsets[d] = DY[d] * columns + DX[d];
      double dx = DX[d] * grid.tileWidth();
      double dy = DY[d] * grid.tileHeight();
      lengths[d] = (float) (Math.sqrt(dx * dx + dy * dy) / unit);
    }
  }

  int size() {
    return states.length;
  }

  double x(int node) {
    return left + (node % columns + spanX / 2.0) * grid.tileWidth();
  }

  double y(int node) {
    int row = node / columns;
    return top + (row + spanY / 2.0) * grid.tileHeight();
  }

  Vec2 position(int node) {
    return Vec2.of(x(node), y(node));
  }

  /** Returns the column of the nodes at or left of x. It may be outside the lattice. */
  double columnAt(double x) {
    return Math.floor((x - left) / grid.tileWidth() - spanX / 2.0);
  }

  double rowAt(double y) {
    return Math.floor((y - top) / grid.tileHeight() - spanY / 2.0);
  }

  boolean fits(int node) {
    if ((states[node] & FIT_KNOWN) == 0) {
      boolean fits = obstacles.isClear(radius, x(node), y(node), x(node), y(node));
      states[node] = (short) (FIT_KNOWN | (fits ? FITS : 0));
    }
    return (states[node] & FITS) != 0;
  }

  /** Returns a bit for each direction that is open from a node where the body fits. */
  int links(int node) {
    if ((states[node] & LINKS_KNOWN) == 0) {
      states[node] = (short) (LINKS_KNOWN | FIT_KNOWN | FITS | testLinks(node));
    }
    return states[node] & 0xFF;
  }

  /** Forgets every node with a link that comes within the body's radius of a box. */
  void forget(double minX, double minY, double maxX, double maxY) {
    int first = (int) Math.max(0, columnAt(minX - radius));
    int last = (int) Math.min(columns - 1, columnAt(maxX + radius) + 1);
    int bottom = (int) Math.min(rows - 1, rowAt(maxY + radius) + 1);
    for (int row = (int) Math.max(0, rowAt(minY - radius)); row <= bottom && first <= last; row++) {
      Arrays.fill(states, row * columns + first, row * columns + last + 1, (short) 0);
      revision++;
    }
  }

  private int testLinks(int node) {
    int links = 0;
    for (int d = 0; d < DIRECTIONS; d++) {
      int column = node % columns + DX[d];
      int row = node / columns + DY[d];
      int other = node + offsets[d];
      if (column >= 0 && column < columns && row >= 0 && row < rows && fits(other)) {
        // Always from the earlier node, so that rounding cannot open a link one way only.
        int from = Math.min(node, other);
        int to = Math.max(node, other);
        boolean open =
            (states[other] & LINKS_KNOWN) != 0
                ? (states[other] & (1 << (d ^ 4))) != 0
                : obstacles.isClear(radius, x(from), y(from), x(to), y(to));
        links |= open ? 1 << d : 0;
      }
    }
    return links;
  }
}
