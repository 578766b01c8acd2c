package ricochet.input.internal;

import java.util.function.Consumer;
import ricochet.input.Input;
import ricochet.input.KeyPress;
import ricochet.input.KeyRelease;
import ricochet.input.PadChange;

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
  private final InputState state;
  private final Input input;
  private final boolean[] plugged = new boolean[Pads.MOST + 1];

  /** Makes an input that tells {@code pads} what the game asks of them. */
  public InputSampler(Pads pads) {
    state = new InputState(new Sample(), new Devices(), pads);
    input = InputAccess.INSTANCE.view(state);
  }

  /** Returns the input that games read; it is always the same object. */
  public Input input() {
    return input;
  }

  /**
   * Reads one step's input, then hands {@code events} each {@link PadChange}, and each {@link
   * KeyPress} and {@link KeyRelease} in the order they happened. Allocates nothing when nothing
   * changed.
   */
  public void sample(InputSource source, Consumer<Object> events) {
    Sample sample = state.sample();
    sample.startStep();
    source.fill(sample);
    state.devices().startStep();
    for (int i = 0; i < sample.changeCount(); i++) {
      state.devices().apply(sample.change(i), news -> {});
    }
    for (int pad = 1; pad <= Pads.MOST; pad++) {
      if (plugged[pad] != (sample.pad(pad) != null)) {
        plugged[pad] = !plugged[pad];
        events.accept(new PadChange(pad, plugged[pad]));
      }
    }
    for (int i = 0; i < sample.changeCount(); i++) {
      Sample.Change change = sample.change(i);
      if (change.device() != Devices.POSITIONS) {
        events.accept(change.down() ? new KeyPress(change.key()) : new KeyRelease(change.key()));
      }
    }
  }
}
