package ricochet.input;

import ricochet.internal.util.Check;

/**
 * A key or button came up, or the window lost focus or the pad was unplugged while it was down.
 *
 * @param key the key or button
 */
public record KeyRelease(Keys key) {
  /** Makes the event, which a test can hand straight to a handler. */
  public KeyRelease {
    Check.given(key, "The key");
  }
}
