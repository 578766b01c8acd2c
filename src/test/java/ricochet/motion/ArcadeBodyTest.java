package ricochet.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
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
import ricochet.collision.OverlapBegin;
import ricochet.collision.TileLayer;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.Velocity;

/** Impacts: between bodies, and on solids that stand, move or turn. */
class ArcadeBodyTest extends BodyStage {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void equalBallsTradeSpeedsInOneHit(boolean continuous) {
    Entity fast = ball(0, 0, 300, 0, continuous);
    Entity slow = ball(50, 0, 100, 0, continuous);
    List<Contact> hits = hitsOf(fast);
    run(30);
    assertNear(speed(fast), 100, 0);
    assertNear(speed(slow), 300, 0);
    assertThat(hits).extracting(Contact::impactSpeed).containsExactly(200f);
    assertNear(hits.get(0).normal(), -1, 0);
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void unequalBodiesKeepTheirMomentumAndUseTheLargerBounce(Shape shape) {
    Entity heavy = body(shape, 0, 0, new ArcadeBody().mass(3).bounce(0.5));
    Entity light = body(shape, 41, 0, new ArcadeBody());
    velocity(heavy).set(200, 0);
    run(30);
    assertNear(speed(heavy), 125, 0);
    assertNear(speed(light), 225, 0);
  }

  @ParameterizedTest
  @CsvSource({"false, 300", "true, 300", "true, 9000"})
  void aRowOfBallsPassesTheBlowToItsLast(boolean continuous, double speed) {
    List<Entity> row = new ArrayList<>(List.of(ball(-53, 0, speed, 0, continuous)));
    for (int i = 0; i < 4; i++) {
      row.add(ball(20 * i, 0, 0, 0, continuous));
    }
    run(40);
    row.subList(0, 4).forEach(ball -> assertNear(speed(ball), 0, 0));
    assertNear(speed(row.get(4)), speed, 0);
  }

