package ricochet.actor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import ricochet.input.Keys;
import ricochet.testing.Recording;
import ricochet.testing.TestGame;

class MatchTest {
  private final TestGame test = TestGame.start();

  static class Bot extends AiController {}

  @Test
  void theLastLifeEndsTheMatchWithNoWorld() {
    MatchState state = new GameMode().state();
    state.loseLife();
    state.loseLife();
    assertThat(state.isPlaying()).isTrue();

    state.loseLife();
    state.loseLife();

    assertThat(state.isOver()).isTrue();
    assertThat(state.lives()).isZero();
  }

  @Test
  void aModeCanSayOtherwise() {
    GameMode mode =
        new GameMode() {
          @Override
          public void outOfLives(PlayerState player) {
            player.setLives(9);
          }
        };
    mode.state().addLives(-7);
    assertThat(mode.state().isPlaying()).isTrue();
    assertThat(mode.state().lives()).isEqualTo(9);
  }

  @Test
  void theMatchEndsWithTheLastHumanWhateverTheBotsHave() {
    GameMode mode = new GameMode();
    PlayerState one = mode.addPlayer(new PlayerController());
    PlayerState two = mode.addPlayer(new PlayerController());
    mode.addBot(new Bot());

    one.setLives(0);
    assertThat(mode.state().isOver()).isFalse();
    two.setLives(0);
    assertThat(mode.state().isOver()).isTrue();
  }

  @Test
  void fractionsOfScoreAddUpAndOnlyWholeChangesAreAnnounced() {
    Recording<ScoreChanged> changes = test.record(ScoreChanged.class);
    for (int i = 0; i < 10; i++) {
      test.state().addScore(0.1);
    }
    test.world().addSystem(dt -> test.state().addScore(dt));
    test.step(120);

    assertThat(changes.events()).extracting(ScoreChanged::score).containsExactly(1, 2, 3);
  }

  @Test
  void changesAreAnnouncedInOrderAndOnlyWhenSomethingChanged() {
    test.step();
    Recording<Object> events = test.record(Object.class);
    test.state().setPhase(Phase.PLAYING);
    test.state().setLives(3);
    test.state().setLives(0);
    test.step();

    assertThat(events.events())
        .containsExactly(
            new LivesChanged(test.state().player(0), 3, 0),
            new PhaseChanged(Phase.PLAYING, Phase.OVER));
  }

  @Test
  void overStopsMatchTimeAndNothingElse() {
    test.state().setPhase(Phase.WAITING);
    test.step(30).state().setPhase(Phase.PLAYING);
    test.step(60).state().setPhase(Phase.OVER);
    test.step(30);

    assertThat(test.state().time()).isEqualTo(1);
    assertThat(test.world().time()).isEqualTo(2);
  }

  @Test
  void aModeThatOptedInCanEndThePauseThatItBegan() {
    class Pausing extends GameMode {
      @Override
      public void tick(float dt) {
        tickWhenPaused(true);
        if (input().pressed(Keys.P)) {
          world().setPaused(!world().isPaused());
        }
      }
    }
    test.game().open(Level.of(level -> {}).withMode(Pausing::new));

    assertThat(test.tap(Keys.P).step(10).game().isPaused()).isTrue();
    assertThat(test.tap(Keys.P).game().isPaused()).isFalse();
    assertThat(test.world().time()).isEqualTo(1 / 60f);
  }

  @Test
  void badNumbersAreRefusedAndChangeNothing() {
    MatchState state = test.state();
    assertThatThrownBy(() -> state.addScore(Double.NaN)).hasMessageContaining("finite");
    assertThatThrownBy(() -> state.setLives(-1)).hasMessageContaining("0 or more");
    assertThatThrownBy(() -> state.player(1)).hasMessageContaining("addPlayer");
    assertThat(state).hasToString("PLAYING [player 0 (score 0, lives 3)]");
  }
}
