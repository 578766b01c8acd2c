package ricochet.geometry.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static ricochet.geometry.internal.Scenes.assertContact;
import static ricochet.geometry.internal.Scenes.assertHit;
import static ricochet.geometry.internal.Scenes.assertPoint;
import static ricochet.geometry.internal.Scenes.at;
import static ricochet.geometry.internal.Scenes.box;
import static ricochet.geometry.internal.Scenes.circle;
import static ricochet.geometry.internal.Scenes.tiles;

import java.util.List;
import org.junit.jupiter.api.Test;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;

class CastRulesTest {
  private static final double DIAGONAL = Math.sqrt(0.5);
  private static final double ENDLESS = Double.POSITIVE_INFINITY;
  private static final List<Shape> WALKERS =
      List.of(Shape.rect(16, 16), Shape.circle(8), Shape.capsule(10, 16));

  private final NarrowPhase narrow = new NarrowPhase();
  private final ContactResult out = new ContactResult();

  private ContactResult cast(Placed a, double dx, double dy, Placed b) {
    assertThat(narrow.cast(a, dx, dy, b, out)).isTrue();
    return out;
  }

  private ContactResult ray(Placed a, double x, double y, double dx, double dy, double max) {
    assertThat(narrow.ray(a, x, y, dx, dy, max, out)).isTrue();
    return out;
  }

  @Test
  void aFastCircleStopsAtAThinWall() {
    assertHit(cast(circle(0, 0, 2), 1000, 0, box(500, -50, 501, 50)), 0.498, 1, 0);
    assertPoint(out, 500, 0);
    assertPoint(cast(circle(0, 0, 2), Double.MAX_VALUE, 0, box(500, -50, 501, 50)), 500, 0);
  }

  @Test
  void startingInContactGivesThatContactAtTimeZero() {
    assertContact(cast(box(0, 0, 10, 10), -50, 0, box(7, 0, 20, 10)), 1, 0, 3);
    assertThat(out.time).isZero();
  }

  @Test
  void fromTouchingOnlyAMoveIntoTheSurfaceHits() {
    Placed floor = box(-100, 0, 100, 10);
    for (Shape shape : WALKERS) {
      for (double sunk : new double[] {-0.0009, 0, 0.0009}) {
        Placed walker = at(shape, 0, sunk - 8);
        assertHit(cast(walker, 5, 1, floor), 0, 0, 1);
        assertThat(narrow.cast(walker, 500, 0, floor, out)).isFalse();
        assertThat(narrow.cast(walker, 1, -1, floor, out)).isFalse();
        assertThat(narrow.cast(walker, 0, 0, floor, out)).isFalse();
      }
      assertThat(narrow.cast(at(shape, 0, -18), 0, 10, floor, out)).isFalse();
    }
  }

  @Test
  void slidingOverFlushBoxesNeverSnagsAndTheBestRankedHitIsTheFloor() {
    for (Shape shape : WALKERS) {
      for (double sunk : new double[] {-0.0009, 0, 0.0009}) {
        for (double x : new double[] {-8.0001, -8, -7.9999, -5, -0.1, -0.0001, 0, 0.0001, 0.1, 8}) {
          Placed walker = at(shape, x, sunk - 8);
          for (double fall : new double[] {0.01, 1, 50}) {
            assertThat(bestNormal(walker, 2, fall)).isEqualTo(Vec2.of(0, 1));
          }
          assertThat(bestNormal(walker, 30, 0)).isEqualTo(Vec2.ZERO);
          assertThat(bestNormal(walker, 30, 0.003)).isEqualTo(Vec2.of(0, 1));
        }
      }
    }
  }

  private Vec2 bestNormal(Placed walker, double dx, double dy) {
    double rank = ENDLESS;
    Vec2 normal = Vec2.ZERO;
    for (int left = 48; left >= -48; left -= 16) {
      if (narrow.cast(walker, dx, dy, box(left, 0, left + 16, 16), out) && out.rank < rank) {
        rank = out.rank;
        normal = Vec2.of(out.nx, out.ny);
      }
    }
    return normal;
  }

  @Test
  void whatSlidesAlongAGridStillFindsTheWallAhead() {
    for (Shape shape : WALKERS) {
      Placed walker = at(shape, 8, 8);
      double room = 64 - walker.maxX();
      assertHit(cast(walker, 100, 0, tiles("....#", "#####")), room / 100, 1, 0);
      assertThat(out.piece).isEqualTo(4);
    }
  }

