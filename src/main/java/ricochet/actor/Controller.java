package ricochet.actor;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.Owner;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.WorldContext;
import ricochet.internal.util.Check;
import ricochet.internal.util.Hooks;
import ricochet.internal.util.Names;

/**
 * The will behind a {@link Pawn}: a {@link PlayerController} or an {@link AiController}.
 * Controllers tick before actors, in the order in which they joined.
 *
 * <p>One that the mode added lasts as long as the level, through the deaths of its pawns. Any other
 * joins the level with the pawn that it possesses, and ends when that pawn dies.
 */
public abstract class Controller extends Owner implements Participant {
  private static final Hooks HOOKS =
      new Hooks(
          Controller.class,
          List.of("tick", "beginPlay", "endPlay"),
          MistakenHooks.ofModesAndControllers());

  transient @Nullable RunningLevel home;
  transient @Nullable PlayerState seat;
  transient boolean begun;
  transient boolean ended;
  transient boolean ignoresPause;
  private transient @Nullable Pawn possessed;

  Controller() {
    HOOKS.check(getClass());
  }

  /** Called once it is in a level, after its pawn's {@code beginPlay}. */
  public void beginPlay() {}

  /** Called once a step, before any actor, with the step's length in seconds. */
  public void tick(float dt) {}

  /** Called once for each {@link #beginPlay}. */
  public void endPlay(EndReason reason) {}

  /** Says whether it holds an action. */
  public abstract boolean held(String action);

  /** Says whether it began an action for this step. */
  public abstract boolean pressed(String action);

  /** Says whether it let go of an action for this step. */
  public abstract boolean released(String action);

  /**
   * Returns -1 while only the first action is held, 1 while only the second is, otherwise 0. A
   * player's stick gives the values between.
   */
  public final float axis(String negative, String positive) {
    return strengthOf(positive) - strengthOf(negative);
  }

  /** Takes a pawn, from its controller if it has one, and lets go of its own. */
  public final void possess(Pawn pawn) {
    if (ended || !Check.given(pawn, "The pawn").isAlive()) {
      throw new IllegalStateException(
          "%s cannot possess %s: the %s has ended. Make a new one."
              .formatted(this, pawn, ended ? "controller" : "pawn"));
    }
    World world = EcsAccess.GET.worldOf(pawn.entity());
    if (world != null) {
      WorldContext.of(world).checkThread();
    }
    unpossess();
    if (pawn.controller != null) {
      pawn.controller.unpossess();
    }
    possessed = pawn;
    pawn.controller = this;
    if (world != null) {
      RunningLevel.of(world).controllers.join(this);
    }
  }

  /** Lets go of its pawn, which lives on with no controller. */
  public final void unpossess() {
    EcsAccess.GET.checkThread(this);
    if (possessed != null && possessed.isAlive()) {
      possessed.controller = null;
    }
    possessed = null;
  }

  /** Returns its living pawn, or null. */
  public final @Nullable Pawn pawn() {
    return possessed != null && possessed.isAlive() ? possessed : null;
  }

  /** Returns its living pawn as a class; fails if it has none of that class. */
  public final <PawnType extends Pawn> PawnType pawn(Class<PawnType> type) {
    Pawn pawn = pawn();
    if (!type.isInstance(pawn)) {
      throw new IllegalStateException(
          "%s has no %s: it possesses %s. Check pawn() first."
              .formatted(this, Names.of(type), pawn == null ? "nothing" : pawn));
    }
    return type.cast(pawn);
  }

  /** Returns the player or bot that it plays for; fails if the mode did not add it. */
  public final PlayerState player() {
    if (seat == null) {
      throw new IllegalStateException(
          this + " plays for nobody. Pass it to the mode's addPlayer or addBot.");
    }
    return seat;
  }

  /** Pass true to keep it ticking during a pause. */
  public final void tickWhenPaused(boolean ticks) {
    EcsAccess.GET.checkThread(this);
    ignoresPause = ticks;
  }

  @Override
  public final World world() {
    return RunningLevel.require(home, this).world();
  }

  @Override
  public String toString() {
    return Names.of(getClass());
  }

  float strengthOf(String action) {
    return held(action) ? 1 : 0;
  }

  /** Does its part of one step. */
  void runStep(float dt) {
    tick(dt);
  }
}
