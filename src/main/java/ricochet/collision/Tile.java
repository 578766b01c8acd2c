package ricochet.collision;

import org.jspecify.annotations.Nullable;

/** One cell of a tile layer, as it was when it was met. Columns and rows count from 0. */
public final class Tile {
  private final int column;
  private final int row;
  private final char symbol;

  Tile(int column, int row, char symbol) {
    this.column = column;
    this.row = row;
    this.symbol = symbol;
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

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tile t && t.column == column && t.row == row && t.symbol == symbol;
  }

  @Override
  public int hashCode() {
    return (column * 31 + row) * 31 + symbol;
  }

  @Override
  public String toString() {
    return "'" + symbol + "' at column " + column + ", row " + row;
  }
}
