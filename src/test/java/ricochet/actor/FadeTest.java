package ricochet.actor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import ricochet.Game;
import ricochet.GameOptions;
import ricochet.geometry.Shape;
import ricochet.render.ShapeComponent;
import ricochet.testing.TestGame;

class FadeTest {
  private final TestGame test = TestGame.start(new GameOptions().withScreen(8, 8));
  private final Game game = test.game();

  FadeTest() {
    game.open(white("first"));
  }

  @Test
  void theLevelChangesInTheDarkEvenFromAPause() {
    game.setPaused(true);
    game.fade(1, () -> game.open(white("second")));
    assertThat(blueAfter(15)).isBetween(126, 129);
    test.step(14);
    assertThat(game.level().name()).isEqualTo("first");
    assertThat(blueAfter(1)).isZero();
    assertThat(game.level().name()).isEqualTo("second");
    assertThat(blueAfter(15)).isBetween(126, 129);
    assertThat(game.level().isFading()).isTrue();
    assertThat(blueAfter(15)).isEqualTo(255);
    assertThat(game.level().isFading()).isFalse();
  }

  @Test
  void itGoesThroughAColourAndTheFirstActionWins() {
    game.level().fade(0.2, 0xFF102030, () -> game.open(white("second")));
    test.step(3);
    game.fade(0.2, () -> game.open(white("third")));
    assertThat(blueAfter(3)).isEqualTo(0x30);
    test.step(30);
    assertThat(game.level().name()).isEqualTo("second");
  }

  @Test
  void aFadeDuringTheWayBackTurnsFromWhereItIs() {
    game.fade(1, () -> {});
    int half = blueAfter(45);
    game.fade(1, () -> game.open(white("second")));
    assertThat(blueAfter(1)).isBetween(half - 6, half - 1);
    assertThat(blueAfter(29)).isZero();
    assertThat(game.level().name()).isEqualTo("second");
  }

  @Test
  void aLevelThatClosesTakesItsActionWithIt() {
    game.fade(1, () -> game.open(white("second")));
    test.step(10);
    game.open(white("menu"));
    assertThat(blueAfter(30)).isEqualTo(255);
    assertThat(game.level().name()).isEqualTo("menu");
  }

  @Test
  void anActionThatThrowsDoesNotLeaveTheScreenDark() {
    game.fade(0, () -> Integer.parseInt("x"));
    assertThatThrownBy(test::step).isInstanceOf(NumberFormatException.class);
    assertThat(blueAfter(1)).isEqualTo(255);
    assertThatThrownBy(() -> game.fade(-1, () -> {})).hasMessageContaining("The fade's length");
  }

  private int blueAfter(int steps) {
    return test.step(steps).screenshot().getRGB(4, 4) & 0xFF;
  }

  private static Level white(String name) {
    return Level.of(
        name,
        level -> {
          Actor sheet = new Actor() {};
          sheet.attach(new ShapeComponent(Shape.circle(50)).setScreenSpace(true));
          level.spawn(sheet);
        });
  }
}
