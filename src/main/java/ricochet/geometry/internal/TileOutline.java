package ricochet.geometry.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import ricochet.geometry.internal.TileGrid.EdgeConsumer;

/** Finds the outer edges of a grid: of each face, the stretches that no solid piece covers. */
public final class TileOutline {
  /** How far outside a face, in pixels, another piece is looked for. */
  private static final double PROBE = 1e-7;

  /** A shorter stretch, in pixels, is rounding. */
  private static final double SHORTEST = 1e-5;

  private record Stretch(double from, double to) {}

  private final TileGrid grid;
  private final EdgeConsumer edges;
  private final EdgeConsumer oneWayEdges;
  private final Hull hull = new Hull();
  private final Hull other = new Hull();
  private final List<Stretch> covered = new ArrayList<>();

  /** A one-way piece shows only the faces that look up, and those go to both consumers. */
  public TileOutline(TileGrid grid, EdgeConsumer edges, EdgeConsumer oneWayEdges) {
    this.grid = grid;
    this.edges = edges;
    this.oneWayEdges = oneWayEdges;
  }

  /** Gives the edges of the cells in a box, in pixels from the grid's top-left corner. */
  public void trace(double minX, double minY, double maxX, double maxY) {
    forEachPiece(minX, minY, maxX, maxY, this::tracePiece);
  }

  private void tracePiece(int piece) {
    if (isBuried(grid.cellOf(piece))) {
      return;
    }
    boolean oneWay = grid.at(piece).oneWay();
    grid.load(piece, 0, 0, hull);
    for (int face = 0; face < hull.count; face++) {
      if (!oneWay || hull.ny(face) < -Hull.SQUARE) {
        traceFace(face, oneWay);
      }
    }
  }

  private boolean isBuried(int cell) {
    int column = cell % grid.columns();
    int row = cell / grid.columns();
    return isSolid(column, row)
        && isSolid(column - 1, row)
        && isSolid(column + 1, row)
        && isSolid(column, row - 1)
        && isSolid(column, row + 1);
  }

  private boolean isSolid(int column, int row) {
    return grid.get(column, row).isFull() && !grid.get(column, row).oneWay();
  }

  private void traceFace(int face, boolean oneWay) {
    double length = hull.length(face);
    double dx = -hull.ny(face);
    double dy = hull.nx(face);
    double x = hull.x(face) + hull.nx(face) * PROBE;
    double y = hull.y(face) + hull.ny(face) * PROBE;
    covered.clear();
    forEachPiece(
        x + Math.min(0, dx * length),
        y + Math.min(0, dy * length),
        x + Math.max(0, dx * length),
        y + Math.max(0, dy * length),
        piece -> {
          grid.load(piece, 0, 0, other);
          double enter = other.enter(x, y, dx, dy, -PROBE / 2);
          if (enter < length && !grid.at(piece).oneWay()) {
            covered.add(new Stretch(enter, other.exit));
          }
        });
    covered.add(new Stretch(length, length));
    covered.sort(Comparator.comparingDouble(Stretch::from));
    double open = 0;
    for (Stretch stretch : covered) {
      if (stretch.from - open > SHORTEST) {
        double x0 = hull.x(face) + dx * open;
        double y0 = hull.y(face) + dy * open;
        double x1 = hull.x(face) + dx * stretch.from;
        double y1 = hull.y(face) + dy * stretch.from;
        edges.line(x0, y0, x1, y1);
        if (oneWay) {
          oneWayEdges.line(x0, y0, x1, y1);
        }
      }
      open = Math.max(open, stretch.to);
    }
  }

  private void forEachPiece(
      double minX, double minY, double maxX, double maxY, IntConsumer action) {
    double reach = grid.overhang();
    int lastColumn = grid.columnAt(maxX + reach);
    for (int row = Math.max(0, grid.rowAt(minY - reach)); row <= grid.rowAt(maxY + reach); row++) {
      for (int column = Math.max(0, grid.columnAt(minX - reach)); column <= lastColumn; column++) {
        int cell = row * grid.columns() + column;
        for (int nth = 0; nth < grid.piecesIn(cell); nth++) {
          action.accept(grid.piece(cell, nth));
        }
      }
    }
  }
}
