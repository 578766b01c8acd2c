package ricochet.input.internal;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ricochet.input.Keys;
import ricochet.internal.util.Check;

/** Holds what the player did until a step takes it. Any thread may write to it. */
public final class InputFeed {
  /** A change, and where the pointer was on the screen at that moment. */
  private record Waiting(Sample.Change change, double x, double y) {}

  public final Pads pads = new Pads();
  private final Queue<Waiting> waiting = new ArrayDeque<>();
  private final Devices devices = new Devices();
  private final Devices inStep = new Devices();
  private final PadFeed[] padFeeds = new PadFeed[Pads.MOST];
  private double pointerX;
  private double pointerY;
  private int wheel;

  public InputFeed() {
    Arrays.setAll(padFeeds, index -> new PadFeed(this, index + 1));
  }

  /** Presses a key, or one of the first pad. One that is down stays so, which drops auto-repeat. */
  public void down(Keys key) {
    set(key, true);
  }

  /** Releases a key, if it is down. */
  public void up(Keys key) {
    set(key, false);
  }

  /** Presses or releases a key of the keyboard that may lack a name or a known position. */
  public synchronized void key(@Nullable Keys name, @Nullable Keys position, boolean down) {
    if (name != null) {
      change(name, down, name == position ? Devices.KEYBOARD : Devices.NAMES);
    }
    if (position != null && position != name) {
      change(position, down, Devices.POSITIONS);
    }
  }

  /** Returns a pad by its number, from 1. */
  public PadFeed pad(int number) {
    return padFeeds[Pads.check(number) - 1];
  }

  /** Releases every key and button; a window that loses focus is told of no releases. */
  public synchronized void releaseAll() {
    devices.release(Devices.KEYBOARD, this::keep);
    for (PadFeed pad : padFeeds) {
      pad.release();
    }
  }

  /** Moves the pointer, in screen pixels. */
  public synchronized void pointer(double x, double y) {
    Check.finite(x, "The pointer's x");
    Check.finite(y, "The pointer's y");
    pointerX = x;
    pointerY = y;
  }

  /** Turns the wheel. */
  public synchronized void wheel(int notches) {
    wheel += notches;
  }

  /**
   * Returns the source that empties this feed. Make it once and keep it.
   *
   * @param screenToWorld sets a sample's world pointer from its screen pointer. It runs on every
   *     step, because the camera can move under a still pointer.
   */
  public InputSource through(Consumer<Sample> screenToWorld) {
    return sample -> {
      drainInto(sample);
      screenToWorld.accept(sample);
    };
  }

  synchronized void change(Keys key, boolean down, int device) {
    devices.apply(new Sample.Change(key, down, device), this::keep);
  }

  private void set(Keys key, boolean down) {
    if (Check.given(key, "The key").isPad()) {
      pad(1).set(key, down);
    } else {
      change(key, down, Devices.KEYBOARD);
    }
  }

  private void keep(Sample.Change change) {
    waiting.add(new Waiting(change, pointerX, pointerY));
  }

  /** Stops before a key's second press, which a step that polls could not tell from the first. */
  private synchronized void drainInto(Sample sample) {
    sample.setScreenPointer(pointerX, pointerY);
    sample.setWheel(wheel);
    wheel = 0;
    for (int pad = 1; pad <= Pads.MOST; pad++) {
      sample.setPad(pad, pad(pad).tilts());
    }
    inStep.startStep();
    for (Waiting next = waiting.peek(); next != null; next = waiting.peek()) {
      Sample.Change change = next.change();
      if (change.down() && inStep.of(change.device()).pressed().contains(change.key())) {
        return;
      }
      inStep.apply(change, news -> {});
      if (change.down() && change.key().isMouseButton()) {
        sample.setScreenPointer(next.x(), next.y());
      }
      sample.add(change);
      waiting.remove();
    }
  }
}