  @Test
  void theSeamsOfASlopeHaveTheSlopesNormal() {
    Placed steep = tiles("..../", ".../#", "../##", "#####");
    Placed gentle = tiles("....ab", "..ab##", "######");
    Vec2 normal = Vec2.of(1, 2).normalized();
    for (Vec2 move : List.of(Vec2.of(2, 0), Vec2.of(2, 1), Vec2.of(1, 9), Vec2.of(9, -1))) {
      assertHit(cast(box(40, 24, 48, 32), move.x(), move.y(), steep), 0, DIAGONAL, DIAGONAL);
      for (Placed walker : List.of(box(40, 16, 48, 24), box(56, 8, 64, 16))) {
        assertHit(cast(walker, move.x(), move.y(), gentle), 0, normal.exactX(), normal.exactY());
      }
    }
    assertThat(narrow.cast(box(24, 40, 32, 48), 40, -40, steep, out)).isFalse();
  }

  @Test
  void aCastNamesTheTileItMostlyLandsOn() {
    assertThat(cast(box(11, -20, 27, -4), 0, 9, tiles("###")).piece).isEqualTo(1);
    assertThat(cast(box(5, 20, 21, 36), 0, -9, tiles("###")).piece).isEqualTo(0);
  }

  @Test
  void oneWayStopsOnlyWhatFallsOnIt() {
    Placed platform = box(0, 0, 48, 16);
    platform.oneWay(true);
    for (Placed under : List.of(platform, tiles("---"))) {
      assertHit(cast(box(10, -20, 20, -10), 0, 40, under), 0.25, 0, 1);
      assertHit(cast(under, 0, -40, box(10, -20, 20, -10)), 0.25, 0, -1);
      assertHit(cast(box(6, -10, 16, 0), 1, 5, under), 0, 0, 1);
      assertThat(narrow.cast(box(10, 20, 20, 30), 0, -90, under, out)).isFalse();
      assertThat(narrow.cast(box(10, -9, 20, 1), 0, 5, under, out)).isFalse();
      assertThat(narrow.cast(box(-30, -11, -20, -1), 40, 10, under, out)).isFalse();
      assertHit(ray(under, 16, -5, 0, 1, 9), 5, 0, -1);
      assertThat(narrow.ray(under, 8, 30, 0, -1, 99, out)).isFalse();
      assertThat(narrow.ray(under, 8, 8, 0, 1, 99, out)).isFalse();
      assertThat(narrow.ray(under, -8, 8, 1, 0, 99, out)).isFalse();
    }
  }

  @Test
  void aRayCountsATangentAndItsExactRange() {
    for (Shape shape : WALKERS) {
      Placed target = at(shape, 0, 0);
      assertHit(ray(target, 0, -20, 0, 1, 12), 12, 0, -1);
      assertThat(narrow.ray(target, 0, -20, 0, 1, 11.999, out)).isFalse();
      assertThat(ray(target, -20, -8, 1, 0, ENDLESS).py).isEqualTo(-8);
      assertThat(narrow.ray(target, -20, -8.0001, 1, 0, ENDLESS, out)).isFalse();
    }
  }

  @Test
  void aRayFromInsideFacesBackAndOneLeavingASurfaceMisses() {
    Placed grid = tiles("##", "##");
    grid.moveTo(-16, -8);
    for (Placed target : List.of(box(-8, -8, 8, 8), circle(0, 0, 8), grid)) {
      assertHit(ray(target, 0, 1, 0.6, 0.8, 5), 0, -0.6, -0.8);
      assertHit(ray(target, 0, -8, 0.6, 0.8, 5), 0, 0, -1);
      assertThat(narrow.ray(target, 0, -8, 0.6, -0.8, ENDLESS, out)).isFalse();
      assertThat(narrow.ray(target, -0.0001, -7.9995, 0.8, -0.6, ENDLESS, out)).isFalse();
    }
  }

  @Test
  void longRaysAndCastsCrossALargeGrid() {
    TileGrid grid = new TileGrid(2000, 2000, 16, 16);
    grid.set(1999, 1999, TileGrid.Cell.SOLID);
    Placed level = new Placed();
    level.setTiles(grid, 0, 0);
    assertHit(ray(level, 4, 0, DIAGONAL, DIAGONAL, ENDLESS), 31_984 / DIAGONAL, 0, -1);
    assertHit(cast(box(0, 0, 4, 8), 40_000, 40_000, level), 31_980 / 40_000.0, 1, 0);
    assertThat(out.piece).isEqualTo(3_999_999);
  }
}
