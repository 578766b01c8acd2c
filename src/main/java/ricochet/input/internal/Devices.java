package ricochet.input.internal;

import java.util.function.Consumer;
import java.util.stream.Stream;
import ricochet.input.Keys;

/**
 * Which keys are down on each device. Pads are devices 1 to {@link Pads#MOST}. The keyboard is two,
 * because a layout can give a key another name than its position has on a US keyboard.
 */
public final class Devices {
  /** Keys by their position. */
  public static final int POSITIONS = -2;

  /** Keys by their name, and mouse buttons. */
  public static final int NAMES = -1;

  /** Both of those at once, for the usual key whose name and position agree. */
  public static final int KEYBOARD = 0;

  private final KeySets[] sets =
      Stream.generate(KeySets::new).limit(Pads.MOST + 1 - POSITIONS).toArray(KeySets[]::new);
  private boolean changed;

  /** Returns a device's keys; for the keyboard, by name. */
  public KeySets of(int device) {
    return sets[(device == KEYBOARD ? NAMES : device) - POSITIONS];
  }

  /** Applies a change, and hands on the part of it that is news, if any is. */
  public void apply(Sample.Change change, Consumer<Sample.Change> news) {
    Keys key = change.key();
    boolean down = change.down();
    if (change.device() == KEYBOARD) {
      boolean name = set(NAMES, key, down);
      boolean position = set(POSITIONS, key, down);
      if (name || position) {
        news.accept(
            name && position ? change : new Sample.Change(key, down, name ? NAMES : POSITIONS));
      }
    } else if (set(change.device(), key, down)) {
      news.accept(change);
    }
  }

  /** Releases the keys that are down on the devices up to {@code last}. */
  public void release(int last, Consumer<Sample.Change> news) {
    for (int device = KEYBOARD; device <= last; device++) {
      release(device, of(device), news);
    }
    release(KEYBOARD, of(POSITIONS), news);
  }

  /** Forgets the presses and releases. */
  void startStep() {
    if (changed) {
      changed = false;
      for (KeySets each : sets) {
        each.startStep();
      }
    }
  }

  private void release(int device, KeySets keys, Consumer<Sample.Change> news) {
    while (!keys.down().isEmpty()) {
      apply(new Sample.Change(keys.down().iterator().next(), false, device), news);
    }
  }

  private boolean set(int device, Keys key, boolean down) {
    KeySets keys = of(device);
    if (keys.down().contains(key) == down) {
      return false;
    }
    changed = true;
    keys.apply(key, down);
    return true;
  }
}
