package ricochet.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.collision.Hit;
import ricochet.collision.TileLayer;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.Velocity;

/** Lasting contact: piles, sleep, crowds, pressure, and movers that push. */
class BodyPilesTest extends BodyStage {
  private Entity crate(double x, double y) {
    return body(Shape.rect(20, 20), x, y, new ArcadeBody().gravity(1000).friction(0.5));
  }

  private static boolean rests(Entity entity) {
    return entity.require(ArcadeBody.class).isResting();
  }

  @ParameterizedTest
  @CsvSource({
    "0, 1, 0, false",
    "7, 1, 0, false",
    "7, 1, 0, true",
    "7, 1, 0.3, false",
    "7, 1, 0.3, true",
    "3, 1000, 0, false"
  })
  void tenCratesComeToRestAndRaiseNoMoreHits(
      double gap, double topMass, double bounce, boolean continuous) {
    box(-100, 0, 100, 2);
    List<Entity> pile = new ArrayList<>();
    for (int i = 0; i < 10; i++) {
      Entity crate = crate(i % 3, -10 - (20 + gap) * i);
      crate.require(ArcadeBody.class).bounce(bounce).mass(i == 9 ? topMass : 1);
      crate.require(ColliderComponent.class).setContinuous(continuous);
      pile.add(crate);
    }
    run(180);
    List<Contact> hits = hitsOf(pile.get(0));
    run(10);
    assertThat(pile).allMatch(BodyPilesTest::rests);
    assertThat(hits).isEmpty();
    for (int i = 0; i < 10; i++) {
      assertThat(at(pile.get(i)).distanceTo(Vec2.of(i % 3, -10 - 20 * i))).isLessThan(0.05f);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"tile", "floor", "crate", "inactive", "kick", "gravity"})
  void aPileWakesWhenItIsDisturbed(String how) {
    TileLayer floor = tiles(-8, 0, "#");
    Entity lower = crate(0, -10);
    Entity upper = crate(0, -30);
    run(60);
    assertThat(rests(upper)).isTrue();
    switch (how) {
      case "tile" -> floor.setSymbol(0, 0, ' ');
      case "floor" -> floor.entity().destroy();
      case "crate" -> lower.destroy();
      case "inactive" -> lower.setActive(false);
      case "kick" -> velocity(lower).set(0, -600);
      default -> upper.require(ArcadeBody.class).gravity(-1000);
    }
    run(10);
    assertThat(Math.abs(at(upper).y() + 30)).isGreaterThan(10);
  }

  @Test
  void frictionHoldsOnAGentleSlopeOnly() {
    polygon(0, 0, 400, 100, 0, 100);
    Entity rough = crate(50, 0);
    Entity smooth = crate(150, 25);
    smooth.require(ArcadeBody.class).friction(0.1);
    run(90);
    assertThat(rests(rough)).isTrue();
    assertThat(speed(smooth).x()).isGreaterThan(150);
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void twoOnOneCentreEndTouchingAndStill(Shape shape) {
    Entity one = body(shape, 5, 5, new ArcadeBody().bounce(1));
    Entity other = body(shape, 5, 5, new ArcadeBody());
    run(5);
    assertThat(at(one).distanceTo(at(other))).isBetween(11.99f, 20.01f);
    assertThat(collisions.distance(one, other).distance()).isLessThan(0.01f);
    assertNear(at(one).plus(at(other)), 10, 10);
    assertNear(speed(one), 0, 0);
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void noPressurePushesABodyThroughAThinWall(Shape shape) {
    box(100, -2000, 100.5, 2000);
    List<Entity> crowd = new ArrayList<>();
    for (int i = 0; i < 12; i++) {
      crowd.add(body(shape, 80 - 25 * i, i % 2, new ArcadeBody().mass(Math.pow(3, i))));
    }
    world.addSystem(dt -> crowd.forEach(each -> velocity(each).set(900, 0)));
    for (int step = 0; step < 60; step++) {
      run(1);
      assertThat(crowd).allMatch(each -> at(each).x() < 90.01);
    }
  }

  @Test
  void aCrusherCannotPushABodyThroughAWall() {
    box(100, -200, 100.5, 200);
    box(0, -200, 40, 200).add(new Velocity(120, 0));
    Entity ball = body(Shape.circle(10), 70, 0, new ArcadeBody());
    for (int step = 0; step < 90; step++) {
      run(1);
      assertThat(at(ball).x()).isLessThan(90.01f);
    }
  }

  @Test
  void aHordePacksWithLittleOverlapAndStandsStill() {
    List<Entity> horde = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      Vec2 at = Vec2.fromAngle(i * 2.39996).times(10 * Math.sqrt(i + 0.5));
      horde.add(body(Shape.circle(6), at.x(), at.y(), new ArcadeBody()));
    }
    world.addSystem(dt -> horde.forEach(e -> velocity(e).set(at(e).normalized().times(-60))));
    run(300);
    List<Vec2> before = horde.stream().map(BodyStage::at).toList();
    run(1);
    double motion = 0;
    double nearest = 12;
    for (int i = 0; i < 300; i++) {
      motion += at(horde.get(i)).distanceTo(before.get(i)) / 300;
      for (int j = 0; j < i; j++) {
        nearest = Math.min(nearest, before.get(i).distanceTo(before.get(j)));
      }
    }
    assertThat(nearest).isGreaterThan(11);
    assertThat(motion).isLessThan(0.2);
  }

  @ParameterizedTest
  @CsvSource({"0, false, 0", "5, false, 1", "5, true, 0"})
  void aMoverPushesACrateOnlyIfAskedAndNotVetoed(double mass, boolean veto, int pushes) {
    box(-100, 0, 400, 10);
    box(200, -50, 201, 0);
    Entity crate = crate(40, -10);
    CharacterMover mover = mover(0, -8).pushMass(mass);
    Velocity velocity = withGravity(mover);
    world.addSystem(dt -> velocity.set(Math.min(120, velocity.x() + 10), velocity.y()));
    if (veto) {
      world.on(mover.entity(), Hit.class, Hit::veto);
    }
    run(150);
    assertThat(at(crate).x()).isCloseTo(40 + 150 * pushes, within(0.01f));
    assertThat(position(mover).x()).isCloseTo(22 + 150 * pushes, within(0.01f));
  }

  @Test
  void aMoverStandsOnACrateAndACrateOnAMover() {
    box(-100, 0, 100, 10);
    Entity lower = crate(0, -10);
    CharacterMover mover = mover(0, -40).pushMass(5);
    withGravity(mover);
    Entity upper = crate(0, -90);
    run(120);
    assertAt(mover, 0, -28);
    assertThat(at(upper).y()).isCloseTo(-46, within(0.01f));
    assertThat(List.of(lower, upper)).allMatch(BodyPilesTest::rests);
  }
}