  @ParameterizedTest
  @CsvSource({"false, false", "false, true", "true, false", "true, true"})
  void aSeamNeverSkewsABounce(boolean tiles, boolean continuous) {
    if (tiles) {
      tiles(16, 100, "##");
    } else {
      box(0, 100, 32, 132);
      box(32, 100, 64, 132);
    }
    for (double x = 28; x <= 36; x += 0.5) {
      Entity ball = ball(x, 51, x % 1 == 0 ? 0 : 7, 400, continuous);
      run(12);
      assertNear(speed(ball), x % 1 == 0 ? 0 : 7, -400);
      ball.destroy();
    }
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void itSlidesOverSeamsWithoutASnag(Shape shape) {
    for (int i = 0; i < 12; i++) {
      box(16 * i, 100, 16 * i + 16, 116);
    }
    Entity slider = body(shape, 10, 85, new ArcadeBody().gravity(1000));
    velocity(slider).set(77, 0);
    run(120);
    assertNear(speed(slider), 77, 0);
  }

  @ParameterizedTest
  @CsvSource({"0, 240", "1, 480"})
  void aBatLendsItsSpeed(double bounce, double leaves) {
    Entity bat = box(-5, -30, 5, 30);
    world.addSystem(dt -> transform(bat).moveBy(4, 0));
    Entity ball = body(Shape.circle(10), 151, 0, new ArcadeBody().bounce(bounce));
    run(30);
    assertThat(ball.require(ArcadeBody.class).isResting()).isTrue();
    List<Contact> hits = hitsOf(ball);
    run(10);
    assertNear(speed(ball), leaves, 0);
    assertThat(hits.get(0).impactSpeed()).isCloseTo(240, within(0.01f));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aFastFlipperStrikesAtEveryAngleWithTheSpeedOfThatPoint(boolean sweepsTurns) {
    double spin = Math.toRadians(20) * 60;
    for (int degrees = 10; degrees <= 50; degrees += 4) {
      ColliderComponent blade = new ColliderComponent(Shape.rectFromCorner(0, -4, 80, 8), "wall");
      Entity flipper = add(0, 0, blade.setSweepsTurns(sweepsTurns), new Velocity());
      Vec2 at = Vec2.fromAngle(Math.toRadians(-degrees)).times(60);
      Entity ball = ball(at.x(), at.y(), 0, 0, true);
      run(1);
      velocity(flipper).spin(-spin);
      run(3);
      assertThat((double) speed(ball).length()).isCloseTo(2 * spin * 58.3, within(spin * 2));
      assertThat(speed(ball).y()).isNegative();
      flipper.destroy();
      ball.destroy();
    }
  }

  @Test
  void aLiftCarriesACrateUpAndAlongByFriction() {
    Entity lift = box(-50, 100, 50, 110);
    Entity crate = body(Shape.rect(20, 20), 0, 90, new ArcadeBody().gravity(1000).friction(1));
    run(60);
    lift.add(new Velocity(30, -60));
    run(120);
    assertNear(speed(crate), 30, -60);
    assertThat(at(crate).y()).isCloseTo(-30, within(0.01f));
  }

  @Test
  void aOneWayLedgeLetsItUpAndHoldsIt() {
    oneWay(-50, 100, 50, 104);
    tiles(100, 100, "===");
    for (double x : new double[] {0, 124}) {
      Entity crate = body(Shape.rect(20, 20), x, 140, new ArcadeBody().gravity(1000));
      velocity(crate).set(0, -500);
      run(120);
      assertThat(at(crate).y()).isCloseTo(90, within(0.01f));
    }
  }

  @Test
  void aBounceOfOneKeepsItsHeightAndALesserOneComesToRest() {
    box(-50, 210, 150, 220);
    Entity lively = body(Shape.circle(10), 0, 0, new ArcadeBody().gravity(1000).bounce(1));
    Entity dull = body(Shape.circle(10), 100, 0, new ArcadeBody().gravity(1000).bounce(0.8));
    run(1200);
    double top = 200;
    for (int i = 0; i < 90; i++) {
      run(1);
      top = Math.min(top, at(lively).y());
    }
    assertThat(top).isCloseTo(0, within(4.0));
    assertThat(dull.require(ArcadeBody.class).isResting()).isTrue();
  }

  @Test
  void aVetoSmashesThroughAndADestroyedBrickStillBounces() {
    Entity weak = box(40, -20, 50, 20);
    Entity strong = box(50, -20, 60, 20);
    Entity ball = ball(0, 0, 3000, 0, true);
    world.on(
        ball,
        Hit.class,
        hit -> {
          Contact contact = hit.contactFor(ball);
          if (contact.other().equals(weak)) {
            contact.veto();
          }
          contact.other().destroy();
        });
    run(2);
    assertThat(weak.isAlive() || strong.isAlive()).isFalse();
    assertNear(speed(ball), -3000, 0);
  }

  @Test
  void aVetoCoversOneTile() {
    TileLayer layer = tiles(40, -8, "##");
    Entity ball = ball(0, 0, 6000, 0, true);
    world.on(
        ball,
        Hit.class,
        hit -> {
          if (hit.tile().column() == 0) {
            hit.veto();
            layer.setSymbol(0, 0, ' ');
          }
        });
    run(1);
    assertNear(at(ball), 46, 0);
    assertNear(speed(ball), -6000, 0);
  }

  @Test
  void vetoedBodiesPassThroughEachOther() {
    Entity one = ball(0, 0, 120, 0, false);
    Entity other = ball(50, 0, 0, 0, false);
    world.on(one, Hit.class, Hit::veto);
    run(60);
    assertNear(at(one), 120, 0);
    assertNear(at(other), 50, 0);
  }

  @Test
  void whatAHandlerDoesToABodyStands() {
    box(40, -20, 50, 20);
    Entity ball = ball(0, 0, 600, 0, true);
    world.on(
        ball,
        Hit.class,
        hit -> {
          transform(ball).teleport(500, 0);
          velocity(ball).set(0, 60);
        });
    run(4);
    assertNear(at(ball), 500, 0);
    assertNear(speed(ball), 0, 60);
  }

  @Test
  void aFastBallReportsWhatItCrossedBeforeAWallAndNothingBehindIt() {
    Entity before = add(70, 0, new ColliderComponent(Shape.circle(2), "coin").overlaps("body"));
    add(130, 0, new ColliderComponent(Shape.circle(2), "coin").overlaps("body"));
    box(100, -20, 101, 20);
    Entity ball = ball(0, 0, 12_000, 0, true);
    List<Entity> crossed = new ArrayList<>();
    world.on(ball, OverlapBegin.class, begin -> crossed.add(begin.contactFor(ball).other()));
    run(1);
    assertThat(crossed).containsExactly(before);
  }

  @Test
  void everyHitTellsItsSpeedOfImpact() {
    box(20, -20, 30, 120).add(new Velocity(-60, 0));
    ColliderComponent plain = new ColliderComponent(Shape.circle(5), "rock").blocks("wall");
    List<Contact> ofRock = hitsOf(add(0, 0, plain, new Velocity(120, 45)));
    CharacterMover mover = mover(0, 100).setTopDown(true);
    List<Contact> ofMover = hitsOf(mover.entity());
    world.addSystem(dt -> mover.moveBy(4, 1));
    run(8);
    assertThat(ofRock.get(0).impactSpeed()).isCloseTo(180, within(0.01f));
    assertThat(ofMover.get(0).impactSpeed()).isCloseTo(300, within(0.01f));
  }

  @Test
  void badSettingsAndCompanyAreRefused() {
    assertThatThrownBy(() -> new ArcadeBody().mass(0)).hasMessageContaining("leave out");
    assertThatThrownBy(() -> new ArcadeBody().bounce(-1)).hasMessageContaining("bounce");
    assertThatThrownBy(() -> new ArcadeBody().gravity(Double.NaN)).hasMessageContaining("gravity");
    mover(0, 0).entity().add(new ArcadeBody());
    assertThatThrownBy(() -> run(1)).hasMessageContaining("Keep one");
  }
}
