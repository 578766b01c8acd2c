package ricochet.internal.host;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import processing.core.PApplet;
import processing.event.KeyEvent;
import processing.event.MouseEvent;
import ricochet.Game;
import ricochet.geometry.Vec2;
import ricochet.input.KeyPress;
import ricochet.input.Keys;
import ricochet.testing.TestGame;

class FocusTest {
  private static final class Sketch extends PApplet {
    private Game game;

    @Override
    public void setup() {
      game = new Game(this);
    }

    @Override
    public void draw() {
      game.frame();
    }
  }

  private final Sketch sketch = new Sketch();
  private final TestGame test = TestGame.start(sketch);

  private void press(char letter) {
    sketch.postEvent(new KeyEvent(null, 0, KeyEvent.PRESS, 0, letter, letter));
  }

  @Test
  void pressesThatWereQueuedWhenFocusWasLostDoNotStick() {
    press('W');
    assertThat(test.step(2).input().held(Keys.W)).isTrue();
    press('W');
    press('D');
    sketch.focused = false;
    test.step(3);
    assertThat(test.input().held(Keys.W)).isFalse();
    assertThat(test.input().held(Keys.D)).isFalse();
    assertThat(test.events(KeyPress.class).count()).as("W and D, once each").isEqualTo(2);

    sketch.focused = true;
    press('W');
    assertThat(test.step(3).input().held(Keys.W)).isTrue();
  }

  @Test
  void aRepeatDoesNotStickUnderNoLoop() {
    sketch.noLoop();
    press('W');
    sketch.focused = false;
    press('W');
    sketch.focused = true;
    sketch.loop();
    assertThat(test.step(2).input().held(Keys.W)).isFalse();
  }

  @Test
  void thePointerStaysWhereItLeftTheWindow() {
    test.pointAt(30, 40);
    sketch.postEvent(new MouseEvent(null, 0, MouseEvent.EXIT, 0, 600, 500, 0, 0));
    assertThat(test.step(2).input().screenPointer()).isEqualTo(Vec2.of(30, 40));
  }
}
