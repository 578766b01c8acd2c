package ricochet.geometry.internal;

/**
 * Visits the convex pieces of one collider that a moving box may meet. It walks a grid's cells
 * along the move and descends a concave polygon's tree, so it costs only what lies near.
 */
final class ConvexPieces {
  /** Deep enough for the tree of the largest polygon. */
  private static final int TREE_DEPTH = 32;

  /** The piece that {@link #next} found. */
  int index;

  /** How far the box moves. It may be lowered at any time. */
  double limit;

  private Placed placed = new Placed();
  private boolean more;

  // The box and its direction, in the collider's own coordinates.
  private double minX;
  private double minY;
  private double maxX;
  private double maxY;
  private double dx;
  private double dy;

  /** The stretch of the move in which the box is within the collider's bounds. */
  private double from;

  private double until;

  private int row;
  private int rowsLeft;
  private int column;
  private int columnsLeft;
  private int cell;
  private int piecesLeft;

  /** For each tree node still to visit: its slot, its first piece and its number of pieces. */
  private final int[] stack = new int[3 * TREE_DEPTH];

  private int stacked;

  /** Sets the box, relative to the origin of the collider that will be visited. */
  void box(double left, double top, double right, double bottom) {
    minX = left;
    minY = top;
    maxX = right;
    maxY = bottom;
  }

  /** Starts a visit, with the box moving {@code distance} along a unit direction or standing. */
  void start(Placed collider, double directionX, double directionY, double distance) {
    placed = collider;
    dx = directionX;
    dy = directionY;
    limit = distance;
    more = meets(collider.left, collider.top, collider.right, collider.bottom);
    if (!more) {
      return;
    }
    if (collider.grid != null) {
      startRows(collider.grid);
    } else if (collider.outline != null && collider.isCompound()) {
      undoTransform();
      stacked = 0;
      push(0, 0, collider.outline.pieces.length);
    }
  }

  void stop() {
    more = false;
  }

  boolean next() {
    if (!more) {
      return false;
    }
    if (placed.grid != null) {
      more = nextCell(placed.grid);
    } else if (placed.outline != null && placed.isCompound()) {
      more = nextLeaf(placed.outline.tree);
    } else {
      index = 0;
      more = false;
      return true;
    }
    return more;
  }

  private boolean meets(double left, double top, double right, double bottom) {
    from = Math.max(arrives(minX, maxX, left, right, dx), arrives(minY, maxY, top, bottom, dy));
    until = Math.min(leaves(minX, maxX, left, right, dx), leaves(minY, maxY, top, bottom, dy));
    from = Math.max(from, 0);
    until = Math.min(until, limit);
    return from <= until && from < Hull.NEVER;
  }

  /** Returns when the span min to max, moving at {@code speed}, reaches the span low to high. */
  private static double arrives(double min, double max, double low, double high, double speed) {
    if (speed == 0) {
      return max >= low && min <= high ? 0 : Hull.NEVER;
    }
    return (speed > 0 ? low - max : high - min) / speed;
  }

  private static double leaves(double min, double max, double low, double high, double speed) {
    return speed == 0 ? Hull.NEVER : (speed > 0 ? high - min : low - max) / speed;
  }

  private void startRows(TileGrid grid) {
    double overhang = grid.overhang();
    box(minX - overhang, minY - overhang, maxX + overhang, maxY + overhang);
    piecesLeft = 0;
    int first = grid.rowAt(minY + Math.min(dy * from, dy * until));
    int last = grid.rowAt(maxY + Math.max(dy * from, dy * until));
    row = dy < 0 ? last + 1 : first - 1;
    rowsLeft = last - first + 1;
    columnsLeft = 0;
  }

  private boolean nextCell(TileGrid grid) {
    if (piecesLeft > 0) {
      index = grid.piece(cell, piecesLeft--);
      return true;
    }
    do {
      while (columnsLeft-- > 0) {
        column += dx < 0 ? -1 : 1;
        double left = column * grid.tileWidth();
        if (dx != 0 && arrives(minX, maxX, left, left + grid.tileWidth(), dx) > limit) {
          break;
        }
        index = row * grid.columns() + column;
        int pieces = grid.piecesIn(index);
        if (pieces > 0) {
          cell = index;
          piecesLeft = pieces - 1;
          return true;
        }
      }
    } while (nextRow(grid));
    return false;
  }

  private boolean nextRow(TileGrid grid) {
    if (rowsLeft-- <= 0) {
      return false;
    }
    row += dy < 0 ? -1 : 1;
    double top = row * grid.tileHeight();
    double bottom = top + grid.tileHeight();
    double start = dy == 0 ? from : Math.max(from, arrives(minY, maxY, top, bottom, dy));
    double end = Math.min(until, leaves(minY, maxY, top, bottom, dy));
    int first = grid.columnAt(minX + Math.min(dx * start, dx * end));
    int last = grid.columnAt(maxX + Math.max(dx * start, dx * end));
    column = dx < 0 ? last + 1 : first - 1;
    columnsLeft = last - first + 1;
    return start <= limit;
  }

  /** Takes the box and its direction into the coordinates that a polygon's tree is kept in. */
  private void undoTransform() {
    double cos = placed.cos;
    double sin = placed.sin;
    double x = (minX + maxX) / 2;
    double y = (minY + maxY) / 2;
    double halfWidth = (maxX - minX) / 2;
    double halfHeight = (maxY - minY) / 2;
    double u = (cos * x + sin * y) / placed.sizeX;
    double v = (cos * y - sin * x) / placed.sizeY;
    double halfU =
        (Math.abs(cos) * halfWidth + Math.abs(sin) * halfHeight) / Math.abs(placed.sizeX);
    double halfV =
        (Math.abs(sin) * halfWidth + Math.abs(cos) * halfHeight) / Math.abs(placed.sizeY);
    box(u - halfU, v - halfV, u + halfU, v + halfV);
    double du = (cos * dx + sin * dy) / placed.sizeX;
    dy = (cos * dy - sin * dx) / placed.sizeY;
    dx = du;
  }

  private void push(int node, int first, int count) {
    stack[stacked++] = node;
    stack[stacked++] = first;
    stack[stacked++] = count;
  }

  private boolean nextLeaf(double[] tree) {
    while (stacked > 0) {
      int count = stack[--stacked];
      int first = stack[--stacked];
      int node = stack[--stacked];
      if (meets(tree[4 * node], tree[4 * node + 1], tree[4 * node + 2], tree[4 * node + 3])) {
        if (count == 1) {
          index = first;
          return true;
        }
        int half = count / 2;
        push(node + 2 * half, first + half, count - half);
        push(node + 1, first, half);
      }
    }
    return false;
  }
}
