package asteroids;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import ricochet.GameOptions;
import ricochet.actor.Phase;
import ricochet.collision.ColliderComponent;
import ricochet.geometry.Vec2;
import ricochet.input.Keys;
import ricochet.testing.TestGame;

/** The match, played through the test kit. It starts with the ship at (480, 300), facing up. */
class MatchTest {
  private final TestGame test =
      TestGame.start(new GameOptions().withScreen(Asteroids.WIDTH, Asteroids.HEIGHT));
  private Ship ship;

  @BeforeEach
  void startAMatch() {
    Asteroids.load(test.game());
    ship = test.tap(Keys.ENTER).only(Ship.class);
  }

  @Test
  void theShipThrustsAndThenDriftsEverSlower() {
    test.press(Keys.UP).step(30).release(Keys.UP).step();
    float speed = ship.velocity.speed();
    float y = ship.y();
    test.step(30);
    assertThat(ship.y()).isLessThan(y - 50);
    assertThat(ship.velocity.speed()).isBetween(speed * 0.7f, speed * 0.8f);
  }

  @Test
  void theShipLeavesAtTheTopAndComesBackAtTheBottom() {
    test.press(Keys.UP).stepUntil(() -> ship.y() < 0, 120);
    assertThat(test.stepUntil(() -> ship.y() > 580)).isLessThan(5);
  }

  @Test
  void aBulletSplitsALargeRockInTwoAndScores() {
    Rock rock = stillRock(Rock.Size.LARGE, 480, 120);
    test.tap(Keys.SPACE).stepUntil(() -> !rock.isAlive(), 30);
    assertThat(rocks()).extracting(r -> r.size).containsExactly(Rock.Size.MEDIUM, Rock.Size.MEDIUM);
    assertThat(test.state().score()).isEqualTo(20);
  }

  @Test
  void theLaserBreaksOnlyTheFirstRockInLineAndMustRecharge() {
    Rock far = stillRock(Rock.Size.SMALL, 480, 30);
    Rock near = stillRock(Rock.Size.SMALL, 480, 150);
    test.press(Keys.X).step();
    assertThat(near.isAlive()).isFalse();
    assertThat(test.stepUntil(() -> !far.isAlive())).isBetween(72, 73);
  }

  @Test
  void aBeamCanOutliveItsShip() {
    test.tap(Keys.X);
    ship.destroy();
    assertThat(test.step().only(Laser.class).isAlive()).isTrue();
    assertThat(test.screenshot().getRGB(480, 100)).isEqualTo(0xFF000000);
  }

  @Test
  void theBombClearsItsRadiusAndNoMore() {
    stillRock(Rock.Size.LARGE, 380, 300);
    stillRock(Rock.Size.SMALL, 480 + Bomb.RADIUS, 300);
    Rock outside = stillRock(Rock.Size.SMALL, 480, 300 + Bomb.RADIUS + 20);
    test.tap(Keys.B).step(60);
    assertThat(rocks()).containsExactly(outside);
  }

  @Test
  void aPickupShieldsTheShipForEightSeconds() {
    ShieldPickup pickup = test.spawn(new ShieldPickup(), ship.position());
    test.step();
    assertThat(pickup.isAlive()).isFalse();
    assertThat(test.stepUntil(() -> !ship.shield.isUp())).isBetween(480, 481);
    assertThat(ship.entity().all(ColliderComponent.class)).hasSize(1);
  }

  @Test
  void aCrashCostsALifeAndTheNextShipHasAMomentOfGrace() {
    crash();
    assertThat(test.state().lives()).isEqualTo(2);
    test.stepUntil(() -> test.state().player(0).pawn() != null, 100);
    Rock rock = stillRock(Rock.Size.SMALL, 480, 300);
    test.step();
    assertThat(rock.isAlive()).isFalse();
    assertThat(test.state().lives()).isEqualTo(2);
  }

  @Test
  void clearingAWaveBringsALargerOne() {
    test.stepUntil(() -> !rocks().isEmpty());
    assertThat(rocks()).hasSize(4);
    rocks().forEach(Rock::destroy);
    test.stepUntil(() -> !rocks().isEmpty());
    assertThat(rocks()).hasSize(5);
    assertThat(test.level().mode(Rules.class).wave()).isEqualTo(2);
  }

  @Test
  void aPauseFreezesTheShipAndItsEngine() {
    test.press(Keys.UP).step(20);
    assertThat(test.audio().isLooping("engine")).isTrue();
    test.tap(Keys.P);
    float y = ship.y();
    test.step(30);
    assertThat(ship.y()).isEqualTo(y);
    assertThat(test.audio().isLooping("engine")).isFalse();
    test.tap(Keys.P).step();
    assertThat(ship.y()).isLessThan(y);
  }

  @Test
  void afterThreeCrashesSpaceStartsAfreshButNotAtOnce() {
    crash();
    crash();
    crash();
    int score = test.state().score();
    assertThat(test.tap(Keys.SPACE).state().phase()).isEqualTo(Phase.OVER);
    test.step(70).tap(Keys.SPACE).step(15); // It fades out first.
    assertThat(test.state().phase()).isEqualTo(Phase.PLAYING);
    assertThat(test.state().lives()).isEqualTo(3);
    assertThat(test.state().score()).isZero();
    assertThat(test.level().mode(Rules.class).best()).isEqualTo(score).isPositive();
  }

  /** Waits for a ship with no shield, and drops a rock on it. */
  private void crash() {
    test.stepUntil(() -> test.state().player(0).pawn() instanceof Ship s && !s.shield.isUp());
    test.spawn(new Rock(Rock.Size.SMALL, Vec2.ZERO), test.only(Ship.class).position());
    test.step();
  }

  private Rock stillRock(Rock.Size size, double x, double y) {
    return test.spawn(new Rock(size, Vec2.ZERO), x, y);
  }

  private List<Rock> rocks() {
    return test.world().all(Rock.class);
  }
}
