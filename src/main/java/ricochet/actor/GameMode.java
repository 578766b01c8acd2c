package ricochet.actor;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ricochet.collision.CollisionOwner;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Check;
import ricochet.internal.util.Hooks;
import ricochet.internal.util.Names;

/**
 * The rules of a level. It ticks last in a step, when every collision has been answered: handlers
 * record, and the mode decides. Each opening of a level makes a fresh one.
 *
 * <p>A mode holds its own {@link #state}, so a unit test needs no world. Set starting lives and the
 * first phase in the constructor; what the last level carries over then replaces score and lives.
 */
public class GameMode extends CollisionOwner implements Participant {
  private static final Hooks HOOKS =
      new Hooks(
          GameMode.class,
          List.of("tick", "beginPlay", "endPlay", "pawnDied", "outOfLives"),
          MistakenHooks.ofModesAndControllers());

  private final transient MatchState match;
  transient @Nullable RunningLevel home;
  transient boolean ignoresPause;

  /** Creates a mode that is playing, with one player who has 3 lives. */
  @SuppressWarnings("this-escape") // The state only stores the reference.
  public GameMode() {
    HOOKS.check(getClass());
    match = new MatchState(this);
  }

  /** Called when the level has opened, after the {@code beginPlay} of all that it placed. */
  public void beginPlay() {}

  /** Called once a step, after the collision pass, with the step's length in seconds. */
  public void tick(float dt) {}

  /** Called as the level closes, after its overlaps have ended and before its actors do. */
  public void endPlay(EndReason reason) {}

  /**
   * Called at the end of the step in which a player's or bot's pawn was destroyed. The pawn is
   * still readable. Nothing happens by default: take a life and {@link #respawn} here.
   */
  public void pawnDied(PlayerState player, Pawn pawn) {}

  /**
   * Called at once when a player's lives reach 0. By default the match is over when no human has a
   * life left, or with only bots, when no bot has.
   */
  public void outOfLives(PlayerState player) {
    boolean onlyBots = match.players().stream().allMatch(PlayerState::isBot);
    if (match.players().stream().noneMatch(p -> p.lives() > 0 && (onlyBots || !p.isBot()))) {
      match.setPhase(Phase.OVER);
    }
  }

  /**
   * Chooses where a player's new pawn appears. By default the players take the level's {@link
   * SpawnPoint}s in turn; with none, it is the centre of the level.
   */
  public Vec2 spawnPoint(PlayerState player) {
    List<SpawnPoint> points = world().all(SpawnPoint.class);
    return points.isEmpty()
        ? level().bounds().center()
        : points.get(player.index() % points.size()).position();
  }

  /** Adds a player with no pawn yet. The first one added is the player that a match starts with. */
  public final PlayerState addPlayer(PlayerController controller) {
    return seat(controller, null);
  }

  /** Adds a player and spawns a pawn for them. {@code pawns} makes that and each later one. */
  public final PlayerState addPlayer(PlayerController controller, Supplier<? extends Pawn> pawns) {
    return seat(controller, Check.given(pawns, "The pawn factory"));
  }

  /** Adds a bot with no pawn yet. It has a score and lives like any player. */
  public final PlayerState addBot(AiController controller) {
    return seat(controller, null);
  }

  /** Adds a bot and spawns a pawn for it. {@code pawns} makes that and each later one. */
  public final PlayerState addBot(AiController controller, Supplier<? extends Pawn> pawns) {
    return seat(controller, Check.given(pawns, "The pawn factory"));
  }

  /**
   * Gives a player a new pawn at their {@link #spawnPoint}, and returns it. A living pawn is
   * destroyed, which is not a death.
   */
  public final Pawn respawn(PlayerState player) {
    EcsAccess.GET.checkThread(this);
    Controller controller = Check.given(player, "The player").controller;
    if (controller == null || player.pawns == null || !match.players().contains(player)) {
      throw new IllegalStateException(
          "This mode cannot make a pawn for %s. Add them with a factory: %s."
              .formatted(player, "addPlayer(controller, Ship::new)"));
    }
    Pawn pawn = Check.given(player.pawns.get(), "The pawn from the factory");
    RunningLevel.checkUnspawned(pawn);
    Pawn old = controller.pawn();
    controller.possess(pawn);
    if (old != null) {
      old.destroy();
    }
    if (home != null) {
      spawn(pawn, spawnPoint(player));
    }
    return pawn;
  }

  /** Returns the match's phase, score and lives. This works with no world. */
  @Override
  public final MatchState state() {
    return match;
  }

  /** Pass true to keep it ticking during a pause, so that it can end one. */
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

  /** Brings in the players that were added before there was a level. */
  final void placePlayers(RunningLevel level) {
    for (PlayerState player : match.players()) {
      Pawn pawn = player.pawn();
      if (pawn != null && EcsAccess.GET.worldOf(pawn.entity()) == null) {
        spawn(pawn, spawnPoint(player));
      }
      if (player.controller != null) {
        level.controllers.join(player.controller);
      }
    }
  }

  private PlayerState seat(Controller controller, @Nullable Supplier<? extends Pawn> pawns) {
    if (Check.given(controller, "The controller").seat != null || controller.ended) {
      throw new IllegalStateException(
          controller + " has been used already. Make a new controller for each player and level.");
    }
    PlayerState player = match.seat();
    player.controller = controller;
    player.pawns = pawns;
    controller.seat = player;
    if (pawns != null) {
      respawn(player);
    }
    if (home != null) {
      home.controllers.join(controller);
    }
    return player;
  }
}
