package ricochet.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.ecs.internal.EcsAccess;
import ricochet.input.Keys;
import ricochet.testing.TestGame;

/** The samples under random keys: half a minute of game time, or with -Dsoak=true an hour. */
class SampleSoakTest {
  private static final boolean LONG = Boolean.getBoolean("soak");
  private static final int THREADS = 8;
  private static final int STEPS_PER_DRAWING = 300;

  /** Far above any sample at its busiest, and far below what a leak reaches in an hour. */
  private static final int MOST_ENTITIES = 2000;

  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource("ricochet.samples.Sample#all")
  void aSampleSurvivesRandomKeysAndReplaysThem(Sample sample) {
    Path file = folder.resolve("soak.replay");
    long hash;
    try (TestGame test = sample.start(7)) {
      hash = play(test, 7, LONG ? 216_000 : 1800);
      test.saveReplay(file);
    }
    try (TestGame again = TestGame.startReplay(sample.newSketch(), sample.folder(), file)) {
      assertThat(again.finishReplay().game().stateHash()).isEqualTo(hash);
    }
  }

  @Test
  void eightGamesInParallelGiveTheHashesThatTheyGiveAlone() throws Exception {
    List<Sample> samples = Sample.all();
    int steps = LONG ? 18_000 : 600;
    CyclicBarrier ready = new CyclicBarrier(THREADS);
    List<Long> alone = new ArrayList<>();
    List<Callable<Long>> games = new ArrayList<>();
    for (int i = 0; i < THREADS; i++) {
      Sample sample = samples.get(i % samples.size());
      int seed = i;
      alone.add(play(sample.start(seed), seed, steps));
      games.add(
          () -> {
            TestGame test = sample.start(seed);
            ready.await(5, TimeUnit.MINUTES);
            return play(test, seed, steps);
          });
    }
    List<Long> together = new ArrayList<>();
    ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    try {
      for (Future<Long> hash : threads.invokeAll(games)) {
        together.add(hash.get());
      }
    } finally {
      threads.shutdownNow();
    }
    assertThat(together).isEqualTo(alone).doesNotHaveDuplicates();
  }

  private static long play(TestGame test, int seed, int steps) {
    RandomPlayer player = new RandomPlayer(test.game(), seed, RandomPlayer.PLAYING);
    int playing = 0;
    for (int step = 1; step <= steps; step++) {
      player.act();
      player.fumble();
      if (step % STEPS_PER_DRAWING == 0) {
        test.step();
        assertThat(EcsAccess.GET.everyEntity(test.world())).hasSizeLessThan(MOST_ENTITIES);
        if (test.game().isPaused()) {
          player.tap(Keys.P);
        }
      } else {
        test.game().step(1);
      }
      playing += test.state().isPlaying() && !test.game().isPaused() ? 1 : 0;
    }
    assertThat(playing).as("steps in play, not on a title or paused").isGreaterThan(steps / 4);
    return test.game().stateHash();
  }
}
