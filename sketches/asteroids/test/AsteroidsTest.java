package asteroids;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import ricochet.actor.Phase;
import ricochet.audio.SoundStarted;
import ricochet.cli.SketchWindow;
import ricochet.input.Keys;
import ricochet.testing.Recording;
import ricochet.testing.TestGame;

/** The whole sketch, drawing included. */
class AsteroidsTest {
  private static final Path FOLDER = Path.of("sketches/asteroids");

  @Test
  void theTitlePlaysItselfInSilenceUntilSpaceStartsTheMatch() {
    try (TestGame test = TestGame.start(new Asteroids(), FOLDER)) {
      Recording<Rock.Shattered> shattered = test.record(Rock.Shattered.class);
      Recording<SoundStarted> sounds = test.record(SoundStarted.class);
      test.game().step(600);
      assertThat(shattered.count()).isGreaterThan(5);
      sounds.expect(0);
      assertThat(test.step().state().phase()).isEqualTo(Phase.WAITING);
      assertThat(test.tap(Keys.SPACE).state().phase()).isEqualTo(Phase.PLAYING);
    }
  }

  @Test
  void drawingChangesNothingInTheGame() {
    assertThat(hashAfterAFight(20)).isEqualTo(hashAfterAFight(0));
  }

  @Test
  @Tag("window")
  void realKeysPlayItInAWindow() {
    try (SketchWindow window = SketchWindow.open(FOLDER, "--seed", "1")) {
      window.tap("Return");
      window.down("Left");
      window.down("space");
      window.down("x");
      // The second digit of the score is lit only once a rock has been shot.
      Path picture = Path.of("target/asteroids-window.png");
      window.launcher().await("a score", () -> hasCyan(window.screenshot(picture)));
      window.tap("Escape");
      assertThat(window.launcher().awaitExit()).isZero();
      assertThat(window.launcher().output()).containsPattern("phase=playing score=[1-9]");
    }
  }

  private static boolean hasCyan(BufferedImage screen) {
    int[] digit = screen.getRGB(50, 24, 22, 30, null, 0, 22);
    // More pixels than a passing bullet would light.
    return Arrays.stream(digit).filter(c -> (c >> 8 & 0xFF) > 220).count() > 70;
  }

  /** Plays 20 stretches of 30 steps, and draws the last step of the first few. */
  private static long hashAfterAFight(int drawn) {
    try (TestGame test = TestGame.start(new Asteroids(), FOLDER)) {
      test.tap(Keys.ENTER).press(Keys.LEFT, Keys.UP, Keys.SPACE, Keys.X, Keys.B).step();
      for (int i = 0; i < 20; i++) {
        test.game().step(i < drawn ? 29 : 30);
        test.step(i < drawn ? 1 : 0);
      }
      return test.game().stateHash();
    }
  }
}
