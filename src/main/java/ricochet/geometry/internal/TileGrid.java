package ricochet.geometry.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import ricochet.internal.util.Check;

/**
 * The cells of a tile layer, which collide as one shape with no inner edges. Each holds the number
 * of its kind, in two bytes. Kind 0 is empty.
 *
 * <p>A convex piece is numbered {@code cell + n * cells}, where n counts the pieces of its cell.
 */
public final class TileGrid {
  /** The most cells that a grid may have: 4,096 by 4,096. */
  public static final int MAX_CELLS = 1 << 24;

  private static final int MAX_KINDS = 1 << 16;

  /**
   * What fills a cell: a floor of these heights at its left and right edges, as fractions of the
   * tile, and everything below that floor; or else shapes.
   */
  public record Cell(double left, double right, boolean oneWay, @Nullable TilePieces shapes) {
    /** Nothing. */
    public static final Cell EMPTY = new Cell(0, 0, false, null);

    /** The whole tile. */
    public static final Cell SOLID = new Cell(1, 1, false, null);

    /** The whole tile, for what comes from above it only. */
    public static final Cell ONE_WAY = new Cell(1, 1, true, null);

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
      return new Cell(left + 0.0, right + 0.0, false, null);
    }

    /** Says whether nothing in it collides. */
    public boolean isEmpty() {
      return pieces() == 0;
    }

    /** Says whether it is exactly the whole tile. */
    public boolean isFull() {
      return left == 1 && right == 1;
    }

    int pieces() {
      return shapes != null ? shapes.count() : left == 0 && right == 0 ? 0 : 1;
    }
  }

  /** Receives the edges of {@link TileOutline}. */
  @FunctionalInterface
  public interface EdgeConsumer {
    /** Takes one edge, in pixels from the grid's top-left corner. */
    void line(double x0, double y0, double x1, double y1);
  }

  final TileHistory history;
  private final int columns;
  private final int rows;
  private final double tileWidth;
  private final double tileHeight;
  private final char[] cells;
  private Cell[] kinds = {Cell.EMPTY};
  private int[] pieceCounts = {0};
  private int kindCount = 1;
  private double overhang;
  private long revision;

  /** Makes an empty grid. The tile's size is in pixels. */
  public TileGrid(int columns, int rows, double tileWidth, double tileHeight) {
    this(columns, rows, tileWidth, tileHeight, newCells(columns, rows));
  }

  /** Makes a grid that keeps its cells in this array. Add their kinds before it is used. */
  public TileGrid(int columns, int rows, double tileWidth, double tileHeight, char[] cells) {
    this.columns = columns;
    this.rows = rows;
    this.tileWidth = Check.positive(tileWidth, "The tile width");
    this.tileHeight = Check.positive(tileHeight, "The tile height");
    this.cells = cells;
    history = new TileHistory(this, cells);
  }

  /** Returns the empty cells of a grid, row by row. Refuses too many. */
  public static char[] newCells(int columns, int rows) {
    if (columns < 0 || rows < 0 || (long) columns * rows > MAX_CELLS) {
      throw new IllegalArgumentException(
          "A tile layer of %s by %s cannot be made. It may have 0 to 16,777,216 tiles; split a larger one."
              .formatted(columns, rows));
    }
    return new char[columns * rows];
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

  /** Returns how many pixels a cell's shapes may stick out of it, on any side. It never shrinks. */
  public double overhang() {
    return overhang;
  }

  /** Returns a number that grows whenever a cell is set. */
  public long revision() {
    return revision;
  }

  /** Returns a cell. Everything outside the grid is empty. */
  public Cell get(int column, int row) {
    return has(column, row) ? kinds[cells[row * columns + column]] : Cell.EMPTY;
  }

  /** Adds a kind of cell, and returns its number. */
  public int addKind(Cell cell) {
    if (kindCount == MAX_KINDS) {
      throw new IllegalArgumentException(
          "A tile layer can hold 65,535 different tiles. Put the others in a second layer.");
    }
    if ((long) cell.pieces() * cells.length > 1L << 31) {
      throw new IllegalArgumentException(
          "A tile's shapes have %s convex pieces, too many for a layer this large. Simplify them."
              .formatted(cell.pieces()));
    }
    if (kindCount == kinds.length) {
      kinds = Arrays.copyOf(kinds, 2 * kindCount);
      pieceCounts = Arrays.copyOf(pieceCounts, 2 * kindCount);
    }
    if (cell.shapes != null) {
      overhang = Math.max(overhang, cell.shapes.overhang(tileWidth, tileHeight));
    }
    kinds[kindCount] = cell;
    pieceCounts[kindCount] = cell.pieces();
    return kindCount++;
  }

  /** Changes a cell, at once for every test. */
  public void set(int column, int row, int kind) {
    checkHas(column, row);
    history.beforeChange(row * columns + column);
    cells[row * columns + column] = (char) kind;
    revision++;
  }

  /** Changes a cell to the first kind that equals this one, which is added if there is none. */
  public void set(int column, int row, Cell cell) {
    int kind = Arrays.asList(kinds).indexOf(cell);
    set(column, row, kind < 0 ? addKind(cell) : kind);
  }

  /** Refuses a place outside the grid. */
  public void checkHas(int column, int row) {
    if (!has(column, row)) {
      throw new IllegalArgumentException(
          String.format(
              "There is no tile at column %s, row %s. The layer is %s by %s, counted from 0.",
              column, row, columns, rows));
    }
  }

  /** Returns a grid, for reading only, with these kinds in other cells. */
  TileGrid withCells(char[] others) {
    TileGrid copy = new TileGrid(columns, rows, tileWidth, tileHeight, others);
    copy.kinds = kinds;
    copy.pieceCounts = pieceCounts;
    copy.overhang = overhang;
    return copy;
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

  /** Returns the number of convex pieces in a cell. */
  int piecesIn(int cell) {
    return pieceCounts[cells[cell]];
  }

  int piece(int cell, int nth) {
    return cell + nth * cells.length;
  }

  int cellOf(int piece) {
    return piece < cells.length ? piece : piece % cells.length;
  }

  Cell at(int piece) {
    return kinds[cells[cellOf(piece)]];
  }

  /** Puts a piece into {@code hull}, with the grid's corner at (x, y). */
  void load(int piece, double x, double y, Hull hull) {
    int index = cellOf(piece);
    Cell cell = kinds[cells[index]];
    int row = index / columns;
    int column = index - row * columns;
    double left = x + column * tileWidth;
    if (cell.shapes != null) {
      cell.shapes.load(piece / cells.length, left, y + row * tileHeight, hull);
      return;
    }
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
