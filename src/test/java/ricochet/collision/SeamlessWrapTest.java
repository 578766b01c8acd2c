package ricochet.collision;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.ScreenWrap;
import ricochet.spatial.Velocity;
import ricochet.spatial.internal.SpaceContext;

/** The bounds are 640 by 360. */
class SeamlessWrapTest extends CollisionFixture {
  private static ColliderComponent seamless(ColliderComponent collider) {
    collider.entity().add(new ScreenWrap().setSeamless(true));
    return collider;
  }

  @Test
  void thePartOverTheEdgeHitsWhatIsAtTheOtherSide() {
    seamless(disc("rock", 635, 100, 20)).blocks("post");
    disc("post", 18, 100, 5);
    assertThat(pass()).containsExactly("hit rock post");
    assertNear(touch(0).manifold().normal(), 1, 0);
    assertNear(touch(0).manifold().point(), 14, 100);
    assertThat(touch(0).manifold().depth()).isEqualTo(2);
  }

  @Test
  void whatIsOutsideMeetsNoCopyOfWhatIsWhollyInside() {
    seamless(disc("rock", 100, 100, 20)).overlaps("stray");
    disc("stray", 740, 100, 5);
    assertThat(pass()).isEmpty();
    assertThat(collisions.at(Vec2.of(755, 100))).isEmpty();
  }

  @Test
  void anOverlapLastsThroughTheWrapAndEndsWithTheSetting() {
    ColliderComponent rock = seamless(disc("rock", 638, 100, 20)).overlaps("post");
    disc("post", 10, 100, 5);
    assertThat(pass()).containsExactly("begin rock post");
    transform(rock).moveBy(5, 0);
    assertThat(pass()).isEmpty();
    assertNear(transform(rock).position(), 3, 100);
    transform(rock).moveBy(-5, 0);
    assertThat(pass()).isEmpty();
    rock.entity().require(ScreenWrap.class).setSeamless(false);
    assertThat(pass()).containsExactly("end rock post SEPARATED");
  }

  @Test
  void newBoundsMoveTheSeam() {
    seamless(disc("rock", 395, 100, 20)).overlaps("post");
    disc("post", 10, 100, 5);
    assertThat(pass()).isEmpty();
    SpaceContext.of(world).setBounds(Bounds.of(0, 0, 400, 360));
    assertThat(pass()).containsExactly("begin rock post");
  }

  @Test
  void aShotIsSweptOnBothSidesAndNotAcrossTheMiddle() {
    ColliderComponent shot = seamless(disc("shot", 590, 100, 1)).setContinuous(true);
    shot.overlaps("before", "after", "middle").blocks("wall");
    box("after", 20, 90, 21, 110);
    box("before", 620, 90, 621, 110);
    box("middle", 320, 90, 321, 110);
    box("wall", 41, 90, 42, 110);
    pushOutOnHit(shot);
    shot.entity().add(new Velocity(6000, 0));
    assertThat(pass()).containsExactly("begin shot before", "begin shot after", "hit shot wall");
    assertNear(transform(shot).position(), 40, 100);
  }

  @Test
  void aTurnIsSweptAcrossTheEdge() {
    ColliderComponent blade = seamless(put("blade", Shape.rectFromCorner(0, -1, 60, 2), 630, 180));
    disc("post", 30, 180, 3).overlaps("blade");
    transform(blade).rotateTo(-1.5);
    blade.setSweepsTurns(true);
    transform(blade).rotateBy(3);
    assertThat(pass()).containsExactly("begin blade post");
    assertThat(touch(0).manifold().point().distanceTo(Vec2.of(30, 180))).isLessThan(3.01f);
  }

  @Test
  void queriesFindItOnEverySideOnce() {
    ColliderComponent rock = seamless(box("rock", 620, 340, 650, 370));
    ColliderComponent far = seamless(disc("far", 50, 350, 5));
    assertThat(collisions.at(Vec2.of(5, 5))).containsExactly(rock);
    assertThat(collisions.query(Shape.rect(2000, 10), Vec2.of(320, 5))).containsExactly(rock);
    assertThat(collisions.raycast(Vec2.of(100, 5), Vec2.of(-1, 0), 500).distance()).isEqualTo(90);
    assertThat(collisions.raycastAll(Vec2.of(-50, 5), Vec2.of(1, 0), 900))
        .extracting(CastHit::distance)
        .containsExactly(30f);
    assertThat(collisions.shapeCast(Shape.circle(4), Vec2.of(5, 99), Vec2.of(0, -1), 99).distance())
        .isEqualTo(85);
    assertThat(collisions.distance(rock.entity(), far.entity()).distance()).isEqualTo(35);
  }

  @Test
  void aCrowdOverlapsJustAsOnATorus() {
    Random random = new Random(1);
    List<ColliderComponent> discs = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      ColliderComponent disc = disc("disc", random.nextInt(640), random.nextInt(360), 20);
      discs.add(seamless(disc).overlaps("disc"));
      disc.entity().add(new Velocity(random.nextGaussian() * 200, random.nextGaussian() * 200));
    }
    Set<List<ColliderComponent>> open = new HashSet<>();
    world.on(OverlapBegin.class, e -> open.add(List.of(e.colliderA(), e.colliderB())));
    world.on(OverlapEnd.class, e -> open.remove(List.of(e.colliderA(), e.colliderB())));
    for (int step = 0; step < 150; step++) {
      pass();
      Set<List<ColliderComponent>> expected = new HashSet<>();
      for (int i = 0; i < discs.size(); i++) {
        for (ColliderComponent other : discs.subList(i + 1, discs.size())) {
          Vec2 way = transform(other).position().minus(transform(discs.get(i)).position());
          double x = Math.IEEEremainder(way.exactX(), 640);
          if (Math.hypot(x, Math.IEEEremainder(way.exactY(), 360)) < 39.999) {
            expected.add(List.of(discs.get(i), other));
          }
        }
      }
      assertThat(open).as("step %d", step).isEqualTo(expected);
    }
  }
}
