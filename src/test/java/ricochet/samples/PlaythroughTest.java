package ricochet.samples;

import static org.assertj.core.api.Assertions.assertThat;

import crypt.Bot;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.Game;
import ricochet.actor.MatchState;
import ricochet.actor.Phase;
import ricochet.actor.RunningLevel;
import ricochet.data.ReplayDivergedException;
import ricochet.data.internal.replay.ReplayReader;
import ricochet.ecs.internal.WorldContext;
import ricochet.input.Keys;
import ricochet.testing.TestGame;

/**
 * Each sample plays its recorded game to the recorded hashes. After a deliberate change to one, run
 * {@code mvn test -Dtest=PlaythroughTest -Drerecord=NAME}, or {@code -Drerecord=all}.
 */
class PlaythroughTest {
  private static final Set<String> WITHOUT_LIVES = Set.of("pong");

  /** The samples whose play-through must be won, which random keys never do. */
  private static final Map<String, Consumer<TestGame>> WINNERS =
      Map.of("crypt", test -> new Bot(test).playThrough());

  private static final int LONGEST = 12_000;
  private static final int SEEDS_TRIED = 50;
  private static final int STEPS_AFTER_RESTART = 300;

  private enum Moment {
    SCORED,
    LOST_A_LIFE,
    PAUSED,
    MATCH_OVER,
    WON,
    RESTARTED
  }

  /** Notes which moments a game has had. */
  private static final class Witness {
    final Set<Moment> missing = EnumSet.allOf(Moment.class);
    private final Game game;
    private RunningLevel level;
    private int score;
    private int lives;

    Witness(Sample sample, Game game) {
      this.game = game;
      seen(Moment.LOST_A_LIFE, WITHOUT_LIVES.contains(sample.name()));
      seen(Moment.WON, !WINNERS.containsKey(sample.name()));
    }

    void look() {
      MatchState state = game.state();
      boolean sameMatch = game.level().equals(level) && state.phase() != Phase.WAITING;
      seen(Moment.SCORED, sameMatch && state.score() > score);
      seen(Moment.LOST_A_LIFE, sameMatch && state.lives() < lives);
      seen(Moment.PAUSED, game.isPaused() && state.isPlaying());
      seen(Moment.RESTARTED, !missing.contains(Moment.MATCH_OVER) && state.isPlaying());
      seen(Moment.MATCH_OVER, state.isOver());
      seen(Moment.WON, state.isOver() && state.lives() > 0);
      level = game.level();
      score = state.score();
      lives = state.lives();
    }

    private void seen(Moment moment, boolean now) {
      if (now) {
        missing.remove(moment);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("ricochet.samples.Sample#all")
  void aWholeMatchAndARestartPlayAsRecorded(Sample sample) {
    String asked = System.getProperty("rerecord", "");
    if (asked.equals("all") || asked.equals(sample.name())) {
      rerecord(sample);
    }
    String fix = "mvn test -Dtest=PlaythroughTest -Drerecord=" + sample;
    assertThat(sample.playthrough()).as("Record it with: " + fix).exists();
    long steps = ReplayReader.read(sample.playthrough()).steps();
    try (TestGame test =
        TestGame.startReplay(sample.newSketch(), sample.folder(), sample.playthrough())) {
      Witness witness = new Witness(sample, test.game());
      while (test.game().stepCount() < steps) {
        // Drawing is slow, but some of it shows that it changes nothing.
        if (test.game().stepCount() % 250 == 0) {
          test.step();
        }
        test.game().step(test.game().stepCount() < steps ? 1 : 0);
        witness.look();
      }
      test.finishReplay();
      assertThat(witness.missing).as("what the play-through lacks").isEmpty();
      assertThat(WorldContext.of(test.world()).engine().warnings.shown()).isEmpty();
    } catch (ReplayDivergedException diverged) {
      throw new AssertionError(diverged.getMessage() + "\nTo record it again: " + fix, diverged);
    }
  }

  private static void rerecord(Sample sample) {
    if (WINNERS.containsKey(sample.name())) {
      try (TestGame test = sample.start(1)) {
        WINNERS.get(sample.name()).accept(test);
        test.saveReplay(sample.playthrough());
      }
      return;
    }
    Set<Moment> missing = Set.of();
    for (int seed = 1; seed <= SEEDS_TRIED; seed++) {
      try (TestGame test = sample.start(seed)) {
        missing = play(sample, test.game(), seed);
        if (missing.isEmpty()) {
          test.saveReplay(sample.playthrough());
          return;
        }
      }
    }
    throw new AssertionError(
        "Random keys never got %s to %s. Play it yourself with: run %s --record %s"
            .formatted(sample, missing, sample.folder(), sample.playthrough()));
  }

  private static Set<Moment> play(Sample sample, Game game, int seed) {
    RandomPlayer player = new RandomPlayer(game, seed, RandomPlayer.PLAYING);
    Witness witness = new Witness(sample, game);
    for (int step = 1, after = 0; step <= LONGEST && after < STEPS_AFTER_RESTART; step++) {
      player.act();
      if (step % 1000 == 400 || (step % 1000 == 450 && game.isPaused())) {
        player.tap(Keys.P);
      }
      game.step(1);
      witness.look();
      after += witness.missing.isEmpty() ? 1 : 0;
    }
    return witness.missing;
  }
}
