package ricochet.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import ricochet.ecs.Component;
import ricochet.geometry.Gap;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;

class QueriesTest extends CollisionFixture {
  private static final Vec2 RIGHT = Vec2.of(1, 0);
  private static final Shape EVERYWHERE = Shape.circle(1000);

  static final class Rock extends Component {}

  private final ColliderComponent wall = box("wall", 100, -50, 120, 50).blocks("hero");
  private final ColliderComponent mist = disc("mist", 50, 0, 10).overlaps("hero");

  @Test
  void theyReadWhatMovedALineAgoEvenWhilePausedAndRaiseNoEvents() {
    world.setPaused(true);
    ColliderComponent hero = disc("hero", 50, 0, 5);
    assertThat(collisions.overlaps(hero.entity())).containsExactly(mist);
    transform(hero).moveTo(110, 0);
    assertThat(collisions.overlaps(hero.entity())).containsExactly(wall);
    assertThat(pass()).isEmpty();
  }

  @Test
  void aFilterIsResolvedLikeAPair() {
    Filter any = Filter.any();
    assertThat(seenBy(any)).containsExactly(wall, mist);
    assertThat(seenBy(any.ignore(wall.entity()))).containsExactly(mist);
    assertThat(seenBy(any.channel("hero"))).containsExactly(wall, mist);
    assertThat(seenBy(any.channel("hero").blockersOnly())).containsExactly(wall);
    assertThat(seenBy(any.channel("ghost"))).isEmpty();
    assertThat(seenBy(any.overlaps("mist"))).containsExactly(mist);
    assertThat(seenBy(any.blockersOnly())).containsExactly(wall);
  }

  @Test
  void aQueryByClassGivesEachEntityOnce() {
    Rock rock = new Rock();
    mist.entity().add(rock).add(new ColliderComponent(Shape.circle(3)));
    assertThat(collisions.query(Rock.class, EVERYWHERE, Vec2.ZERO)).containsExactly(rock);
  }

  @Test
  void resultsAreSnapshotsThatMayBeNestedAndDestroyedFrom() {
    for (ColliderComponent found : seenBy(Filter.any())) {
      found.entity().destroy();
      log.add(found.channel() + " " + seenBy(Filter.any()).size());
    }
    assertThat(log).containsExactly("wall 1", "mist 0");
  }

  @Test
  void aSharedBorderBelongsToOneRectangle() {
    ColliderComponent next = box("wall", 120, -50, 140, 50);
    assertThat(collisions.at(Vec2.of(120, -50))).containsExactly(next);
    assertThat(collisions.at(Vec2.of(110, 50))).isEmpty();
  }

  @Test
  void castsComeByDistanceAndThenId() {
    ColliderComponent twin = box("twin", 100, -5, 101, 5);
    assertThat(collisions.raycastAll(Vec2.ZERO, Vec2.of(77, 0), 500))
        .extracting(CastHit::collider)
        .containsExactly(mist, wall, twin);
    CastHit hit = collisions.raycast(Vec2.of(70, 0), RIGHT, Double.POSITIVE_INFINITY);
    assertThat(hit.collider()).isSameAs(wall);
    assertThat(hit.distance()).isEqualTo(30);
    assertNear(hit.point(), 100, 0);
    assertNear(hit.normal(), -1, 0);
  }

  @Test
  void aRayCountsATangentAndAHitAtExactlyItsRange() {
    assertThat(collisions.raycast(Vec2.of(0, 10), RIGHT, 60).distance()).isEqualTo(50);
    assertThat(collisions.raycast(Vec2.ZERO, RIGHT, 40).collider()).isSameAs(mist);
    assertThat(collisions.raycast(Vec2.ZERO, RIGHT, 39.99)).isNull();
  }

  @Test
  void aRayFromInsideHitsAtOnceAndOneLeavingASurfaceMissesIt() {
    CastHit inside = collisions.raycast(Vec2.of(110, 0), Vec2.of(0, 3), 5);
    assertThat(inside.distance()).isZero();
    assertNear(inside.normal(), 0, -1);
    assertThat(collisions.raycast(Vec2.of(120, 0), RIGHT, 500)).isNull();
  }

  @Test
  void aShapeCastStopsWhereTheShapeFirstTouches() {
    CastHit hit = collisions.shapeCast(Shape.rect(10, 10), Vec2.of(0, 30), RIGHT, 500);
    assertThat(hit.distance()).isEqualTo(95);
    assertNear(hit.normal(), -1, 0);
    assertThat(collisions.shapeCast(Shape.rect(10, 10), Vec2.of(0, 55), RIGHT, 500)).isNull();
    assertThat(
            collisions
                .shapeCast(Shape.circle(5), Vec2.of(0, 30), RIGHT, Double.POSITIVE_INFINITY)
                .distance())
        .isCloseTo(95, within(1e-3f));
  }

  @Test
  void distanceGivesTheClosestPointsWhateverTheChannels() {
    Gap gap = collisions.distance(mist.entity(), wall.entity());
    assertThat(gap.distance()).isCloseTo(40, within(1e-3f));
    assertNear(gap.pointA(), 60, 0);
    assertNear(gap.pointB(), 100, 0);
    wall.setEnabled(false);
    assertThat(collisions.distance(mist.entity(), wall.entity())).isNull();
  }

  @Test
  void aRayWithNoDirectionOrABadRangeIsRefused() {
    assertThatThrownBy(() -> collisions.raycast(Vec2.ZERO, Vec2.ZERO, 5))
        .hasMessageContaining("points nowhere");
    assertThatThrownBy(() -> collisions.raycast(Vec2.ZERO, RIGHT, -1))
        .hasMessageContaining("0 or more");
    assertThatThrownBy(() -> collisions.raycastAll(Vec2.ZERO, RIGHT, Double.NaN))
        .hasMessageContaining("NaN");
  }

  private List<ColliderComponent> seenBy(Filter filter) {
    return collisions.query(EVERYWHERE, Vec2.ZERO, filter);
  }
}
