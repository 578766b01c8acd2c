package ricochet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import processing.core.PSurfaceNone;
import ricochet.actor.Actor;
import ricochet.actor.Level;
import ricochet.data.BadFileException;
import ricochet.data.internal.replay.Replay;
import ricochet.data.internal.replay.ReplayReader;
import ricochet.input.Keys;
import ricochet.internal.host.HeadlessSketch;
import ricochet.internal.host.Launch;
import ricochet.testing.TestGame;

/** Replays of whole sketches, which also act on their games from outside the steps. */
class SketchReplayTest {
  @TempDir Path folder;

  /** Does in {@code draw} and {@code keyPressed} what beginners do there. */
  private static class Untidy extends Sketch {
    Random jitter;
    boolean halted;

    @Override
    public void settings() {
      size(60, 40);
    }

    @Override
    public void setup() {
      float start = random(100) + noise(3.3f);
      super.setup();
      game.open(Level.of(level -> level.spawn(new Drifter(), start, random(100))));
    }

    @Override
    public void draw() {
      point(random(width), random(height));
      if (halted) {
        return;
      }
      game.state().addScore(1);
      if (jitter == null) {
        game.frame();
      } else {
        game.frame(jitter.nextDouble() * 0.05);
      }
    }

    @Override
    public void keyPressed() {
      switch (key) {
        case 'p' -> game.setPaused(!game.isPaused());
        case 'r' -> game.restart();
        case 'h' -> halted = !halted;
        case 'n' -> noLoop();
        case 'l' -> loop();
        case 'w' -> windowResize(width + 10, height);
        default -> {}
      }
    }

    @Override
    public void mouseMoved() {
      game.state().addScore(1);
    }

    class Drifter extends Actor {
      @Override
      public void tick(float dt) {
        moveBy(random(1) + mouseX + width, input().axis(Keys.UP, Keys.DOWN) + noise(x()));
        moveBy(level().bounds().width(), 0);
      }
    }
  }

  @Test
  void anySketchAtAnyFrameRateReplaysToTheSameHash() {
    List<Keys> keys =
        List.of(Keys.P, Keys.R, Keys.H, Keys.N, Keys.L, Keys.L, Keys.W, Keys.UP, Keys.F3, Keys.F4);
    Path file = folder.resolve("untidy.replay");
    for (int seed = 0; seed < 20; seed++) {
      Random random = new Random(seed * 0x9E3779B97F4A7C15L);
      Untidy sketch = new Untidy();
      sketch.jitter = new Random(seed);
      Launch launch = new Launch().setSetupSeed(random.nextLong()).setHashesState(true);
      HeadlessSketch run = HeadlessSketch.start(sketch, folder, launch);
      for (int frame = 0; frame < 400; frame++) {
        if (random.nextInt(10) == 0) {
          Keys key = keys.get(random.nextInt(keys.size()));
          run.player().down(key);
          run.player().up(key);
          run.player().pointer(random.nextInt(60), 0);
          run.player().pointer(random.nextInt(60), 0);
        }
        run.frame();
      }
      sketch.game.saveReplay(file.toString());

      Game replayed = TestGame.startReplay(new Untidy(), folder, file).finishReplay().game();
      assertThat(replayed.stepCount()).as("seed %s", seed).isEqualTo(sketch.game.stepCount());
      assertThat(replayed.stateHash()).as("seed %s", seed).isEqualTo(sketch.game.stateHash());
    }
  }

  @Test
  void aGameWithNoSeedAndNoLauncherReplaysWithItsSketchsChance() {
    Sketch first = Sketch.unhosted();
    float chance = first.random(1) + first.noise(1.5f);
    first.game.step(3);
    first.game.saveReplay(folder.resolve("a.replay").toString());

    Sketch second = new Sketch();
    TestGame.startReplay(second, folder, folder.resolve("a.replay"));
    assertThat(second.random(1) + second.noise(1.5f)).isEqualTo(chance);
    assertThat(second.game.seed())
        .isEqualTo(first.game.seed())
        .isNotEqualTo(Sketch.unhosted().game.seed());
  }

  @Test
  void anotherSketchsReplayIsRefused() {
    Path file = folder.resolve("a.replay");
    TestGame.start(new Untidy()).step(2).saveReplay(file);
    assertThatThrownBy(() -> TestGame.startReplay(new Sketch(), folder, file))
        .isInstanceOf(BadFileException.class)
        .hasMessageContaining("is of \"Untidy\", not of \"Sketch\"");
    assertThatThrownBy(() -> new Game(new GameOptions().withReplay(file.toString())))
        .hasMessageContaining("not of a game with no sketch");
  }

  @Test
  void aSketchThatStopsTooSoonDivergesInsteadOfHanging() {
    Path file = folder.resolve("a.replay");
    TestGame.start(new Untidy()).step(9).saveReplay(file);
    Untidy stopped = new Untidy();
    TestGame test = TestGame.startReplay(stopped, folder, file).step(4);
    stopped.noLoop();
    assertThatThrownBy(test::finishReplay).hasMessageContainingAll("step 4", "goes on to step 9");
  }

  @Test
  void theTestKitPlaysTheInputsOfAReplayThatDiverges() {
    Path file = folder.resolve("run.replay");
    TestGame.start(new Sketch()).step(9).saveReplay(file);
    TestGame checked = TestGame.startReplay(new Sketch(), folder, file);
    checked.state().addScore(1);
    assertThatThrownBy(checked::finishReplay).hasMessageContaining("differs in score");
    TestGame unchecked = TestGame.startReplayInputs(new Sketch(), folder, file);
    unchecked.state().addScore(1);
    assertThat(unchecked.finishReplay().game().stepCount()).isEqualTo(9);
  }

  @Test
  void aCrashLeavesAFileOnlyWhereThereIsAWindow() {
    TestGame test = TestGame.start(new Sketch(), folder);
    test.game().after(0, () -> test.only(Actor.class));
    assertThatThrownBy(test::step).isInstanceOf(AssertionError.class);
    crash(new Unhosted(/* windowed= */ false));
    assertThat(folder).isEmptyDirectory();

    crash(new Unhosted(/* windowed= */ true));
    Replay saved = ReplayReader.read(folder.resolve("unhosted-crash.replay"));
    assertThat(saved.steps()).isEqualTo(3);
    assertThat(saved.hash()).isEmpty();
  }

  private static void crash(Sketch sketch) {
    sketch.game.after(0.05, () -> sketch.game.step(-1));
    sketch.game.frame(0.1);
    assertThat(sketch.game.loop.isStopped()).isTrue();
  }

  private final class Unhosted extends Sketch {
    Unhosted(boolean windowed) {
      g = Sketch.unhosted().g;
      surface = windowed ? new PSurfaceNone(g) : null;
      setup();
    }

    @Override
    public String sketchPath() {
      return folder.toString();
    }
  }
}
