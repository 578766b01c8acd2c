package ricochet.geometry.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static ricochet.geometry.internal.NarrowPhase.SLOP;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.Specimen.Sort;

/** Rays, points and bounds against JTS. */
class RayPropertiesTest {
  private static final double EXACT = 1e-6;

  private final NarrowPhase narrow = new NarrowPhase();
  private final ContactResult out = new ContactResult();
  private final Random random = new Random(7);

  @ParameterizedTest
  @EnumSource(Sort.class)
  void boundsAndPointsAgreeWithJts(Sort sort) {
    for (int round = 0; round < 100 * Oracle.SOAK; round++) {
      double far = round % 2 * 1e6;
      Specimen it = Specimen.random(sort, random, far);
      if (sort != Sort.TILES) {
        Envelope box = it.core().getEnvelopeInternal();
        assertEquals(box.getMinX() - it.radius(), it.placed().minX() - far, EXACT);
        assertEquals(box.getMinY() - it.radius(), it.placed().minY() - far, EXACT);
        assertEquals(box.getMaxX() + it.radius(), it.placed().maxX() - far, EXACT);
        assertEquals(box.getMaxY() + it.radius(), it.placed().maxY() - far, EXACT);
        double[] core = it.placed().core();
        for (int i = 0; i < core.length; i += 2) {
          assertEquals(-it.placed().radius(), it.outside(core[i], core[i + 1]), EXACT);
        }
      }
      for (int i = 0; i < 40; i++) {
        double x = far + random.nextDouble(-25, 25);
        double y = far + random.nextDouble(-25, 25);
        assertEquals(it.outside(x, y) <= 0, narrow.contains(it.placed(), x, y, out));
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Sort.class)
  void aRayStopsAtTheFirstSurfaceAndItsReflectionLeavesIt(Sort sort) {
    int hits = 0;
    for (int round = 0; round < 100 * Oracle.SOAK; round++) {
      Specimen it = Specimen.random(sort, random, round % 2 * 1e6);
      for (int i = 0; i < 20; i++) {
        double x = random.nextDouble(-40, 40);
        double y = random.nextDouble(-40, 40);
        Vec2 way = Vec2.of(random.nextDouble(-20, 20) - x, random.nextDouble(-20, 20) - y);
        double max = i % 2 == 0 ? Double.POSITIVE_INFINITY : random.nextDouble(60);
        if (rayHolds(it, x, y, way.normalized(), max) && out.time > 0) {
          hits++;
          reflectionLeaves(it, way.normalized());
        }
      }
    }
    assertTrue(hits > 100);
  }

  @Test
  void raysThroughTheCornersAndSeamsOfTilesMeetOnlyOuterFaces() {
    for (int round = 0; round < 60 * Oracle.SOAK; round++) {
      Specimen it = Specimen.tiles(Specimen.randomGrid(random, 6, 6, 8, 8), 0, 0, 0);
      for (int i = 0; i < 100; i++) {
        double x = 4 * random.nextInt(-2, 15);
        double y = 4 * random.nextInt(-2, 15);
        Vec2 way = Vec2.of(random.nextInt(-2, 3), random.nextInt(-2, 3)).normalized();
        if (way.equals(Vec2.ZERO)) {
          continue;
        }
        if (it.outside(x, y) > 0) {
          rayHolds(it, x, y, way, 100);
        } else if (it.outside(x + way.exactX() / 10, y + way.exactY() / 10) == 0) {
          assertTrue(narrow.ray(it.placed(), x, y, way.exactX(), way.exactY(), 100, out));
          assertEquals(0, out.time, () -> it.core() + " from " + x + ", " + y + " along " + way);
        } else if (it.outside(x + way.exactX() / 10, y + way.exactY() / 10) > EXACT) {
          assertFalse(narrow.ray(it.placed(), x, y, way.exactX(), way.exactY(), 0.5, out));
        }
      }
    }
  }

  private boolean rayHolds(Specimen it, double x, double y, Vec2 way, double max) {
    double dx = way.exactX();
    double dy = way.exactY();
    double far = it.far();
    String what = it.core() + " from " + x + ", " + y + " along " + way;
    boolean hit = narrow.ray(it.placed(), far + x, far + y, dx, dy, max, out);
    double clear = hit ? out.time - 1e-4 : Math.min(max, 200);
    if (it.outside(far + x, far + y) <= 0 && (!hit || out.time > 0)) {
      Geometry rim = it.radius() > 0 ? it.core() : it.core().getBoundary();
      assertEquals(it.radius(), rim.distance(Specimen.point(x, y)), SLOP, what);
      return false; // It left the surface that it started just under.
    }
    if (clear > 0) {
      Geometry path = Specimen.line(x, y, x + dx * clear, y + dy * clear);
      assertTrue(it.core().distance(path) > Math.max(0, it.radius() - EXACT), what);
    }
    if (hit && out.time == 0) {
      assertTrue(it.outside(out.px, out.py) <= EXACT, what);
    } else if (hit) {
      assertEquals(0, it.outside(out.px, out.py), EXACT, what);
      assertTrue(out.nx * dx + out.ny * dy <= EXACT, what);
      assertTrue(facesOpenSpace(it, 1) || facesOpenSpace(it, -1), what);
    }
    return hit;
  }

  /** Tells whether the surface runs on from the hit, square to the normal, on one side. */
  private boolean facesOpenSpace(Specimen it, int side) {
    double x = out.px - out.ny * side * 1e-4;
    double y = out.py + out.nx * side * 1e-4;
    return it.outside(x, y) < EXACT && it.outside(x + out.nx * 1e-5, y + out.ny * 1e-5) > EXACT;
  }

  /**
   * A sketch reads the hit point as floats, so the next ray may start a little under the surface.
   */
  private void reflectionLeaves(Specimen it, Vec2 way) {
    Vec2 normal = Vec2.of(out.nx, out.ny);
    Vec2 back = way.minus(normal.times(2.0 * way.dot(normal))).normalized();
    double x = out.px - out.nx * 1e-5;
    double y = out.py - out.ny * 1e-5;
    if (narrow.ray(it.placed(), x, y, back.exactX(), back.exactY(), 100, out)) {
      assertTrue(out.time > 0, () -> it.core() + " from " + x + ", " + y + " along " + back);
    }
  }
}
