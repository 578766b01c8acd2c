package ricochet.input;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import ricochet.geometry.Vec2;
import ricochet.input.internal.InputState;
import ricochet.internal.util.Check;
import ricochet.internal.util.Names;

/**
 * The keys and the pointer as the current step sees them. Nothing changes during a step.
 *
 * <p>Exactly one step sees each press, however short. Two taps between steps are seen by two steps,
 * one after the other. Read presses in a tick, system or handler: a frame may run several steps or
 * none, so the sketch's {@code draw} can miss a press or see it twice.
 *
 * <p>An action is a name for one or more keys. Asking about one that was never bound throws {@link
 * IllegalArgumentException}.
 */
public final class Input {
  private final InputState state;

  // Replaced whole by bind, so that any thread may read or bind.
  private volatile Map<String, Keys[]> actions = Map.of();

  Input(InputState state) {
    this.state = state;
  }

  /** Returns whether the key is down. A tap shorter than a step is held for that step. */
  public boolean held(Keys key) {
    return state.down().contains(key) || pressed(key);
  }

  /** Returns whether any of the action's keys is held. */
  public boolean held(String action) {
    return anyIn(state.down(), action) || pressed(action);
  }

  /** Returns whether the key went down for this step. */
  public boolean pressed(Keys key) {
    return state.pressed().contains(Check.given(key, "The key"));
  }

  /** Returns whether any of the action's keys went down for this step. */
  public boolean pressed(String action) {
    return anyIn(state.pressed(), action);
  }

  /** Returns whether the key came up for this step. */
  public boolean released(Keys key) {
    return state.released().contains(Check.given(key, "The key"));
  }

  /** Returns whether one of the action's keys came up for this step, and no other is still down. */
  public boolean released(String action) {
    boolean any = false;
    for (Keys key : keysOf(action)) {
      if (state.released().contains(key)) {
        any = true;
      } else if (state.down().contains(key)) {
        return false;
      }
    }
    return any;
  }

  /** Returns whether any key or mouse button went down for this step. */
  public boolean anyPressed() {
    return !state.pressed().isEmpty();
  }

  /** Returns -1 while only the first key is held, 1 while only the second is, and otherwise 0. */
  public float axis(Keys negative, Keys positive) {
    return (held(positive) ? 1 : 0) - (held(negative) ? 1 : 0);
  }

  /** Returns -1 while only the first action is held, 1 while only the second is, otherwise 0. */
  public float axis(String negative, String positive) {
    return (held(positive) ? 1 : 0) - (held(negative) ? 1 : 0);
  }

  /**
   * Gives an action its keys, in place of any it had. With no keys it is known but never held.
   * Bindings outlive levels.
   *
   * @return this, to chain bindings
   */
  public synchronized Input bind(String action, Keys... keys) {
    Check.name(action, "The action's name");
    for (Keys key : keys) {
      Check.given(key, "A key of \"" + action + "\"");
    }
    Map<String, Keys[]> changed = new LinkedHashMap<>(actions);
    changed.put(action, keys.clone());
    actions = changed;
    return this;
  }

  /**
   * Returns the pointer in world units, through the camera. In a step that sees a mouse button go
   * down, this is where it went down.
   */
  public Vec2 pointer() {
    return Vec2.of(state.sample().worldX(), state.sample().worldY());
  }

  /** Returns the pointer in pixels from the top left corner of the sketch. */
  public Vec2 screenPointer() {
    return Vec2.of(state.sample().screenX(), state.sample().screenY());
  }

  /** Returns the notches that the wheel turned for this step; positive is towards the player. */
  public int wheel() {
    return state.sample().wheel();
  }

  private boolean anyIn(Set<Keys> set, String action) {
    for (Keys key : keysOf(action)) {
      if (set.contains(key)) {
        return true;
      }
    }
    return false;
  }

  private Keys[] keysOf(String action) {
    Keys[] keys = actions.get(Check.given(action, "The action's name"));
    if (keys == null) {
      throw new IllegalArgumentException(
          "No action is named \"%s\".%s Give a new action its keys first: bind(\"%s\", Keys.SPACE)."
              .formatted(action, Names.suggest(action, actions.keySet()), action));
    }
    return keys;
  }
}
