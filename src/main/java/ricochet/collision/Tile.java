package ricochet.collision;

import org.jspecify.annotations.Nullable;

/** One cell of a tile layer, as it was when it was met. Columns and rows count from 0. */
public final class Tile {
  /** Added to an id, mirrors the tile's picture and shapes from left to right. */
  public static final int FLIP_X = 0x80000000;

  /** Added to an id, mirrors the tile from top to bottom. */
  public static final int FLIP_Y = 0x40000000;

  /** Added to an id, swaps the tile's x and y before any other flip. With FLIP_X it turns right. */
  public static final int FLIP_DIAGONAL = 0x20000000;

  private final int column;
  private final int row;
  private final char symbol;
  private final int id;

  Tile(int column, int row, char symbol) {
    this(column, row, symbol, TileLegend.idOf(symbol));
  }

  Tile(int column, int row, char symbol, int id) {
    this.column = column;
    this.row = row;
    this.symbol = symbol;
    this.id = id;
  }

  /** Returns its column. */
  public int column() {
    return column;
  }

  /** Returns its row. */
  public int row() {
    return row;
  }

  /** Returns its character in the layer's rows of text. */
  public char symbol() {
    return symbol;
  }

  /** Returns its id, without flips, as {@link TileLayer#id} does. */
  public int id() {
    return id;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tile t
        && t.column == column
        && t.row == row
        && t.symbol == symbol
        && t.id == id;
  }

  @Override
  public int hashCode() {
    return (column * 31 + row) * 31 + symbol;
  }

  @Override
  public String toString() {
    String what = id == TileLegend.idOf(symbol) ? "'" + symbol + "'" : "tile " + id;
    return what + " at column " + column + ", row " + row;
  }
}
