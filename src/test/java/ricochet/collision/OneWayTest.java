package ricochet.collision;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;

class OneWayTest extends CollisionFixture {
  private final ColliderComponent ledge =
      box("ledge", 100, 100, 200, 108).setOneWay(true).blocks("hero");

  @Test
  void whatFallsOnItIsHeldUpStepAfterStep() {
    ColliderComponent hero = box("hero", 140, 80, 156, 96);
    pushOutOnHit(hero);
    for (int i = 0; i < 10; i++) {
      transform(hero).moveBy(1, 10);
      assertThat(pass()).containsExactly("hit ledge hero");
      assertThat(hero.bounds().bottom()).isEqualTo(100);
    }
  }

  @Test
  void whatComesFromBelowOrTheSidePasses() {
    ColliderComponent jumper = box("hero", 140, 120, 156, 136);
    ColliderComponent walker = box("hero", 70, 96, 86, 112);
    for (int i = 0; i < 20; i++) {
      transform(jumper).moveBy(0, -3);
      transform(walker).moveBy(5, 0.1);
      assertThat(pass()).isEmpty();
    }
  }

  @Test
  void theVeryEdgePushesUpAndNotSideways() {
    transform(box("hero", 85, 80, 101, 96)).moveBy(0, 10);
    step();
    assertNear(touch(0).manifold().normal(), 0, -1);
    assertThat(touch(0).manifold().depth()).isEqualTo(6);
  }

  @Test
  void aRisingLedgeMeetsWhatWasAboveIt() {
    box("hero", 140, 80, 156, 96);
    transform(ledge).moveBy(0, -10);
    assertThat(pass()).containsExactly("hit ledge hero");
  }

  @Test
  void aSweepMeetsItOnTheWayDownOnly() {
    ColliderComponent hero = disc("hero", 150, 500, 4).setContinuous(true);
    transform(hero).moveTo(150, -500);
    assertThat(pass()).isEmpty();
    transform(hero).moveTo(150, 500);
    assertThat(pass()).containsExactly("hit ledge hero");
  }

  @Test
  void aRayMeetsItFromAboveOnlyAndAnAreaQueryAlways() {
    assertThat(collisions.raycast(Vec2.of(150, 0), Vec2.of(0, 1), 500).distance()).isEqualTo(100);
    assertThat(collisions.raycast(Vec2.of(150, 200), Vec2.of(0, -1), 500)).isNull();
    assertThat(collisions.query(Shape.circle(5), Vec2.of(150, 110))).containsExactly(ledge);
  }
}
