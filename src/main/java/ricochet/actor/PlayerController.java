package ricochet.actor;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import ricochet.ecs.internal.EcsAccess;
import ricochet.input.Input;
import ricochet.input.Keys;
import ricochet.input.internal.Pads;
import ricochet.internal.util.Check;
import ricochet.internal.util.Names;

/**
 * Answers a pawn's actions from the keys. Each player can have keys of their own; an action that is
 * not bound here is looked up in the game's {@link Input}.
 *
 * <pre>{@code
 * addPlayer(new PlayerController().bind("up", Keys.W).bind("down", Keys.S), Paddle::new);
 * }</pre>
 */
public class PlayerController extends Controller {
  private final Map<String, Keys[]> bindings = new LinkedHashMap<>();

  /** 0 for every pad. */
  private final int pad;

  /** Creates one with no keys of its own, that hears every gamepad. */
  public PlayerController() {
    pad = 0;
  }

  /** Creates one that hears only one gamepad, from 1 to 8, as {@link Input#pad} does. */
  public PlayerController(int pad) {
    this.pad = Pads.check(pad);
  }

  /** Gives an action its keys for this player, in place of any it had. */
  public final PlayerController bind(String action, Keys... keys) {
    EcsAccess.GET.checkThread(this);
    Check.name(action, "The action's name");
    for (Keys key : keys) {
      Check.given(key, "A key of \"" + action + "\"");
    }
    bindings.put(action, keys.clone());
    return this;
  }

  @Override
  public final boolean held(String action) {
    Keys[] keys = bindings.get(action);
    return keys == null ? askGame(action, Input::held) : any(keys, Input::held);
  }

  @Override
  public final boolean pressed(String action) {
    Keys[] keys = bindings.get(action);
    return keys == null ? askGame(action, Input::pressed) : any(keys, Input::pressed);
  }

  @Override
  public final boolean released(String action) {
    Keys[] keys = bindings.get(action);
    if (keys == null) {
      return askGame(action, Input::released);
    }
    return any(keys, Input::released)
        && !any(keys, (input, key) -> input.held(key) && !input.released(key));
  }

  @Override
  final float strengthOf(String action) {
    Keys[] keys = bindings.get(action);
    if (keys == null) {
      return askGame(action, Input::strength);
    }
    float most = 0;
    for (Keys key : keys) {
      most = Math.max(most, ownInput().strength(key));
    }
    return most;
  }

  private Input ownInput() {
    return pad == 0 ? input() : input().pad(pad);
  }

  private boolean any(Keys[] keys, BiPredicate<Input, Keys> test) {
    Input input = ownInput();
    for (Keys key : keys) {
      if (test.test(input, key)) {
        return true;
      }
    }
    return false;
  }

  private <T> T askGame(String action, BiFunction<Input, String, T> question) {
    try {
      return question.apply(ownInput(), action);
    } catch (IllegalArgumentException unknown) {
      if (bindings.isEmpty()) {
        throw unknown;
      }
      throw new IllegalArgumentException(
          "%s has no action \"%s\".%s Give a new action its keys first: bind(\"%s\", Keys.SPACE)."
              .formatted(this, action, Names.suggest(action, bindings.keySet()), action),
          unknown);
    }
  }
}
