package ricochet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.actor.Actor;
import ricochet.data.ReplayDivergedException;
import ricochet.data.internal.replay.Replay;
import ricochet.data.internal.replay.ReplayReader;
import ricochet.input.Keys;
import ricochet.testing.TestGame;

/** Recording and replaying from code, with no sketch. */
class ReplayTest {
  @TempDir Path folder;

  private static final class Walker extends Actor {
    private final transient double speed;

    @SuppressWarnings("UnusedVariable") // The state hash reads it.
    float sum;

    Walker(double speed) {
      this.speed = speed;
    }

    @Override
    public void tick(float dt) {
      moveBy(input().axis(Keys.LEFT, Keys.RIGHT) * speed * dt, rng().range(-1, 1));
      sum += input().pointer().x() + input().wheel() + level().bounds().width();
    }
  }

  private String file() {
    return folder.resolve("run.replay").toString();
  }

  private static Game walk(GameOptions options, double speed) {
    Game game = new Game(options);
    game.spawn(new Walker(speed), 0, 0);
    return game;
  }

  /** Plays 200 steps, with Right held from step 131, and returns the hash. */
  private static long play(Game game) {
    game.simulation.feed.pointer(12.5, -3);
    game.simulation.feed.wheel(2);
    game.step(50);
    game.simulation.resize(900, 700);
    game.step(80);
    game.simulation.feed.down(Keys.RIGHT);
    game.step(70);
    return game.stateHash();
  }

  @Test
  void aReplayBringsItsSeedRateScreenAndInputAndThenHandsOver() {
    Game first =
        walk(new GameOptions().withSeed(-9).withStepsPerSecond(72.5).withScreen(300, 200), 9);
    long hash = play(first);
    first.saveReplay(file());

    Game second = walk(new GameOptions().withReplay(file()), 9);
    second.simulation.feed.down(Keys.LEFT);
    second.step(199);
    assertThat(second.isReplaying()).isTrue();
    second.step(1);
    assertThat(second.stateHash()).isEqualTo(hash);
    assertThat(second.isReplaying()).isFalse();

    second.simulation.feed.down(Keys.UP);
    second.step(1);
    assertThat(second.input().released(Keys.RIGHT)).isTrue();
    assertThat(second.input().pressed(Keys.UP)).isTrue();
  }

  @Test
  void aRecordingIsWrittenOnCloseAndADivergenceNamesItsStep() {
    Game first = walk(new GameOptions().withRecording(file()), 9);
    play(first);
    first.close();
    walk(new GameOptions().withReplay(file()), 9).step(200);

    Game changed = walk(new GameOptions().withReplay(file()), 10);
    assertThatThrownBy(() -> changed.step(200))
        .isInstanceOfSatisfying(
            ReplayDivergedException.class, e -> assertThat(e.step()).isEqualTo(180))
        .hasMessageContainingAll(
            "at step 180", "differs in positions.", "agreed at step 120", "millis()", "HashSet");
    assertThat(changed.isReplaying()).isFalse();
  }

  @Test
  void anUnaskedRecordingStillCatchesOtherEventsAndAnotherLastState() {
    Game first = walk(new GameOptions(), 9);
    play(first);
    first.saveReplay(file());

    assertThatThrownBy(() -> walk(new GameOptions().withReplay(file()), 10).step(200))
        .hasMessageContaining("step 200: the last state differs");
    Game chatty = walk(new GameOptions().withReplay(file()), 9);
    chatty.after(1.5, () -> chatty.post("news"));
    assertThatThrownBy(() -> chatty.step(200)).hasMessageContaining("step 120: the events differ");
  }

  @Test
  void aHandlerSavesWhenItsStepEnds() {
    Game game = new Game();
    game.after(0.5, () -> game.saveReplay(file()));
    game.step(40);
    assertThat(ReplayReader.read(Path.of(file())).steps()).isEqualTo(30);
  }

  @Test
  void aLongGameThinsItsChecksAndStillReplays() {
    Game game = new Game();
    game.every(1, () -> game.post("tick"));
    game.step(300_000);
    game.saveReplay(file());
    assertThat(ReplayReader.read(Path.of(file())).checks()).hasSize(300_000 / 240);

    Game again = new Game(new GameOptions().withReplay(file()));
    again.every(1, () -> again.post("tick"));
    again.step(300_000);
    assertThat(again.isReplaying()).isFalse();
  }

  @Test
  void aFullRecordingEndsWholeAndWithinTheReadersLimits() {
    Game game = new Game();
    for (int i = 1; i <= Replay.MOST_ENTRIES; i++) {
      game.simulation.feed.pointer(i % 4000, -1000);
      game.step(1);
    }
    game.saveReplay(file());

    Game again = new Game(new GameOptions().withReplay(file()));
    again.step(Replay.MOST_ENTRIES - 10_001);
    assertThat(again.isReplaying()).isTrue();
    again.step(1);
    assertThat(again.isReplaying()).isFalse();
  }

  @Test
  void aReplayOfVersionOneStillPlays() throws IOException {
    Files.copy(Path.of("src/test/resources/ricochet/data/walk-v1.replay"), Path.of(file()));
    Game game = walk(new GameOptions().withReplay(file()), 9);
    game.step(200);
    assertThat(game.isReplaying()).isFalse();
    assertThat(game.stateHash()).isEqualTo(play(walk(new GameOptions(), 9)));
  }

  @Test
  void aReplayOfVersionTwoStillPlays() {
    Game game = walk(new GameOptions().withReplay(frozen(2)), 9);
    game.step(200);
    assertThat(game.isReplaying()).isFalse();
    assertThat(game.stateHash()).isEqualTo(play(walk(new GameOptions(), 9)));
  }

  @Test
  void theInputsOfEitherVersionPlayInAChangedGame() {
    for (int version = 1; version <= 2; version++) {
      Game checked = walk(new GameOptions().withReplay(frozen(version)), 10);
      assertThatThrownBy(() -> checked.step(200)).isInstanceOf(ReplayDivergedException.class);
      Game game = walk(new GameOptions().withReplayInputs(frozen(version)), 10);
      game.step(200);
      assertThat(game.isReplaying()).isFalse();
      assertThat(game.stateHash()).isEqualTo(play(walk(new GameOptions(), 10)));
    }
  }

  private static String frozen(int version) {
    return "src/test/resources/ricochet/data/walk-v" + version + ".replay";
  }

  @Test
  void theTestKitReplaysAGameWithNoSketchAndFailsWithAStory() {
    TestGame first = TestGame.start();
    first.spawn(new Walker(9), 0, 0);
    first.press(Keys.RIGHT).step(70).screenshot();
    first.saveReplay(Path.of(file()));

    TestGame same = TestGame.start(new GameOptions().withReplay(file()));
    same.spawn(new Walker(9), 0, 0);
    assertThat(same.finishReplay().game().stateHash()).isEqualTo(first.game().stateHash());

    TestGame changed = TestGame.start(new GameOptions().withReplay(file()));
    changed.spawn(new Walker(10), 0, 0);
    assertThatThrownBy(changed::finishReplay)
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("diverged at step 60", "Walker #1");
    assertThatThrownBy(first::finishReplay).hasMessageContaining("has no replay");
  }
}
