package ricochet.input;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ricochet.geometry.Vec2;
import ricochet.input.internal.Binding;
import ricochet.input.internal.Devices;
import ricochet.input.internal.InputState;
import ricochet.input.internal.KeyReader;
import ricochet.input.internal.Pads;
import ricochet.internal.util.Check;
import ricochet.internal.util.Names;

/**
 * The keys, the pads and the pointer as the current step sees them. Nothing changes during a step.
 *
 * <p>Exactly one step sees each press, however short. Two taps between steps are seen by two steps,
 * one after the other. Read presses in a tick, system or handler: a frame may run several steps or
 * none, so the sketch's {@code draw} can miss a press or see it twice.
 *
 * <p>An action is a name for one or more keys. Asking about one that was never bound throws {@link
 * IllegalArgumentException}.
 *
 * <p>The game's input hears every gamepad, and {@link #pad} hears one.
 */
public final class Input {
  private final InputState state;
  private final KeyReader reader;

  /** Null in the game's own input, which alone has {@link #pads}. */
  private final @Nullable Input game;

  private final Input[] pads;

  // Replaced whole by bind, so that any thread may read or bind.
  private volatile Map<String, Binding> actions = Map.of();

  Input(InputState state) {
    this.state = state;
    reader = new KeyReader(state, 1, Pads.MOST);
    game = null;
    pads = new Input[Pads.MOST];
    Arrays.setAll(pads, index -> new Input(this, index + 1));
  }

  private Input(Input game, int pad) {
    this.game = game;
    state = game.state;
    reader = new KeyReader(state, pad, pad);
    pads = game.pads;
  }

  /**
   * Returns whether the key is down. A tap shorter than a step is held for that step, and a stick
   * or trigger from half way.
   */
  public boolean held(Keys key) {
    return reader.held(Binding.of(key));
  }

  /** Returns whether any of the action's keys is held. */
  public boolean held(String action) {
    return reader.held(binding(action));
  }

  /** Returns whether the key went down for this step. */
  public boolean pressed(Keys key) {
    return reader.pressed(Binding.of(key));
  }

  /** Returns whether any of the action's keys went down for this step. */
  public boolean pressed(String action) {
    return reader.pressed(binding(action));
  }

  /** Returns whether the key came up for this step. */
  public boolean released(Keys key) {
    return reader.released(Binding.of(key));
  }

  /** Returns whether one of the action's keys came up for this step, and no other is still down. */
  public boolean released(String action) {
    return reader.released(binding(action));
  }

  /** Returns whether any key or button went down for this step. Pushing a stick does not count. */
  public boolean anyPressed() {
    return (game == null && !state.devices().of(Devices.NAMES).pressed().isEmpty())
        || reader.anyPadButton();
  }

  /** Returns how far a stick or trigger is pushed, from 0 to 1. Any other key gives 0 or 1. */
  public float strength(Keys key) {
    return (float) reader.strength(Binding.of(key));
  }

  /** Returns the greatest {@linkplain #strength(Keys) strength} of the action's keys. */
  public float strength(String action) {
    return (float) reader.strength(binding(action));
  }

  /** Returns the second key's strength less the first's: -1, 0 or 1, or between for a stick. */
  public float axis(Keys negative, Keys positive) {
    return strength(positive) - strength(negative);
  }

  /** Returns the second action's strength less the first's: -1, 0 or 1, or between for a stick. */
  public float axis(String negative, String positive) {
    return strength(positive) - strength(negative);
  }

  /**
   * Returns where the player steers, no longer than 1, with y down. It reads the arrows, the keys
   * at the positions of W, A, S and D, the directional pad and the left stick.
   */
  public Vec2 movement() {
    return reader.movement(/* withKeyboard= */ game == null);
  }

  /** Returns the vector of four actions, no longer than 1, with y down. */
  public Vec2 movement(String left, String right, String up, String down) {
    return reader.vector(binding(left), binding(right), binding(up), binding(down));
  }

  /** Returns the vector of four keys, such as a stick's directions, no longer than 1. */
  public Vec2 movement(Keys left, Keys right, Keys up, Keys down) {
    return reader.vector(Binding.of(left), Binding.of(right), Binding.of(up), Binding.of(down));
  }

  /**
   * Gives an action its keys, in place of any it had. With no keys it is known but never held.
   * Bindings outlive levels.
   *
   * @return this, to chain bindings
   */
  public Input bind(String action, Keys... keys) {
    return bindOn(Devices.NAMES, action, keys);
  }

  /**
   * As {@link #bind}, but each key means the one that lies where it does on a US keyboard, whatever
   * the player's layout prints on it. Where the system tells no position, the name serves.
   */
  public Input bindByPosition(String action, Keys... keys) {
    return bindOn(Devices.POSITIONS, action, keys);
  }

  /**
   * Returns one player's input: it hears only that pad, and of the game's actions only their pad
   * keys. Actions that are bound on it are its own, and may have keys of the keyboard too.
   *
   * @param number from 1 to 8. A pad takes the lowest free number, and keeps it until unplugged
   */
  public Input pad(int number) {
    state.pads().want();
    return pads[Pads.check(number) - 1];
  }

  /** Returns whether a pad is plugged in; for {@link #pad}, whether that one is. */
  public boolean hasPad() {
    state.pads().want();
    return reader.hasPad();
  }

  /**
   * Sets how much of a stick's or trigger's travel counts as rest, for all pads. The default is
   * 0.2.
   *
   * @param share from 0 to 0.9
   * @return this, to chain calls
   */
  public Input setDeadZone(double share) {
    if (!(share >= 0 && share <= 0.9)) {
      throw new IllegalArgumentException(
          "The dead zone must be from 0 to 0.9, but was " + share + ".");
    }
    state.pads().setDeadZone(share);
    return this;
  }

  /** Returns the dead zone. */
  public float deadZone() {
    return (float) state.pads().deadZone();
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

  private synchronized Input bindOn(int keyboard, String action, Keys[] keys) {
    Check.name(action, "The action's name");
    for (Keys key : keys) {
      if (Check.given(key, "A key of \"" + action + "\"").isPad()) {
        state.pads().name(key);
      }
    }
    Map<String, Binding> changed = new LinkedHashMap<>(actions);
    changed.put(action, new Binding(keyboard, keys));
    actions = changed;
    return this;
  }

  private Binding binding(String action) {
    Binding own = actions.get(Check.given(action, "The action's name"));
    if (own != null) {
      return own;
    }
    Map<String, Binding> shared = game == null ? Map.of() : game.actions;
    Binding games = shared.get(action);
    if (games != null) {
      return games.padsOnly();
    }
    Set<String> known = new LinkedHashSet<>(actions.keySet());
    known.addAll(shared.keySet());
    throw new IllegalArgumentException(
        "No action is named \"%s\".%s Give a new action its keys first: bind(\"%s\", Keys.SPACE)."
            .formatted(action, Names.suggest(action, known), action));
  }
}
