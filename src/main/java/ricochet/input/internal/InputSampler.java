package ricochet.input.internal;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import ricochet.input.Input;
import ricochet.input.KeyPress;
import ricochet.input.KeyRelease;
import ricochet.input.Keys;

/**
 * Owns a game's {@link Input} and moves it on, one step at a time.
 *
 * <pre>{@code
 * InputFeed feed = new InputFeed();
 * InputSource live = feed.through(s -> s.setWorldPointer(s.screenX() + left, s.screenY() + top));
 * sampler.sample(live, post); // first thing in every step
 * }</pre>
 */
public final class InputSampler {
  private final InputState state = new InputState(new Sample(), noKeys(), noKeys(), noKeys());
  private final Input input = InputAccess.INSTANCE.view(state);

  /** Returns the input that games read; it is always the same object. */
  public Input input() {
    return input;
  }

  /**
   * Reads one step's input, then hands each {@link KeyPress} and {@link KeyRelease} to {@code
   * events} in the order they happened. Allocates nothing when no key changed.
   */
  public void sample(InputSource source, Consumer<Object> events) {
    Sample sample = state.sample();
    sample.startStep();
    source.fill(sample);
    state.applySample();
    for (int i = 0; i < sample.changeCount(); i++) {
      Sample.Change change = sample.change(i);
      events.accept(change.down() ? new KeyPress(change.key()) : new KeyRelease(change.key()));
    }
  }

  private static Set<Keys> noKeys() {
    return EnumSet.noneOf(Keys.class);
  }
}
