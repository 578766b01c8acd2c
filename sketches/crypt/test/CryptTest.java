package crypt;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import ricochet.Game;
import ricochet.geometry.Vec2;
import ricochet.input.Keys;
import ricochet.testing.TestGame;

/** The whole sketch. Its recorded win is played with the other samples' play-throughs. */
class CryptTest {
  /** Maven runs tests in the project's folder, and the launcher in the sketch's. */
  private static final Path FOLDER =
      Path.of(Files.exists(Path.of("pom.xml")) ? "sketches/crypt" : "");

  private final TestGame test = TestGame.start(new Crypt(), FOLDER);
  private final Game game = test.game();

  @BeforeEach
  void start() {
    choose(0);
  }

  @AfterEach
  void close() {
    test.close();
  }

  @Test
  void aPadWalksAndPauses() {
    float x = hero().x();
    test.tilt(Keys.PAD_LEFT_STICK_RIGHT, 1);
    game.step(20);
    assertThat(hero().x()).isGreaterThan(x + 15);
    tap(Keys.PAD_START);
    assertThat(game.isPaused()).isTrue();
  }

  @Test
  void aGameSavedAmongTheHordeGoesOnFromTheTitle() {
    hero().transform().teleport(test.only(Region.Stairs.class).position());
    game.step(60);
    hero().transform().teleport(test.only(Pickup.Crown.class).position());
    game.step(5);
    assertThat(test.count("Rat")).isEqualTo(500);
    Vec2 place = hero().position();
    tap(Keys.P);
    tap(Keys.DOWN);
    tap(Keys.ENTER);
    tap(Keys.P);
    choose(3);
    assertThat(game.level().name()).isEqualTo("title");

    choose(0);
    assertThat(test.count("Rat")).isEqualTo(500);
    assertThat(game.level().mode(Rules.class).rats).isEqualTo(500);
    assertThat(test.count("Crown")).isZero();
    assertThat(game.state().score()).isEqualTo(500);
    assertThat(hero().position().distanceTo(place)).isLessThan(5);
    assertThat(test.only(Sword.class).position().distanceTo(hero().position())).isLessThan(4);
  }

  @Test
  void aSavedGameKeepsKeysAndOpenedGates() {
    hero().keys = 1;
    for (int i = 0; i < 2; i++) {
      test.world()
          .all(Crate.class)
          .get(i)
          .transform()
          .teleport(test.world().all(Plate.class).get(i).position());
    }
    game.step(2);
    Floors floors = new Floors(game);
    floors.save();
    game.open(floors.title);
    assertThat(floors.load()).isTrue();
    assertThat(hero().keys).isEqualTo(1);
    assertThat(test.world().all(Gate.class))
        .filteredOn(Gate::isOpen)
        .singleElement()
        .isNotInstanceOf(Door.class);
  }

  @Test
  void onlyABetterScoreIsKept() {
    for (int score : new int[] {70, 30}) {
      game.state().setScore(score);
      game.state().setLives(0);
      game.step(70);
      assertThat(game.storage().getInt(Rules.BEST, 0)).isEqualTo(70);
      choose(0);
      assertThat(game.state().lives()).isEqualTo(Rules.HEARTS);
    }
  }

  /** Chooses a row of the open menu, and waits for the fade. */
  private void choose(int row) {
    for (int i = 0; i < row; i++) {
      tap(Keys.DOWN);
    }
    tap(Keys.ENTER);
    game.step(35);
  }

  private void tap(Keys key) {
    test.press(key).release(key);
    game.step(2);
  }

  private Hero hero() {
    return test.only(Hero.class);
  }
}
