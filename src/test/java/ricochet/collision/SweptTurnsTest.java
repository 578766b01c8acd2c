package ricochet.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.Transform;

class SweptTurnsTest extends CollisionFixture {
  private final ColliderComponent blade =
      put("blade", Shape.rectFromCorner(0, -4, 80, 8), 0, 0).setSweepsTurns(true);
  private final Transform pivot = transform(blade);

  private ColliderComponent discAt(String name, double angle, double distance, double radius) {
    Vec2 at = Vec2.fromAngle(angle).times(distance);
    return disc(name, at.exactX(), at.exactY(), radius);
  }

  @Test
  void aSwingReportsWhatItCrossedInOrderAndOnTime() {
    discAt("late", 2, 70, 5);
    discAt("early", 1, 70, 5);
    discAt("far", 1, 86, 5);
    discAt("behind", -1, 70, 5);
    blade.overlaps("late", "early", "far", "behind");
    pass();
    pivot.rotateBy(3);
    assertThat(pass()).containsExactly("begin blade early", "begin blade late");
    double angle = 1 - Math.asin(9 / 70.0);
    assertThat((double) touch(0).time()).isCloseTo(angle / 3, within(1e-4));
    assertNear(touch(0).manifold().normal(), -Math.sin(angle), Math.cos(angle));
    assertThat(pass()).containsExactly("end blade late SEPARATED", "end blade early SEPARATED");
  }

  @Test
  void withoutTheSettingATurnIsNotSwept() {
    discAt("ball", 1, 70, 5);
    blade.overlaps("ball").setContinuous(true).setSweepsTurns(false);
    pivot.rotateBy(2);
    assertThat(pass()).isEmpty();
  }

  @Test
  void rotateToGoesTheShortWayAndRotateByTheWholeWay() {
    pivot.rotateTo(3).teleport(0, 0);
    discAt("ball", 0, 70, 5);
    blade.overlaps("ball");
    pivot.rotateTo(-3);
    assertThat(pass()).isEmpty();
    pivot.rotateBy(6);
    assertThat(pass()).containsExactly("begin blade ball");
  }

  @Test
  void aTurnBeforeATeleportOrWhileDisabledIsNotSwept() {
    discAt("ball", 1, 70, 5);
    blade.overlaps("ball");
    pivot.rotateTo(2).teleport(pivot.position());
    assertThat(pass()).isEmpty();
    blade.setEnabled(false);
    pivot.rotateTo(0);
    blade.setEnabled(true);
    assertThat(pass()).isEmpty();
  }

  @Test
  void aBallThatIsPushedOutStaysAheadOfTheFlipper() {
    for (int degrees = 10; degrees <= 50; degrees += 4) {
      pivot.rotateTo(0).teleport(0, 0);
      ColliderComponent ball = discAt("ball", Math.toRadians(degrees), 35, 5).blocks("blade");
      pushOutOnHit(ball.setContinuous(degrees % 8 == 2));
      pass();
      pivot.rotateBy(Math.toRadians(55));
      assertThat(pass()).contains("hit blade ball");
      Vec2 seenFromBlade = transform(ball).position().rotated(-Math.toRadians(55));
      assertThat(seenFromBlade.y()).as("at %d", degrees).isCloseTo(9, within(0.01f));
      ball.entity().destroy();
    }
  }

  @Test
  void aHandlerThatTurnsItBackHasTheWayBackSwept() {
    discAt("post", 1, 70, 5).blocks("blade");
    discAt("beyond", 1.5, 70, 5).overlaps("blade");
    discAt("behind", -0.5, 70, 5).overlaps("blade");
    onHit(blade, contact -> pivot.rotateTo(-1));
    pivot.rotateBy(2);
    assertThat(pass()).containsExactly("hit blade post", "begin blade behind");
  }

  @Test
  void itMeetsAOneWaySurfaceOnlyOnTheWayDown() {
    box("ledge", 60, 40, 70, 41).setOneWay(true).overlaps("blade");
    pivot.rotateTo(1.5).teleport(0, 0);
    pivot.rotateTo(0);
    assertThat(pass()).isEmpty();
    box("shelf", 20, 70, 60, 71).setOneWay(true).overlaps("blade");
    pivot.rotateTo(2.8);
    assertThat(pass()).contains("begin blade shelf");
  }

  /** The oracle is a plain copy of the blade, set down at 400 places along the way. */
  @Test
  void itFindsWhatManySmallStepsFind() {
    Random random = new Random(1);
    Shape[] shapes = {
      Shape.capsule(70, 4), Shape.rect(50, 1), Shape.polygon(0, 0, 60, 0, 60, 30, 56, 4, 0, 4)
    };
    ColliderComponent copy = put("copy", shapes[0], 0, 0).overlaps("speck");
    blade.overlaps("speck");
    for (int i = 0; i < 60; i++) {
      Shape shape = i % 2 == 0 ? Shape.circle(1) : Shape.rect(3, 1);
      put("speck", shape, random.nextInt(300) - 150, random.nextInt(300) - 150);
    }
    int crossed = 0;
    for (int round = 0; round < 12; round++) {
      Vec2 move = Vec2.of(random.nextInt(100) - 50, random.nextInt(100) - 50);
      double turn = random.nextDouble() * 14 - 7;
      blade.shape(shapes[round % 3]).offset(20, 5).setEnabled(false);
      copy.shape(shapes[round % 3]).offset(20, 5).setEnabled(true);
      pivot.scaleTo(round % 2 == 0 ? 1 : -1.2, 1);
      transform(copy).scaleTo(round % 2 == 0 ? 1 : -1.2, 1);
      List<Entity> expected = new ArrayList<>();
      for (int i = 0; i <= 400; i++) {
        transform(copy).teleport(move.times(i / 400.0)).rotateTo(turn * i / 400);
        collisions.overlaps(copy.entity()).forEach(speck -> expected.add(speck.entity()));
      }
      copy.setEnabled(false);
      pass();
      pivot.rotateTo(0).teleport(0, 0);
      blade.setEnabled(true);
      pivot.moveBy(move).rotateBy(turn);
      pass();
      List<Entity> found = events.stream().map(CollisionEvent::b).toList();
      assertThat(found).containsAll(expected).doesNotHaveDuplicates();
      assertThat(found).hasSizeLessThanOrEqualTo((int) expected.stream().distinct().count() + 1);
      crossed += found.size();
    }
    assertThat(crossed).isGreaterThan(40);
  }
}
