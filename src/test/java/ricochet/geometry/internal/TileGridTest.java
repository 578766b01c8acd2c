package ricochet.geometry.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import ricochet.geometry.internal.TileGrid.Cell;

class TileGridTest {
  @Test
  void aChangedCellCountsAtOnce() {
    Placed level = Scenes.tiles("..");
    Placed ball = Scenes.circle(24, 12, 3);
    assertThat(new NarrowPhase().intersects(ball, level)).isFalse();
    level.grid().set(1, 0, Cell.slope(0, 1));
    assertThat(new NarrowPhase().intersects(ball, level)).isTrue();
    assertThat(level.grid().get(1, 0)).isEqualTo(Cell.slope(0, 1));
    assertThat(level.grid().get(-1, 7)).isEqualTo(Cell.EMPTY);
  }

  @Test
  void theOutlineIsTheBoundaryOfTheUnionOfTheCells() {
    Random random = new Random(3);
    for (int round = 0; round < 30; round++) {
      TileGrid grid = Specimen.withShapes(random, Specimen.randomGrid(random, 6, 5, 10, 8));
      Geometry boundary = Specimen.tiles(grid, 0, 0, 0).core().getBoundary();
      List<Geometry> lines = new ArrayList<>();
      new TileOutline(
              grid,
              (x0, y0, x1, y1) -> lines.add(Specimen.line(x0, y0, x1, y1)),
              (a, b, c, d) -> {})
          .trace(-99, -99, 99, 99);
      assertThat(lines).allMatch(line -> boundary.distance(line.getCentroid()) < 1e-5);
      assertThat(OverlayNGRobust.union(lines).getLength())
          .isCloseTo(boundary.getLength(), within(1e-3));
    }
  }

  @Test
  void limitsAreNamed() {
    TileGrid grid = new TileGrid(2, 2, 8, 8);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new TileGrid(70_000, 70_000, 8, 8))
        .withMessageContaining("16,777,216");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> grid.set(2, 0, Cell.SOLID))
        .withMessageContaining("column 2, row 0");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Cell.slope(0, 16))
        .withMessageContaining("from 0 to 1");
    for (int i = 1; i < 65_535; i++) {
      grid.set(0, 0, grid.addKind(Cell.slope(0, i / 70_000.0)));
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> grid.set(0, 0, Cell.slope(1, 0)))
        .withMessageContaining("65,535");
    assertThat(grid.get(0, 0)).isEqualTo(Cell.slope(0, 65_534 / 70_000.0));
  }
}
