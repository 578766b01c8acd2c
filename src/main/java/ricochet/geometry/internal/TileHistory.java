package ricochet.geometry.internal;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * Lets a grid be seen as it was. Each moment leads to the next by one change, and the grid holds
 * only the last, so the past is garbage as soon as nobody keeps a moment of it.
 */
final class TileHistory {
  /** A change takes as much memory as so many cells. */
  private static final int CELLS_A_CHANGE = 16;

  /** The grid at one time. */
  final class Moment {
    // The change that ended it.
    private int cell;
    private char kind;
    private @Nullable Moment next;

    /** All the cells, in the moment that ends a chain which has grown too long. */
    private char @Nullable [] copy;

    /** Returns the grid itself if it has not changed since, and otherwise a copy. */
    TileGrid grid() {
      if (equals(last)) {
        return grid;
      }
      ArrayDeque<Moment> latestFirst = new ArrayDeque<>();
      Moment end = this;
      for (; end.next != null; end = end.next) {
        latestFirst.push(end);
      }
      char[] then = (end.copy != null ? end.copy : cells).clone();
      latestFirst.forEach(moment -> then[moment.cell] = moment.kind);
      return grid.withCells(then);
    }
  }

  private final TileGrid grid;
  private final char[] cells;
  private @Nullable Moment last;
  private int changes;

  TileHistory(TileGrid grid, char[] cells) {
    this.grid = grid;
    this.cells = cells;
  }

  Moment now() {
    if (last == null) {
      last = new Moment();
      changes = 0;
    }
    return last;
  }

  void beforeChange(int cell) {
    Moment ending = last;
    if (ending == null) {
      return;
    }
    if (++changes > cells.length / CELLS_A_CHANGE) {
      ending.copy = cells.clone();
      last = null;
    } else {
      ending.cell = cell;
      ending.kind = cells[cell];
      last = ending.next = new Moment();
    }
  }
}
