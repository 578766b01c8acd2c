package ricochet.collision;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.collision.internal.broad.BroadPhase;
import ricochet.collision.internal.broad.GridTraversal;
import ricochet.collision.internal.broad.ProxyGeometry;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.ContactResult;
import ricochet.geometry.internal.NarrowPhase;
import ricochet.geometry.internal.Placed;
import ricochet.internal.util.Ints;

/** Counts what the broad phase hands on, for colliders that cannot meet or are not near. */
class NeedlessWorkTest extends CollisionFixture {
  private final BroadPhase broadPhase =
      new BroadPhase(
          collisionWorld.registry.proxies, new ProxyGeometry(collisionWorld.registry.proxies));
  private final Ints found = new Ints();

  private int partnersAtOrigin(ColliderComponent collider) {
    broadPhase.refit();
    broadPhase.searchPartners(collider.proxy, -5, -5, 5, 5, found);
    return found.size;
  }

  /** Counts the proxies that a ray would test. */
  private int alongRay(double dx, double dy) {
    class Counter extends GridTraversal {
      int count;

      Counter() {
        super(broadPhase);
        directionX = dx;
        directionY = dy;
        range = 500;
        carry(0, 0, 0, 0);
        walkGrids(collisionWorld.queryFilter);
      }

      @Override
      protected void visit(int proxy) {
        count++;
      }
    }
    return new Counter().count;
  }

  @Test
  void sparksDoNotSearchEachOtherBecauseOneOnTheirChannelMeetsThem() {
    ColliderComponent player = disc("spark", 900, 0, 10).overlaps("spark");
    List<ColliderComponent> sparks = new ArrayList<>();
    for (int i = 0; i < 50; i++) {
      sparks.add(disc("spark", 0, 0, 2));
    }
    assertThat(partnersAtOrigin(sparks.get(0))).isZero();
    transform(player).teleport(0, 0);
    assertThat(partnersAtOrigin(sparks.get(0))).isOne();
    assertThat(pass()).hasSize(50);
  }

  @Test
  void channelsThatNoLongerMeetAreNoLongerSearched() {
    ColliderComponent asker = disc("bullet", 0, 0, 2).overlaps("dust");
    ColliderComponent bullet = disc("bullet", 0, 0, 2);
    ColliderComponent dust = disc("dust", 0, 0, 2);
    assertThat(pass()).containsExactly("begin bullet dust");
    asker.ignores("dust");
    assertThat(List.of(partnersAtOrigin(bullet), partnersAtOrigin(dust))).containsOnly(0);
  }

  @Test
  void aSearchForBlockersLeavesOutTriggers() {
    ColliderComponent hero = disc("hero", 0, 0, 2).overlaps("coin").blocks("wall");
    disc("coin", 0, 0, 2);
    ColliderComponent wall = disc("wall", 0, 0, 2);
    broadPhase.refit();
    broadPhase.searchBlockers(hero.proxy, true, -5, -5, 5, 5, found);
    assertThat(found.size).isOne();
    assertThat(found.items[0]).isEqualTo(wall.proxy);
  }

  @Test
  void aQuerySearchesOnlyWhatItsFilterSees() {
    for (int i = 0; i < 50; i++) {
      disc("bullet", 2 * i, 0, 3);
    }
    box("wall", 100, -20, 140, 20);
    collisionWorld.queryFilter.use(null, Map.of("wall", Response.BLOCK), List.of(), false);
    assertThat(alongRay(1, 0)).isOne();
    broadPhase.search(collisionWorld.queryFilter, 0, -5, 120, 5, found);
    assertThat(found.size).isOne();
  }

  @ParameterizedTest
  @ValueSource(strings = {"still", "sliding", "turning"})
  void aBallIsPairedOnlyWithTheSlantedWallsBesideIt(String motion) {
    List<ColliderComponent> walls = new ArrayList<>();
    for (int i = -20; i <= 20; i++) {
      Vec2 at = Vec2.of(0, 40 * i).rotated(Math.PI / 4);
      walls.add(put("wall", Shape.rect(4000, 2), at.x(), at.y()));
      transform(walls.get(i + 20)).rotateTo(Math.PI / 4);
    }
    assertThat(alongRay(Math.sqrt(0.5), Math.sqrt(0.5))).isOne();
    disc("ball", 0, 0, 2).overlaps("wall");
    for (int step = 0; step < 3; step++) {
      step();
      for (ColliderComponent wall : walls) {
        transform(wall).moveBy(motion.equals("sliding") ? 0.5 : 0, 0);
        transform(wall).rotateBy(motion.equals("turning") ? 0.001 : 0);
      }
    }
    assertThat(described()).containsExactly("begin wall ball");
    assertThat(collisionWorld.pairCount()).isOne();
  }

  @Test
  void longThinShapesMissNothingWhileTheyMoveTurnAndStretch() {
    Random random = new Random(1);
    List<Shape> thin =
        List.of(
            Shape.rect(400, 2),
            Shape.capsule(10, 350),
            Shape.polygon(0, 0, 300, 280, 150, 150, 290, 300));
    List<ColliderComponent> all = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      Shape shape = i < 9 ? thin.get(i % 3) : Shape.circle(8);
      all.add(put("any", shape, random.nextInt(300), random.nextInt(300)).overlaps("any"));
      transform(all.get(i)).rotateTo(i);
    }
    all.get(0).offset(100, 60);
    NarrowPhase narrow = new NarrowPhase();
    int overlapping = 0;
    for (int step = 0; step < 150; step++) {
      for (ColliderComponent each : all) {
        switch (random.nextInt(12)) {
          case 0 -> transform(each).rotateBy(random.nextGaussian() / 9);
          case 1 -> transform(each).scaleTo(random.nextDouble(-2, 2), 1);
          case 2, 3 -> {}
          default -> transform(each).moveBy(random.nextGaussian() * 3, random.nextGaussian() * 3);
        }
      }
      overlapping += pass().stream().mapToInt(event -> event.startsWith("begin") ? 1 : -1).sum();
      List<Placed> placed = all.stream().map(ProxyGeometry::placeAnew).toList();
      Vec2 ray = Vec2.fromAngle(step);
      int pairs = 0;
      int crossed = 0;
      for (int i = 0; i < placed.size(); i++) {
        Placed one = placed.get(i);
        pairs += (int) placed.stream().limit(i).filter(it -> narrow.intersects(it, one)).count();
        crossed +=
            narrow.ray(one, 150, 150, ray.exactX(), ray.exactY(), 90, new ContactResult()) ? 1 : 0;
      }
      assertThat(overlapping).as("step %s", step).isEqualTo(pairs).isPositive();
      assertThat(collisions.raycastAll(Vec2.of(150, 150), ray, 90)).hasSize(crossed);
    }
  }
}
