package ricochet.actor;

import java.util.LinkedHashMap;
import java.util.Map;
import ricochet.ecs.internal.EcsAccess;
import ricochet.internal.util.Check;

/**
 * Plays a pawn from code. In {@link #tick} it works the same actions that a player's keys would, or
 * calls the pawn's own methods. It ticks only while it has a living, active pawn.
 *
 * <pre>{@code
 * public void tick(float dt) {
 *   hold("up", ball.y() < pawn().y() - 5);
 *   hold("down", ball.y() > pawn().y() + 5);
 * }
 * }</pre>
 */
public abstract class AiController extends Controller {
  /** One action: what was asked for, and what the current step sees. */
  private static final class Button {
    boolean wanted;
    boolean tapped;
    boolean held;
    boolean pressed;
    boolean released;

    void sample() {
      boolean down = wanted || tapped;
      pressed = tapped || (down && !held);
      released = held && !down;
      held = down;
      tapped = false;
    }
  }

  private final Map<String, Button> buttons = new LinkedHashMap<>();

  /** Creates one that holds nothing. */
  protected AiController() {}

  /** Holds an action down, or lets go of it, until told otherwise. */
  public final void hold(String action, boolean down) {
    button(action).wanted = down;
  }

  /** Presses an action for one step. */
  public final void tap(String action) {
    button(action).tapped = true;
  }

  @Override
  public final boolean held(String action) {
    Button button = buttons.get(action);
    // Outside a level no step samples the buttons, so a unit test reads what was asked for.
    return button != null && (home == null ? button.wanted || button.tapped : button.held);
  }

  @Override
  public final boolean pressed(String action) {
    Button button = buttons.get(action);
    return button != null && (home == null ? button.tapped : button.pressed);
  }

  @Override
  public final boolean released(String action) {
    Button button = buttons.get(action);
    return button != null && button.released;
  }

  /** What is asked for later in a step, from a timer or handler, reaches the pawn in the next. */
  @Override
  final void runStep(float dt) {
    Pawn pawn = pawn();
    if (pawn != null && pawn.entity().isActive()) {
      try {
        tick(dt);
      } finally {
        buttons.forEach((action, button) -> button.sample());
      }
    }
  }

  private Button button(String action) {
    EcsAccess.GET.checkThread(this);
    return buttons.computeIfAbsent(Check.name(action, "The action's name"), name -> new Button());
  }
}
