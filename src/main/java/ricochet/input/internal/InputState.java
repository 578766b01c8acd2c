package ricochet.input.internal;

import ricochet.input.Keys;

/** The current step's sample, the keys that it left on each device, and what the game asks for. */
public record InputState(Sample sample, Devices devices, Pads pads) {
  /** Returns how far a key of a device is pushed, from 0 to 1. */
  public double strength(int device, Keys key) {
    Tilts tilts = device > 0 ? sample.pad(device) : null;
    int tilt = tilts == null ? 0 : tilts.towards(key);
    // A stick that was flicked between two steps is back at 0, and counts as a tap.
    return tilt != 0
        ? Math.max(0, tilt) / (double) Tilts.FULL
        : devices.of(device).held(key) ? 1 : 0;
  }
}
