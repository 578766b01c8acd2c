package ricochet.maps.internal.paths;

import java.util.Arrays;
import ricochet.collision.ColliderComponent;
import ricochet.collision.internal.CollisionWorld;
import ricochet.geometry.internal.Placed;
import ricochet.geometry.internal.TileGrid;

/** A collider as it was last seen, so that a change to it can be found and confined to an area. */
final class Obstacle {
  /** Hears of a box of the world in which something has changed. */
  @FunctionalInterface
  interface Changes {
    void within(double minX, double minY, double maxX, double maxY);
  }

  final ColliderComponent collider;
  final Placed placed = new Placed();

  private double[] core = {};
  private TileGrid.Cell[] cells = {};
  private long revision;

  Obstacle(ColliderComponent collider) {
    this.collider = collider;
  }

  /** Catches up with the collider. Overwrites {@code now}. */
  void update(CollisionWorld collisions, Placed now, Changes changes) {
    collisions.place(collider, now);
    double[] nowCore = now.core();
    TileGrid grid = now.grid();
    if (grid != placed.grid()
        || now.minX() != placed.minX()
        || now.minY() != placed.minY()
        || now.radius() != placed.radius()
        || !Arrays.equals(nowCore, core)) {
      reportBounds(changes);
      collisions.place(collider, placed);
      reportBounds(changes);
      core = nowCore;
      if (grid != null) {
        cells = new TileGrid.Cell[grid.columns() * grid.rows()];
        compareCells(grid, (minX, minY, maxX, maxY) -> {});
      }
    } else if (grid != null && grid.revision() != revision) {
      compareCells(grid, changes);
    }
  }

  void reportBounds(Changes changes) {
    if (!placed.isEmpty()) {
      changes.within(placed.minX(), placed.minY(), placed.maxX(), placed.maxY());
    }
  }

  /** A quick test that never misses: false means that nothing of it is in the box. */
  boolean mayBeWithin(double minX, double minY, double maxX, double maxY) {
    if (maxX <= placed.minX()
        || minX >= placed.maxX()
        || maxY <= placed.minY()
        || minY >= placed.maxY()) {
      return false;
    }
    TileGrid grid = placed.grid();
    if (grid == null) {
      return true;
    }
    double spill = grid.overhang();
    int left = (int) Math.max(0, (minX - spill - placed.x()) / grid.tileWidth());
    int right = (int) Math.min(grid.columns() - 1, (maxX + spill - placed.x()) / grid.tileWidth());
    int top = (int) Math.max(0, (minY - spill - placed.y()) / grid.tileHeight());
    int bottom = (int) Math.min(grid.rows() - 1, (maxY + spill - placed.y()) / grid.tileHeight());
    for (int row = top; row <= bottom; row++) {
      for (int column = left; column <= right; column++) {
        if (!grid.get(column, row).isEmpty()) {
          return true;
        }
      }
    }
    return false;
  }

  @SuppressWarnings("ReferenceEquality") // A grid has one object for each kind of cell.
  private void compareCells(TileGrid grid, Changes changes) {
    revision = grid.revision();
    double spill = grid.overhang();
    for (int row = 0, i = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++, i++) {
        TileGrid.Cell cell = grid.get(column, row);
        if (cell != cells[i]) {
          cells[i] = cell;
          double x = placed.x() + column * grid.tileWidth();
          double y = placed.y() + row * grid.tileHeight();
          changes.within(
              x - spill, y - spill, x + grid.tileWidth() + spill, y + grid.tileHeight() + spill);
        }
      }
    }
  }
}
