package ricochet.collision;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A world of 36,000 movers. */
class LargeWorldTest extends CollisionFixture {
  private static final int COUPLES = 18_000;

  @Test
  void everyCoupleMeetsAndPartsOnceThoughSomeAreDestroyedOrFarAway() {
    List<ColliderComponent> left = new ArrayList<>();
    List<ColliderComponent> right = new ArrayList<>();
    for (int i = 0; i < COUPLES; i++) {
      double x = i % 100 * 200;
      double y = i == 0 ? 1e12 : Math.floorDiv(i, 100) * 20;
      left.add(disc("left", x - 20, y, 4).overlaps("right"));
      right.add(disc("right", x + 20, y, 4));
    }
    int destroyed = 0;
    for (int step = 0; step < 8; step++) {
      left.forEach(disc -> moveIfAlive(disc, 5));
      right.forEach(disc -> moveIfAlive(disc, -5));
      step();
      if (step == 3) {
        for (; destroyed < 500; destroyed++) {
          left.set(destroyed * 7, null).entity().destroy();
        }
      }
    }
    assertThat(events.stream().filter(OverlapBegin.class::isInstance)).hasSize(COUPLES);
    assertThat(events.stream().filter(OverlapEnd.class::isInstance)).hasSize(COUPLES);
    assertThat(events).allMatch(event -> event.b().id() == event.a().id() + 1);
  }

  private static void moveIfAlive(ColliderComponent disc, double dx) {
    if (disc != null) {
      transform(disc).moveBy(dx, 0);
    }
  }
}
