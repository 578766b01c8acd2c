package ricochet.collision.internal.pass;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ricochet.collision.internal.broad.Seams;
import ricochet.geometry.Gap;
import ricochet.geometry.internal.Placed;

/** The narrow phase's tests, once for each image that {@link Seams} gives. */
public final class SeamTests {
  private final Seams seams;
  private final ProxyNarrowPhase tests;

  SeamTests(Seams seams, ProxyNarrowPhase tests) {
    this.seams = seams;
    this.tests = tests;
  }

  /** Places an image of a proxy as side b. */
  public Placed place(int proxy, int image) {
    return shift(tests.geometry.place(proxy, tests.placedB), image);
  }

  /** Says whether a test holds for any image of a proxy but the proxy itself. */
  public boolean anyCopy(int proxy, Predicate<Placed> test) {
    for (int image = 1; image < Seams.IMAGES; image++) {
      if (seams.has(proxy, image) && test.test(place(proxy, image))) {
        return true;
      }
    }
    return false;
  }

  /** Returns the gap of any two proxies, the shortest way, and leaves them placed so. */
  public @Nullable Gap gap(int a, int b) {
    Placed own = tests.geometry.place(a, tests.placedA);
    Gap least = tests.narrow.gap(own, place(b, 0));
    int nearest = 0;
    for (int image = 1; least != null && seams.areUsed() && image < Seams.IMAGES; image++) {
      Gap gap = seams.joins(a, b, image) ? tests.narrow.gap(own, place(b, image)) : null;
      if (gap != null && gap.distance() < least.distance()) {
        least = gap;
        nearest = image;
      }
    }
    place(b, nearest);
    return least;
  }

  Placed shift(Placed placed, int image) {
    if (image != 0) {
      placed.moveTo(placed.x() + seams.shiftX(image), placed.y() + seams.shiftY(image));
    }
    return placed;
  }

  boolean intersect(int a, int b) {
    for (int image = 0; image < Seams.IMAGES; image++) {
      if (seams.mayMeet(a, b, image)
          && tests.narrow.intersects(tests.geometry.place(a, tests.placedA), place(b, image))) {
        return true;
      }
    }
    return false;
  }

  /** Measures the deepest contact. A handler may have reshaped either, so no box is trusted. */
  boolean measure(int a, int b) {
    Placed own = tests.geometry.place(a, tests.placedA);
    int deepest = -1;
    double depth = 0;
    for (int image = 0; image < Seams.IMAGES; image++) {
      if (seams.joins(a, b, image)
          && tests.narrow.touch(own, place(b, image), tests.touch)
          && tests.touch.depth > depth) {
        deepest = image;
        depth = tests.touch.depth;
      }
    }
    if (deepest < 0 || !tests.narrow.touch(own, place(b, deepest), tests.touch)) {
      return false;
    }
    seams.fold(a, b, deepest, tests.touch);
    return true;
  }
}
