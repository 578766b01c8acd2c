package ricochet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import processing.awt.PGraphicsJava2D;
import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.input.Keys;
import ricochet.spatial.Velocity;

class FrameTest {
  private final Game game = new Game();
  private final List<Object> log = new ArrayList<>();

  private void logPresses() {
    game.world()
        .addSystem(
            dt -> {
              if (game.input().pressed(Keys.SPACE)) {
                log.add(game.stepCount());
              }
            });
  }

  @Test
  void aSecondIsSixtyStepsAtAnyFrameRate() {
    for (int rate : new int[] {10, 24, 59, 60, 144, 1000}) {
      Game timed = new Game();
      for (int frame = 0; frame < rate * 10; frame++) {
        timed.frame(1.0 / rate);
      }
      assertThat(timed.stepCount()).as("at %d", rate).isEqualTo(600);
    }
  }

  @Test
  void aLongStallIsNotMadeUpFor() {
    game.frame(30);
    assertThat(game.stepCount()).isEqualTo(6);
    game.frame(0);
    assertThat(game.stepCount()).isEqualTo(6);
  }

  @Test
  void theTimeScaleChangesTheNumberOfStepsAndNeverTheirLength() {
    Game fast = new Game(new GameOptions().withStepsPerSecond(100));
    fast.world().addSystem(dt -> log.add(dt));
    fast.setTimeScale(0.5);
    fast.frame(0.1);
    fast.setTimeScale(0);
    fast.frame(0.1);
    fast.setTimeScale(3);
    fast.frame(0.1);

    assertThat(log).hasSize(35).containsOnly(0.01f);
  }

  @Test
  void oneStepSeesAKeyThatIsDownForOneFrameOf240() {
    logPresses();
    game.simulation.feed.down(Keys.SPACE);
    game.frame(1 / 240.0);
    game.simulation.feed.up(Keys.SPACE);
    for (int frame = 0; frame < 20; frame++) {
      game.frame(1 / 240.0);
    }
    assertThat(log).containsExactly(0L);
  }

  @Test
  void oneStepSeesAPressBeforeAFrameOfThreeSteps() {
    logPresses();
    game.simulation.feed.down(Keys.SPACE);
    game.frame(3 / 60.0);
    assertThat(game.stepCount()).isEqualTo(3);
    assertThat(log).containsExactly(0L);
  }

  @Test
  void steadyMotionIsDrawnEvenlyAt144Frames() {
    Game drawn = Sketch.unhosted().game;
    List<Double> xs = new ArrayList<>();
    drawn
        .spawn(
            new Actor() {
              @Override
              public void paint(PGraphics g) {
                xs.add(((PGraphicsJava2D) g).g2.getTransform().getTranslateX());
              }
            })
        .attach(new Velocity(120, 0));

    for (int frame = 0; frame < 144; frame++) {
      drawn.frame(1 / 144.0);
    }

    assertThat(xs).hasSize(144);
    for (int frame = 4; frame < 144; frame++) {
      assertThat(xs.get(frame) - xs.get(frame - 1)).isCloseTo(0.8333, within(1e-3));
    }
  }

  @Test
  void aStepOrFrameFromAHookIsRefused() {
    game.after(0, () -> game.step(1));
    assertThatThrownBy(() -> game.step(1)).hasMessageContaining("step() was called from a hook");
    game.after(0, game::frame);
    assertThatThrownBy(game::frame).hasMessageContaining("frame() was called from a hook");
    assertThat(game.stepCount()).isEqualTo(2);
  }

  @Test
  void badNumbersAreRefused() {
    assertThatThrownBy(() -> game.step(-1)).hasMessageContaining("0 or more");
    assertThatThrownBy(() -> game.frame(Double.NaN)).hasMessageContaining("finite");
    assertThatThrownBy(() -> game.setTimeScale(1e9)).hasMessageContaining("at most 1000");
    assertThatThrownBy(() -> new GameOptions().withStepsPerSecond(0))
        .hasMessageContaining("from 1");
  }
}
