package ricochet.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import ricochet.geometry.Vec2;
import ricochet.input.internal.InputFeed;
import ricochet.input.internal.InputSampler;
import ricochet.input.internal.InputSource;
import ricochet.input.internal.Sample;

class InputTest {
  private final InputFeed feed = new InputFeed();
  private final InputSampler sampler = new InputSampler(feed.pads);
  private final Input input = sampler.input();
  private final List<Object> events = new ArrayList<>();
  private final Consumer<Object> post = events::add;
  private double cameraLeft;
  private final InputSource live =
      feed.through(s -> s.setWorldPointer(s.screenX() + cameraLeft, s.screenY()));

  private void step() {
    sampler.sample(live, post);
  }

  private void tap(Keys key) {
    feed.down(key);
    feed.up(key);
  }

  /** Runs steps, and spells what each saw: Pressed, Held, Released. */
  private List<String> watch(Keys key, int steps) {
    List<String> seen = new ArrayList<>();
    for (int i = 0; i < steps; i++) {
      step();
      seen.add(
          (input.pressed(key) ? "P" : "")
              + (input.held(key) ? "H" : "")
              + (input.released(key) ? "R" : ""));
    }
    return seen;
  }

  @Test
  void aKeyIsPressedOnceHeldAndReleasedOnce() {
    feed.down(Keys.W);
    assertThat(input.held(Keys.W)).isFalse();
    assertThat(watch(Keys.W, 3)).containsExactly("PH", "H", "H");
    feed.up(Keys.W);
    assertThat(watch(Keys.W, 2)).containsExactly("R", "");
  }

  @Test
  void twoTapsBetweenStepsAreSeenByTwoSteps() {
    tap(Keys.SPACE);
    tap(Keys.SPACE);
    assertThat(watch(Keys.SPACE, 3)).containsExactly("PHR", "PHR", "");
  }

  @Test
  void autoRepeatAndStrayReleasesAreNotEvents() {
    feed.up(Keys.B);
    feed.down(Keys.A);
    step();
    feed.down(Keys.A);
    step();
    assertThat(events).containsExactly(new KeyPress(Keys.A));
    assertThat(input.anyPressed()).isFalse();
  }

  @Test
  void losingFocusReleasesEverything() {
    feed.down(Keys.MOUSE_LEFT);
    feed.down(Keys.A);
    feed.releaseAll();
    step();
    assertThat(input.anyPressed()).isTrue();
    assertThat(events)
        .containsExactly(
            new KeyPress(Keys.MOUSE_LEFT),
            new KeyPress(Keys.A),
            new KeyRelease(Keys.A),
            new KeyRelease(Keys.MOUSE_LEFT));
  }

  @Test
  void anActionIsReleasedWithItsLastKey() {
    input.bind("jump", Keys.W, Keys.UP);
    feed.down(Keys.W);
    feed.down(Keys.UP);
    step();
    assertThat(input.pressed("jump")).isTrue();
    feed.up(Keys.W);
    step();
    assertThat(input.held("jump")).isTrue();
    assertThat(input.released("jump")).isFalse();
    feed.up(Keys.UP);
    step();
    assertThat(input.held("jump")).isFalse();
    assertThat(input.released("jump")).isTrue();
  }

  @Test
  void oppositeKeysCancelAndBindingAgainReplaces() {
    input.bind("left", Keys.LEFT).bind("right", Keys.RIGHT);
    feed.down(Keys.LEFT);
    step();
    assertThat(input.axis("left", "right")).isEqualTo(-1);
    feed.down(Keys.RIGHT);
    step();
    assertThat(input.axis(Keys.LEFT, Keys.RIGHT)).isZero();
    assertThat(input.bind("left", Keys.A).axis("left", "right")).isEqualTo(1);
  }

  @Test
  void anUnknownActionSuggestsTheNearest() {
    input.bind("fire", Keys.SPACE).bind("jump", Keys.W);
    assertThatThrownBy(() -> input.held("jmup")).hasMessageContaining("Did you mean \"jump\"?");
  }

  @Test
  void aStillPointerMovesWithTheCamera() {
    feed.pointer(10, 20);
    step();
    cameraLeft = 100;
    step();
    assertThat(input.pointer()).isEqualTo(Vec2.of(110, 20));
    assertThat(input.screenPointer()).isEqualTo(Vec2.of(10, 20));
  }

  @Test
  void eachClickIsSeenWhereItHappened() {
    for (int x = 1; x <= 2; x++) {
      feed.pointer(x, 0);
      tap(Keys.MOUSE_LEFT);
    }
    feed.pointer(3, 0);
    for (int x = 1; x <= 3; x++) {
      step();
      assertThat(input.pointer()).isEqualTo(Vec2.of(x, 0));
    }
  }

  @Test
  void wheelTurnsAddUpAndLastOneStep() {
    feed.wheel(2);
    feed.wheel(1);
    step();
    assertThat(input.wheel()).isEqualTo(3);
    step();
    assertThat(input.wheel()).isZero();
  }

  @Test
  void anotherSourceStandsInForTheFeed() {
    feed.down(Keys.A);
    sampler.sample(sample -> sample.add(new Sample.Change(Keys.B, true)), post);
    assertThat(events).containsExactly(new KeyPress(Keys.B));
  }

  @Test
  void noPressFromAnotherThreadIsLost() throws InterruptedException {
    Thread toolkit =
        new Thread(
            () -> {
              for (int i = 0; i < 5000; i++) {
                tap(Keys.X);
              }
            });
    toolkit.start();
    List<String> seen = watch(Keys.X, 5000);
    toolkit.join();
    seen.addAll(watch(Keys.X, 5001));
    assertThat(seen.stream().filter(step -> step.startsWith("P")).count()).isEqualTo(5000);
  }

  @Test
  void aQuietStepAllocatesNothing() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    step();
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < 100_000; i++) {
      step();
    }
    assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 100_000).isZero();
  }
}
