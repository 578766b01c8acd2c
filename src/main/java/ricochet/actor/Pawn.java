package ricochet.actor;

import org.jspecify.annotations.Nullable;

/**
 * An actor that a {@link Controller} can possess. It asks for named actions, such as {@code
 * axis("left", "right")}, and need not know whether keys or a bot answer. With no controller,
 * nothing is held.
 */
public abstract class Pawn extends Actor {
  /** Stays set on a destroyed pawn until its mode has heard of the death. */
  transient @Nullable Controller controller;

  /** Creates a pawn that nobody controls. */
  protected Pawn() {}

  /** Returns what possesses it, or null. */
  public final @Nullable Controller controller() {
    return controller;
  }

  /** Returns the player or bot whose pawn it is; fails if the mode gave it to none. */
  public final PlayerState player() {
    if (controller == null) {
      throw new IllegalStateException(
          this + " is nobody's pawn. Give it to a player with the mode's addPlayer or addBot.");
    }
    return controller.player();
  }

  /** Says whether its controller holds an action. */
  public final boolean held(String action) {
    return controller != null && controller.held(action);
  }

  /** Says whether its controller began an action for this step. */
  public final boolean pressed(String action) {
    return controller != null && controller.pressed(action);
  }

  /** Says whether its controller let go of an action for this step. */
  public final boolean released(String action) {
    return controller != null && controller.released(action);
  }

  /** Returns -1 while only the first action is held, 1 while only the second is, otherwise 0. */
  public final float axis(String negative, String positive) {
    return controller == null ? 0 : controller.axis(negative, positive);
  }
}
