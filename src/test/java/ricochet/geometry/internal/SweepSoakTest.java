package ricochet.geometry.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.TileGrid.Cell;

/**
 * Long runs of casts, each starting where the last one stopped, as movers and bullets make them.
 */
class SweepSoakTest {
  private final NarrowPhase narrow = new NarrowPhase();
  private final ContactResult out = new ContactResult();
  private final Random random = new Random(11);

  static List<Shape> movers() {
    return List.of(
        Shape.rect(16, 16),
        Shape.rect(8, 12),
        Shape.circle(8),
        Shape.circle(3),
        Shape.capsule(8, 16),
        Shape.regularPolygon(6, 6));
  }

  @ParameterizedTest
  @MethodSource("movers")
  void aSliderNeverEntersTilesNorMeetsAnInnerEdge(Shape shape) {
    for (int round = 0; round < 60 * Oracle.SOAK; round++) {
      double far = round % 3 == 0 ? 1e6 : 0;
      Placed level = new Placed();
      level.setTiles(room(), far, far);
      Placed mover = Scenes.at(shape, far + 24, far + 24);
      for (int step = 0; step < 200; step++) {
        // Whole numbers land on seams and corners; tiny moves creep into the slop.
        double scale = round % 2 == 0 ? 4 : Math.pow(10, random.nextDouble(-4, 1.5));
        slide(mover, random.nextInt(-4, 5) * scale, random.nextInt(-3, 6) * scale, level);
        assertTrue(mover.x() > far + 16 && mover.x() < far + 144, "it left the room");
        assertTrue(mover.y() > far + 16 && mover.y() < far + 144, "it left the room");
      }
    }
  }

  private TileGrid room() {
    TileGrid grid = Specimen.randomGrid(random, 10, 10, 16, 16);
    for (int i = 0; i < 10; i++) {
      grid.set(i, 0, Cell.SOLID);
      grid.set(i, 9, Cell.SOLID);
      grid.set(0, i, Cell.SOLID);
      grid.set(9, i, Cell.SOLID);
    }
    for (int i = 0; i < 9; i++) {
      grid.set(1 + i % 3, 1 + i / 3, Cell.EMPTY);
    }
    return grid;
  }

  private void slide(Placed mover, double wantX, double wantY, Placed level) {
    double dx = wantX;
    double dy = wantY;
    for (int slides = 0; slides < 4; slides++) {
      boolean hit = narrow.cast(mover, dx, dy, level, out);
      double time = hit ? out.time : 1;
      mover.moveTo(mover.x() + dx * time, mover.y() + dy * time);
      assertFalse(narrow.intersects(mover, level), "it is inside");
      if (!hit) {
        return;
      }
      String what = "at " + mover.x() + ", " + mover.y() + " normal " + out.nx + ", " + out.ny;
      assertEquals(0, out.depth, what);
      assertTrue(isOuter(mover, level, 1) || isOuter(mover, level, -1), what);
      double into = dx * out.nx + dy * out.ny;
      assertTrue(into > 0, what);
      dx = (dx - into * out.nx) * (1 - time);
      dy = (dy - into * out.ny) * (1 - time);
    }
  }

  /** A true surface can be followed to at least one side, unless the mover is wedged there. */
  private boolean isOuter(Placed mover, Placed level, int side) {
    double x = mover.x();
    double y = mover.y();
    mover.moveTo(x - out.ny * side * 0.05, y + out.nx * side * 0.05);
    boolean free = !narrow.intersects(mover, level);
    mover.moveTo(x, y);
    return free || isWedged(mover, level);
  }

  private boolean isWedged(Placed mover, Placed level) {
    ContactResult other = new ContactResult();
    int blocked = 0;
    for (int i = 0; i < 16; i++) {
      Vec2 way = Vec2.fromAngle(0.1 + i * Math.PI / 8);
      blocked += narrow.cast(mover, way.x() * 0.05, way.y() * 0.05, level, other) ? 1 : 0;
    }
    return blocked > 9;
  }

  @Test
  void aFastBallNeverLeavesARoomOfThinWalls() {
    for (int round = 0; round < 100 * Oracle.SOAK; round++) {
      double far = round % 2 * 1e6;
      double turn = round % 4 < 2 ? 0 : random.nextDouble(7);
      int sides = random.nextInt(3, 7);
      Placed[] walls = new Placed[sides];
      for (int i = 0; i < sides; i++) {
        Vec2 way = Vec2.fromAngle(turn + 2 * Math.PI * i / sides);
        double dx = way.exactX();
        double dy = way.exactY();
        walls[i] = new Placed();
        Shape wall = Shape.rect(1, 101 * Math.tan(Math.PI / sides));
        walls[i].set(wall, far + 50 * dx, far + 50 * dy, dx, dy, 1, 1);
      }
      Placed ball = Scenes.at(Shape.circle(random.nextDouble(0.1, 8)), far, far);
      Vec2 move =
          Vec2.fromAngle(round % 8 < 4 ? Math.PI / sides : random.nextDouble(7)).times(5000);
      for (int bounce = 0; bounce < 200; bounce++) {
        move = bounce(ball, move, walls);
        assertTrue(Math.hypot(ball.x() - far, ball.y() - far) < 50 / Math.cos(Math.PI / sides));
      }
    }
  }

  private Vec2 bounce(Placed ball, Vec2 move, Placed[] walls) {
    double rank = Double.POSITIVE_INFINITY;
    double time = 1;
    Vec2 normal = Vec2.ZERO;
    for (Placed wall : walls) {
      if (narrow.cast(ball, move.exactX(), move.exactY(), wall, out) && out.rank < rank) {
        assertEquals(0, out.depth);
        rank = out.rank;
        time = out.time;
        normal = Vec2.of(out.nx, out.ny);
      }
    }
    ball.moveTo(ball.x() + move.exactX() * time, ball.y() + move.exactY() * time);
    return move.minus(normal.times(2.0 * move.dot(normal)));
  }
}
