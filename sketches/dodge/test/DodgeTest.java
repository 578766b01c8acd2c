package dodge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import ricochet.actor.Actor;
import ricochet.actor.Phase;
import ricochet.collision.ColliderComponent;
import ricochet.ecs.Entity;
import ricochet.input.Keys;
import ricochet.spatial.Transform;
import ricochet.testing.Contacts;
import ricochet.testing.TestGame;

/** The whole sketch. Long waits use {@code game().step}, which skips the drawing. */
class DodgeTest {
  /** Maven runs tests in the project's folder, and the launcher in the sketch's. */
  private static final Path FOLDER =
      Path.of(Files.exists(Path.of("pom.xml")) ? "sketches/dodge" : "");

  private final TestGame test = TestGame.start(new Dodge(), FOLDER);

  @AfterEach
  void close() {
    test.close();
  }

  @Test
  void theSceneOpensWithAShipAndRocksAndNoActor() {
    assertThat(test.only(Pilot.class).speed).isEqualTo(380);
    assertThat(test.world().all(Rock.class))
        .hasSize(4)
        .allMatch(rock -> rock.entity().has(ColliderComponent.class));
    assertThat(test.world().all(Actor.class)).isEmpty();
  }

  @Test
  void theTitleCostsNoLifeAndScoresNothing() {
    dropRock(0, 2);
    test.game().step(120);
    assertThat(test.state().phase()).isEqualTo(Phase.WAITING);
    assertThat(test.state().lives()).isEqualTo(3);
    assertThat(test.state().score()).isZero();
  }

  @Test
  void theScoreIsTenASecondAndStopsInAPause() {
    startUnderAClearSky();
    test.game().step(123);
    test.tap(Keys.P).game().step(120);
    assertThat(test.state().score()).isEqualTo(20);
  }

  @Test
  void theShipStopsAtTheEdge() {
    startUnderAClearSky();
    test.press(Keys.LEFT).step().game().step(120);
    assertThat(ship().require(Transform.class).x()).isCloseTo(26, within(0.01f));
  }

  @Test
  void twoRocksAtOnceCostOneLife() {
    startUnderAClearSky();
    dropRock(0, 2);
    dropRock(0, 3);
    assertThat(test.step().state().lives()).isEqualTo(2);
    assertThat(test.world().all(Rock.class)).isEmpty();
  }

  @Test
  void aLaserStopsAtOneRockAndChipsABigOne() {
    startUnderAClearSky();
    dropRock(200, 4);
    dropRock(200, 4);
    test.tap(Keys.SPACE).game().step(30);
    assertThat(test.world().all(Rock.class)).extracting(rock -> rock.size).containsExactly(3, 4);
  }

  @Test
  void aPickupShieldsTheShipForSixSeconds() {
    startUnderAClearSky();
    test.deliver(Contacts.between(ship(), test.world().create().add(new Pickup())).overlapBegin());
    test.game().step(350);
    dropRock(0, 2);
    assertThat(test.step().state().lives()).isEqualTo(3);
    test.game().step(15);
    assertThat(ship().all(ColliderComponent.class)).hasSize(1);
    dropRock(0, 2);
    assertThat(test.step().state().lives()).isEqualTo(2);
  }

  @Test
  void anIdleShipLosesAndSpaceRestartsAfterAMoment() {
    test.tap(Keys.SPACE);
    for (int step = 0; step < 20_000 && !test.state().isOver(); step++) {
      test.game().step(1);
    }
    assertThat(test.world().all(Pilot.class)).isEmpty();
    assertThat(test.tap(Keys.SPACE).state().isOver()).isTrue();
    test.game().step(60);
    assertThat(test.tap(Keys.SPACE).state().isPlaying()).isTrue();
    assertThat(test.state().lives()).isEqualTo(3);
    assertThat(test.state().score()).isZero();
  }

  private void startUnderAClearSky() {
    test.tap(Keys.ENTER);
    test.only(Weather.class).entity().remove(Weather.class);
    test.world().all(Rock.class).forEach(rock -> rock.entity().destroy());
  }

  private Entity ship() {
    return test.only(Pilot.class).entity();
  }

  private void dropRock(float aboveShip, int size) {
    Transform at = ship().require(Transform.class);
    Rock rock = new Rock();
    rock.size = size;
    test.world().create().add(new Transform(at.x(), at.y() - aboveShip)).add(rock);
  }
}
