package ricochet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import processing.event.KeyEvent;
import ricochet.geometry.Vec2;
import ricochet.input.Keys;
import ricochet.testing.TestGame;

/** The two ways in which Processing runs a sketch's code on another thread. */
@Timeout(60)
public class SketchThreadTest {
  /** Public, because {@code thread} finds its method by reflection. */
  public static class Meddler extends Sketch {
    final CompletableFuture<Throwable> refusal = new CompletableFuture<>();
    Vec2 pointer;

    public void meddle() {
      Throwable thrown = catchThrowable(() -> game.state().addScore(100));
      pointer = game.camera().toWorld(Vec2.of(30, 40));
      game.later(() -> game.state().addScore(1));
      refusal.complete(thrown);
    }

    @Override
    public void keyPressed() {
      meddle();
      loop();
    }
  }

  private final Meddler sketch = new Meddler();

  @Test
  void aMethodRunByThreadIsRefusedButCanReadAndUseLater() {
    try (TestGame test = TestGame.start(sketch)) {
      sketch.thread("meddle");
      assertOnlyLaterTookEffect(test);
    }
  }

  @Test
  void soIsAKeyAfterNoLoopAndTheNextStepSeesThatKey() {
    try (TestGame test = TestGame.start(sketch)) {
      test.step();
      sketch.noLoop();
      // With no loop to queue it for, Processing handles an event on the thread that posts it.
      KeyEvent press = new KeyEvent(null, 0, KeyEvent.PRESS, 0, 'a', 'A');
      CompletableFuture.runAsync(() -> sketch.postEvent(press)).join();
      assertOnlyLaterTookEffect(test);
      assertThat(test.input().pressed(Keys.A)).isTrue();
    }
  }

  @Test
  void aLaterTaskMayStepTheGameWhileOthersWait() {
    Game game = new Game();
    game.later(() -> game.step(1));
    game.later(() -> game.state().addScore(1));
    game.step(1);
    assertThat(game.state().score()).isOne();
    assertThat(game.stepCount()).isEqualTo(2);
  }

  private void assertOnlyLaterTookEffect(TestGame test) {
    assertThat(sketch.refusal.join()).hasMessageContaining("game.later(() -> ...)");
    assertThat(sketch.pointer).isEqualTo(Vec2.of(30, 40));
    assertThat(test.state().score()).isZero();
    assertThat(test.step().state().score()).isOne();
  }
}
