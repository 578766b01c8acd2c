package ricochet.input;

import ricochet.internal.util.Check;

/**
 * A key, mouse button or pad button went down. Auto-repeat raises none.
 *
 * @param key the key or button
 */
public record KeyPress(Keys key) {
  /** Makes the event, which a test can hand straight to a handler. */
  public KeyPress {
    Check.given(key, "The key");
  }
}
