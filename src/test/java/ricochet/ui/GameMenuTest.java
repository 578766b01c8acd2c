package ricochet.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.GameOptions;
import ricochet.audio.Sound;
import ricochet.audio.SoundStarted;
import ricochet.input.Keys;
import ricochet.testing.Recording;
import ricochet.testing.TestGame;

class GameMenuTest {
  // On a screen of 400 by 400 the rows' middles are at these y, and the track runs from x 226 to
  // 330.
  private static final int RESUME = 170;
  private static final int HARD = 210;
  private static final int VOLUME = 250;
  private static final int QUIT = 290;

  private final TestGame game = TestGame.start(new GameOptions().withScreen(400, 400));
  private final List<String> done = new ArrayList<>();
  private boolean hard;
  private float volume = 0.5f;

  private final GameMenu menu =
      new GameMenu("Paused")
          .backButton("Resume")
          .toggle("Hard", () -> hard, on -> hard = on)
          .slider("Volume", () -> volume, value -> volume = value)
          .button("Quit", () -> done.add("quit"));

  @AfterEach
  void close() {
    game.close();
  }

  private void tap(Keys... keys) {
    for (Keys key : keys) {
      game.tap(key).step();
    }
  }

  @Test
  void keysSelectChooseAndWrapRound() {
    game.spawn(menu);
    tap(Keys.UP, Keys.ENTER);
    assertThat(done).containsExactly("quit");
    tap(Keys.S, Keys.DOWN, Keys.SPACE);
    assertThat(hard).isTrue();
    tap(Keys.RIGHT);
    assertThat(hard).isTrue();
    tap(Keys.LEFT);
    assertThat(hard).isFalse();
    tap(Keys.DOWN, Keys.RIGHT, Keys.D, Keys.ENTER);
    assertThat(volume).isEqualTo(0.7f);
    assertThat(menu.selected()).isEqualTo("Volume");
  }

  @Test
  void aReplayNoticesAnotherSelection(@TempDir Path folder) {
    Path file = folder.resolve("menu.replay");
    game.spawn(menu);
    game.step(2).saveReplay(file);

    for (int row = 0; row < 2; row++) {
      TestGame again = TestGame.start(new GameOptions().withReplay(file.toString()));
      GameMenu twin = again.spawn(new GameMenu("Paused").backButton("A").backButton("B"));
      again.step().write(twin, "selected", row);
      if (row == 0) {
        again.finishReplay();
      } else {
        assertThatThrownBy(again::finishReplay).hasMessageContaining("diverged");
      }
    }
  }

  @Test
  void aPadDoesTheSame() {
    game.spawn(menu);
    tap(Keys.PAD_DOWN, Keys.PAD_A, Keys.PAD_LEFT_STICK_DOWN, Keys.PAD_LEFT_STICK_RIGHT, Keys.PAD_B);
    assertThat(hard).isTrue();
    assertThat(volume).isEqualTo(0.6f);
    assertThat(menu.isAlive()).isFalse();
  }

  @Test
  void aHeldKeyRepeatsButOneHeldFromBeforeDoesNothing() {
    game.press(Keys.UP).step();
    game.spawn(menu);
    game.step(60).release(Keys.UP);
    assertThat(menu.selected()).isEqualTo("Resume");
    tap(Keys.DOWN, Keys.DOWN);
    game.press(Keys.LEFT).step(20);
    assertThat(volume).isEqualTo(0.4f);
    game.step(14);
    assertThat(volume).isEqualTo(0.2f);
    game.step(60);
    assertThat(volume).isZero();
  }

  @Test
  void thePointerSelectsWhenItMovesAndClicks() {
    game.level().camera().teleport(-3000, 777).zoomTo(3).rotateTo(1);
    game.pointAt(200, QUIT).step();
    game.spawn(menu);
    game.step(3);
    assertThat(menu.selected()).isEqualTo("Resume");
    game.pointAt(100, HARD).step();
    assertThat(menu.selected()).isEqualTo("Hard");
    tap(Keys.MOUSE_LEFT);
    assertThat(hard).isTrue();
    game.pointAt(10, QUIT);
    tap(Keys.MOUSE_LEFT);
    assertThat(done).isEmpty();
    game.pointAt(200, RESUME);
    tap(Keys.MOUSE_LEFT);
    assertThat(menu.isAlive()).isFalse();
  }

  @Test
  void aDragKeepsItsSliderAndAClickOnTheLabelChangesNothing() {
    game.spawn(menu);
    game.pointAt(100, VOLUME);
    tap(Keys.MOUSE_LEFT);
    assertThat(volume).isEqualTo(0.5f);
    game.pointAt(252, VOLUME).press(Keys.MOUSE_LEFT).step();
    assertThat(volume).isEqualTo(0.25f);
    game.pointAt(399, QUIT).step().release(Keys.MOUSE_LEFT).step();
    game.pointAt(252, VOLUME).step();
    assertThat(volume).isEqualTo(1);
    assertThat(done).isEmpty();
  }

  @Test
  void itPausesWhileOpenAndLeavesAnEarlierPauseAlone() {
    game.spawn(menu.setPauses(true));
    game.step();
    assertThat(game.world().isPaused()).isTrue();
    tap(Keys.ESCAPE);
    assertThat(game.world().isPaused()).isFalse();
    game.world().setPaused(true);
    GameMenu second = game.spawn(new GameMenu("").setPauses(true).backButton("Back"));
    tap(Keys.ENTER);
    assertThat(second.isAlive()).isFalse();
    assertThat(game.world().isPaused()).isTrue();
  }

  @Test
  void onlyTheNewestListensAndOneWithNoBackButtonStays() {
    GameMenu title = game.spawn(new GameMenu("Title").button("Options", () -> game.spawn(menu)));
    tap(Keys.ENTER, Keys.UP, Keys.ENTER);
    assertThat(done).containsExactly("quit");
    tap(Keys.ESCAPE, Keys.ESCAPE);
    assertThat(game.world().all(GameMenu.class)).containsExactly(title);
  }

  @Test
  void aChoiceThatStartsAFadeCannotBeMadeTwice() {
    game.spawn(
        new GameMenu("")
            .button(
                "Play",
                () -> {
                  done.add("play");
                  game.level().fade(1, () -> {});
                }));
    tap(Keys.ENTER, Keys.ENTER);
    assertThat(done).containsExactly("play");
  }

  @Test
  void itIsDrawnInItsStyleWhereItWasSpawnedAndPlaysItsCues() {
    game.audio().define("tick", Sound.tone(440, 0.01)).define("tock", Sound.tone(220, 0.01));
    Recording<SoundStarted> sounds = game.record(SoundStarted.class);
    menu.colors(0xFF000080, 0xFF00FF00, 0xFFFF0000).textSize(10).width(200).cues("tick", "tock");
    game.spawn(menu, 100, 100);
    tap(Keys.DOWN, Keys.ENTER);
    BufferedImage picture = game.screenshot();
    assertThat(picture.getRGB(2, 45)).as("the panel").isEqualTo(0xFF000080);
    assertThat(picture.getRGB(205, 45)).isNotEqualTo(0xFF000080);
    assertThat(picture.getRGB(180, 105)).as("the selected switch, on").isEqualTo(0xFFFF0000);
    assertThat(picture.getRGB(151, 125)).as("the slider's knob").isEqualTo(0xFF00FF00);
    assertThat(sounds.events()).extracting(SoundStarted::name).containsExactly("tick", "tock");
  }
}
