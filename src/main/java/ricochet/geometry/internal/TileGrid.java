package ricochet.geometry.internal;

import java.util.ArrayList;
import java.util.List;
import ricochet.internal.util.Check;

/** The cells of a tile layer, one byte each. They collide as one shape with no inner edges. */
public final class TileGrid {
  /** The most cells that a grid may have: 4,096 by 4,096. */
  public static final int MAX_CELLS = 1 << 24;

  private static final int MAX_KINDS = 256;

  /**
   * What fills a cell: a floor of these heights at its left and right edges, as fractions of the
   * tile, and everything below that floor.
   */
  public record Cell(double left, double right, boolean oneWay) {
    /** Nothing. */
    public static final Cell EMPTY = new Cell(0, 0, false);

    /** The whole tile. */
    public static final Cell SOLID = new Cell(1, 1, false);

    /** The whole tile, for what comes from above it only. */
    public static final Cell ONE_WAY = new Cell(1, 1, true);

    /** Refuses a height outside 0 to 1. */
    public Cell {
      if (!(left >= 0 && left <= 1 && right >= 0 && right <= 1)) {
        throw new IllegalArgumentException(
            "A slope's heights are "
                + left
                + " and "
                + right
                + ", but must be fractions of the tile, from 0 to 1.");
      }
    }

    /** Returns a slope: (0, 1) rises to the right by a whole tile, (0, 0.5) by half of one. */
    public static Cell slope(double left, double right) {
      return new Cell(left + 0.0, right + 0.0, false);
    }

    boolean isEmpty() {
      return left == 0 && right == 0;
    }

    boolean isFull() {
      return left == 1 && right == 1;
    }
  }

  /** Receives the edges of {@link #outline}. */
  @FunctionalInterface
  public interface EdgeConsumer {
    /** Takes one edge, in pixels from the grid's top-left corner. */
    void line(double x0, double y0, double x1, double y1);
  }

  private final int columns;
  private final int rows;
  private final double tileWidth;
  private final double tileHeight;
  private final byte[] cells;
  private final List<Cell> kinds = new ArrayList<>(List.of(Cell.EMPTY, Cell.SOLID, Cell.ONE_WAY));

  /** Makes an empty grid. The tile's size is in pixels. */
  public TileGrid(int columns, int rows, double tileWidth, double tileHeight) {
    if (columns < 0 || rows < 0 || (long) columns * rows > MAX_CELLS) {
      throw new IllegalArgumentException(
          "A tile layer of "
              + columns
              + " by "
              + rows
              + " cannot be made. It may have 0 to 16,777,216 tiles; split a larger one.");
    }
    this.columns = columns;
    this.rows = rows;
    this.tileWidth = Check.positive(tileWidth, "The tile width");
    this.tileHeight = Check.positive(tileHeight, "The tile height");
    cells = new byte[columns * rows];
  }

  /** Returns the number of columns. */
  public int columns() {
    return columns;
  }

  /** Returns the number of rows. */
  public int rows() {
    return rows;
  }

  /** Returns a tile's width in pixels. */
  public double tileWidth() {
    return tileWidth;
  }

  /** Returns a tile's height in pixels. */
  public double tileHeight() {
    return tileHeight;
  }

  /** Returns a cell. Everything outside the grid is empty. */
  public Cell get(int column, int row) {
    return has(column, row) ? at(row * columns + column) : Cell.EMPTY;
  }

  /** Changes a cell, at once for every test. One grid can hold 253 different slopes. */
  public void set(int column, int row, Cell cell) {
    if (!has(column, row)) {
      throw new IllegalArgumentException(
          String.format(
              "There is no tile at column %s, row %s. The layer is %s by %s, counted from 0.",
              column, row, columns, rows));
    }
    int kind = cell.isEmpty() ? 0 : kinds.indexOf(cell);
    if (kind < 0) {
      if (kinds.size() == MAX_KINDS) {
        throw new IllegalArgumentException(
            "A tile layer can hold 253 different slopes. Put the others in a second layer.");
      }
      kind = kinds.size();
      kinds.add(cell);
    }
    cells[row * columns + column] = (byte) kind;
  }

  /**
   * Draws the outer edges of the cells in a box, given in pixels from the grid's top-left corner. A
   * one-way cell shows only its top.
   */
  public void outline(double minX, double minY, double maxX, double maxY, EdgeConsumer edges) {
    for (int row = Math.max(0, rowAt(minY)); row <= rowAt(maxY); row++) {
      for (int column = Math.max(0, columnAt(minX)); column <= columnAt(maxX); column++) {
        if (!get(column, row).isEmpty()) {
          outlineCell(column, row, edges);
        }
      }
    }
  }

  private void outlineCell(int column, int row, EdgeConsumer edges) {
    Cell cell = get(column, row);
    double left = column * tileWidth;
    double right = (column + 1) * tileWidth;
    if (!cell.isFull() || solidPart(column, row - 1).isEmpty()) {
      edges.line(left, level(row, cell.left), right, level(row, cell.right));
    }
    if (cell.oneWay) {
      return;
    }
    double before = solidPart(column - 1, row).right;
    if (cell.left > before) {
      edges.line(left, level(row, before), left, level(row, cell.left));
    }
    double after = solidPart(column + 1, row).left;
    if (cell.right > after) {
      edges.line(right, level(row, cell.right), right, level(row, after));
    }
    if (!solidPart(column, row + 1).isFull()) {
      edges.line(right, level(row, 0), left, level(row, 0));
    }
  }

  private Cell solidPart(int column, int row) {
    Cell cell = get(column, row);
    return cell.oneWay ? Cell.EMPTY : cell;
  }

  private double level(int row, double height) {
    return (row + 1 - height) * tileHeight;
  }

  private boolean has(int column, int row) {
    return column >= 0 && column < columns && row >= 0 && row < rows;
  }

  /** Returns the column at x, or the nearest one; -1 only if there are none. */
  int columnAt(double x) {
    return Math.min(columns - 1, Math.max(0, (int) (x / tileWidth)));
  }

  int rowAt(double y) {
    return Math.min(rows - 1, Math.max(0, (int) (y / tileHeight)));
  }

  boolean isFilled(int index) {
    return cells[index] != 0;
  }

  Cell at(int index) {
    return kinds.get(cells[index] & 0xFF);
  }

  /** Puts a filled cell into {@code hull}, with the grid's corner at (x, y). */
  void load(int index, double x, double y, Hull hull) {
    Cell cell = at(index);
    int row = index / columns;
    int column = index - row * columns;
    double left = x + column * tileWidth;
    double right = x + (column + 1) * tileWidth;
    double bottom = y + level(row, 0);
    double rise = (cell.right - cell.left) * tileHeight;
    double length = rise == 0 ? tileWidth : Math.sqrt(rise * rise + tileWidth * tileWidth);
    hull.clear(4, 0);
    hull.add(left, y + level(row, cell.left), -rise / length, -tileWidth / length);
    if (cell.right > 0) {
      hull.add(right, y + level(row, cell.right), 1, 0);
    }
    hull.add(right, bottom, 0, 1);
    if (cell.left > 0) {
      hull.add(left, bottom, -1, 0);
    }
  }
}
