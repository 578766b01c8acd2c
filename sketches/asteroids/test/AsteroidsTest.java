package asteroids;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import ricochet.actor.Phase;
import ricochet.audio.SoundStarted;
import ricochet.input.Keys;
import ricochet.testing.Recording;
import ricochet.testing.TestGame;

/** The whole sketch, drawing included. */
class AsteroidsTest {
  @Test
  void theTitlePlaysItselfInSilenceUntilSpaceStartsTheMatch() {
    try (TestGame test = TestGame.start(new Asteroids())) {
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

  /** Plays 20 stretches of 30 steps, and draws the last step of the first few. */
  private static long hashAfterAFight(int drawn) {
    try (TestGame test = TestGame.start(new Asteroids())) {
      test.tap(Keys.ENTER).press(Keys.LEFT, Keys.UP, Keys.SPACE, Keys.X, Keys.B).step();
      for (int i = 0; i < 20; i++) {
        test.game().step(i < drawn ? 29 : 30);
        test.step(i < drawn ? 1 : 0);
      }
      return test.game().stateHash();
    }
  }
}
