package ricochet.geometry.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ricochet.geometry.Shape;
import ricochet.geometry.internal.TileGrid.Cell;

/** Short ways to set up examples. */
final class Scenes {
  private Scenes() {}

  static Placed at(Shape shape, double x, double y) {
    Placed placed = new Placed();
    placed.set(shape, x, y, 1, 0, 1, 1);
    return placed;
  }

  static Placed circle(double x, double y, double radius) {
    return at(Shape.circle(radius), x, y);
  }

  static Placed box(double left, double top, double right, double bottom) {
    return at(Shape.rect(right - left, bottom - top), (left + right) / 2, (top + bottom) / 2);
  }

  /** Tiles of 16 pixels from (0, 0): # solid, - one-way, / and \ slopes, a and b a gentle one. */
  static Placed tiles(String... rows) {
    TileGrid grid = new TileGrid(rows[0].length(), rows.length, 16, 16);
    for (int row = 0; row < rows.length; row++) {
      for (int column = 0; column < grid.columns(); column++) {
        Cell cell =
            switch (rows[row].charAt(column)) {
              case '#' -> Cell.SOLID;
              case '-' -> Cell.ONE_WAY;
              case '/' -> Cell.slope(0, 1);
              case '\\' -> Cell.slope(1, 0);
              case 'a' -> Cell.slope(0, 0.5);
              case 'b' -> Cell.slope(0.5, 1);
              default -> Cell.EMPTY;
            };
        grid.set(column, row, cell);
      }
    }
    Placed placed = new Placed();
    placed.setTiles(grid, 0, 0);
    return placed;
  }

  static void assertContact(ContactResult touch, double nx, double ny, double depth) {
    assertThat(new double[] {touch.nx, touch.ny, touch.depth})
        .containsExactly(new double[] {nx, ny, depth}, within(1e-7));
  }

  static void assertHit(ContactResult touch, double time, double nx, double ny) {
    assertThat(new double[] {touch.time, touch.nx, touch.ny, touch.depth})
        .containsExactly(new double[] {time, nx, ny, 0}, within(1e-7));
  }

  static void assertPoint(ContactResult touch, double x, double y) {
    assertThat(new double[] {touch.px, touch.py})
        .containsExactly(new double[] {x, y}, within(1e-7));
  }
}
