package ricochet.geometry.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static ricochet.geometry.internal.NarrowPhase.SLOP;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.geometry.Gap;
import ricochet.geometry.internal.Specimen.Sort;

/** Every pair of sorts against JTS: turned, stretched, mirrored, and a million pixels out. */
class PairPropertiesTest {
  private static final double EXACT = 1e-6;

  private final NarrowPhase narrow = new NarrowPhase();
  private final ContactResult out = new ContactResult();

  private interface Property {
    /** Checks one pair, and tells whether it was one of the interesting ones. */
    boolean holds(Specimen a, Specimen b, Random random);
  }

  static List<Arguments> pairs() {
    List<Arguments> pairs = new ArrayList<>();
    for (Sort a : Sort.values()) {
      for (Sort b : Sort.values()) {
        if (a != Sort.TILES || b != Sort.TILES) {
          pairs.add(Arguments.of(a, b));
        }
      }
    }
    return pairs;
  }

  private static void forAll(Sort first, Sort second, Property property) {
    int rounds = (first.isConvex() && second.isConvex() ? 200 : 30) * Oracle.SOAK;
    int interesting = 0;
    for (int round = 0; round < rounds; round++) {
      Random random = new Random(new Random(round * 64L + first.name().charAt(3)).nextLong());
      double far = round % 2 == 0 ? 0 : 1e6;
      Specimen a = Specimen.random(first, random, far);
      Specimen b = Specimen.random(second, random, far);
      try {
        interesting += property.holds(a, b, random) ? 1 : 0;
      } catch (AssertionError e) {
        throw new AssertionError("Round " + round + ": " + a.core() + " and " + b.core(), e);
      }
    }
    assertTrue(interesting > rounds / 10, "Too few rounds tested anything: " + interesting);
  }

  @ParameterizedTest
  @MethodSource("pairs")
  void contactIsFoundAndItsPushIsTheShortestThatSeparates(Sort first, Sort second) {
    boolean convex = first.isConvex() && second.isConvex();
    forAll(first, second, (a, b, random) -> contactHolds(a, b, convex));
  }

  private boolean contactHolds(Specimen a, Specimen b, boolean convex) {
    Oracle oracle = new Oracle(a, b);
    double depth = oracle.depth(0, 0);
    boolean touched = narrow.touch(a.placed(), b.placed(), out);
    assertEquals(touched, narrow.intersects(a.placed(), b.placed()));
    if (!touched) {
      assertTrue(depth < (convex ? SLOP + EXACT : 2 * SLOP), "missed a depth of " + depth);
      return false;
    }
    assertTrue(a.core().distance(b.core()) <= a.radius() + b.radius(), "JTS says they are apart");
    assertEquals(1, Math.hypot(out.nx, out.ny), 1e-9);
    assertTrue(a.outside(out.px, out.py) < EXACT, "the point is outside a");
    assertTrue(b.outside(out.px, out.py) < EXACT, "the point is outside b");
    double left = oracle.depth(-out.nx * out.depth, -out.ny * out.depth);
    assertTrue(left < (convex ? EXACT : 2 * SLOP), "the push leaves a depth of " + left);
    if (convex) {
      assertEquals(depth, out.depth, EXACT);
    } else if (a.radius() + b.radius() == 0) {
      double shortest = oracle.shortestWayOut();
      assertTrue(out.depth < shortest + EXACT, "pushed " + out.depth + " and not " + shortest);
    }
    ContactResult swapped = new ContactResult();
    assertTrue(narrow.touch(b.placed(), a.placed(), swapped));
    assertEquals(out.depth, swapped.depth, EXACT);
    if (Math.hypot(out.nx + swapped.nx, out.ny + swapped.ny) > EXACT) {
      double other = oracle.depth(swapped.nx * out.depth, swapped.ny * out.depth);
      assertTrue(other < 2 * SLOP, "the normal did not flip, and it is not a tie");
    }
    return true;
  }

  @ParameterizedTest
  @MethodSource("pairs")
  void aCastStopsAtTheFirstTouch(Sort first, Sort second) {
    forAll(first, second, this::castHolds);
  }

  private boolean castHolds(Specimen a, Specimen b, Random random) {
    // The cast begins at (fromX, fromY) from where the specimen was made, and passes near there.
    double fromX = random.nextInt(4) == 0 ? 0 : random.nextInt(-70, 70);
    double fromY = random.nextInt(4) == 0 ? 0 : random.nextInt(-70, 70);
    double stretch = random.nextDouble(0.5, 2);
    double dx = -fromX * stretch;
    double dy = -fromY * stretch;
    Specimen moved = a.moved(fromX, fromY);
    Oracle oracle = new Oracle(moved, b);
    if (!narrow.cast(moved.placed(), dx, dy, b.placed(), out)) {
      assertFalse(oracle.goesDeeper(dx, dy, 2 * SLOP), "it passed through");
      return false;
    }
    if (out.depth > 0) {
      assertEquals(0, out.time);
      assertTrue(out.depth > SLOP && oracle.depth(0, 0) > 0);
      return false;
    }
    double x = dx * out.time;
    double y = dy * out.time;
    assertTrue(oracle.goesDeeper(dx, dy, SLOP / 2), "it only grazes");
    assertFalse(oracle.goesDeeper(x, y, SLOP), "it is late");
    assertEquals(0, oracle.depth(x, y), out.time == 0 ? SLOP : EXACT);
    assertTrue(out.nx * dx + out.ny * dy > 0, "the normal does not oppose the move");
    // Corner to corner, only the way back shows the normal; in an inner corner, only the way in.
    double in = oracle.depth(x + out.nx * 0.01, y + out.ny * 0.01);
    double back = oracle.depth(x - out.nx * 0.01, y - out.ny * 0.01);
    assertEquals(0.01, Math.max(in, -back), 2 * SLOP);
    assertEquals(0, moved.outside(out.px - x, out.py - y), SLOP);
    assertEquals(0, b.outside(out.px, out.py), SLOP);
    return true;
  }

  @ParameterizedTest
  @MethodSource("pairs")
  void aGapIsTheDistanceBetweenTheClosestPoints(Sort first, Sort second) {
    forAll(
        first,
        second,
        (made, b, random) -> {
          Specimen a = made.moved(random.nextInt(-60, 60), random.nextInt(-60, 60));
          double expected = Math.max(0, a.core().distance(b.core()) - a.radius() - b.radius());
          Gap gap = narrow.gap(a.placed(), b.placed());
          assertEquals(expected, gap.distance(), 1e-5);
          assertEquals(expected, gap.pointA().distanceTo(gap.pointB()), 1e-5);
          assertTrue(a.outside(gap.pointA().exactX(), gap.pointA().exactY()) < EXACT);
          assertTrue(b.outside(gap.pointB().exactX(), gap.pointB().exactY()) < EXACT);
          return expected > 0;
        });
  }
}
