package ricochet.input;

import ricochet.input.internal.Pads;

/**
 * A gamepad was plugged in or out. One that is there from the start raises this too.
 *
 * @param pad its number, from 1, as {@link Input#pad} takes it
 * @param connected whether it is now plugged in
 */
public record PadChange(int pad, boolean connected) {
  /** Makes the event, which a test can hand straight to a handler. */
  public PadChange {
    Pads.check(pad);
  }
}
