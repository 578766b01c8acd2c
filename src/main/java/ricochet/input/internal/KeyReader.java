package ricochet.input.internal;

import java.util.function.BiPredicate;
import ricochet.geometry.Vec2;
import ricochet.input.Keys;

/** Reads bindings from the keyboard and a range of pads. Only a vector allocates. */
public final class KeyReader {
  private static final Binding LEFT =
      new Binding(Devices.POSITIONS, Keys.LEFT, Keys.A, Keys.PAD_LEFT, Keys.PAD_LEFT_STICK_LEFT);
  private static final Binding RIGHT =
      new Binding(Devices.POSITIONS, Keys.RIGHT, Keys.D, Keys.PAD_RIGHT, Keys.PAD_LEFT_STICK_RIGHT);
  private static final Binding UP =
      new Binding(Devices.POSITIONS, Keys.UP, Keys.W, Keys.PAD_UP, Keys.PAD_LEFT_STICK_UP);
  private static final Binding DOWN =
      new Binding(Devices.POSITIONS, Keys.DOWN, Keys.S, Keys.PAD_DOWN, Keys.PAD_LEFT_STICK_DOWN);

  private final InputState state;
  private final int firstPad;
  private final int lastPad;

  public KeyReader(InputState state, int firstPad, int lastPad) {
    this.state = state;
    this.firstPad = firstPad;
    this.lastPad = lastPad;
  }

  public boolean held(Binding binding) {
    return any(binding, KeySets::held);
  }

  public boolean pressed(Binding binding) {
    return any(binding, (sets, key) -> sets.pressed().contains(key));
  }

  /** One of the keys came up, and no other is down. */
  public boolean released(Binding binding) {
    return any(binding, (sets, key) -> sets.released().contains(key))
        && !any(
            binding, (sets, key) -> sets.down().contains(key) && !sets.released().contains(key));
  }

  public double strength(Binding binding) {
    double most = 0;
    for (Keys key : binding.keys) {
      for (int device = first(binding, key); device <= last(binding, key); device++) {
        most = Math.max(most, state.strength(device, key));
      }
    }
    return most;
  }

  /** Reads the usual keys for steering. */
  public Vec2 movement(boolean withKeyboard) {
    return withKeyboard
        ? vector(LEFT, RIGHT, UP, DOWN)
        : vector(LEFT.padsOnly(), RIGHT.padsOnly(), UP.padsOnly(), DOWN.padsOnly());
  }

  public Vec2 vector(Binding left, Binding right, Binding up, Binding down) {
    double x = strength(right) - strength(left);
    double y = strength(down) - strength(up);
    double squared = x * x + y * y;
    // Rounded up, so that no rounding leaves the vector longer than 1.
    double length = squared > 1 ? Math.nextUp(Math.sqrt(squared)) : 1;
    return Vec2.of(x / length, y / length);
  }

  public boolean anyPadButton() {
    for (int pad = firstPad; pad <= lastPad; pad++) {
      if (!Tilts.STICK_KEYS.containsAll(state.devices().of(pad).pressed())) {
        return true;
      }
    }
    return false;
  }

  public boolean hasPad() {
    for (int pad = firstPad; pad <= lastPad; pad++) {
      if (state.sample().pad(pad) != null) {
        return true;
      }
    }
    return false;
  }

  private boolean any(Binding binding, BiPredicate<KeySets, Keys> test) {
    for (Keys key : binding.keys) {
      for (int device = first(binding, key); device <= last(binding, key); device++) {
        if (test.test(state.devices().of(device), key)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns the first device that a key is read from. To read a pad's key is to ask for pads. */
  private int first(Binding binding, Keys key) {
    if (!key.isPad()) {
      return binding.keyboard;
    }
    state.pads().name(key);
    return firstPad;
  }

  private int last(Binding binding, Keys key) {
    return key.isPad() ? lastPad : binding.keyboard;
  }
}
