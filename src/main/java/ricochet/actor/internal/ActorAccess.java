package ricochet.actor.internal;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Actor;
import ricochet.actor.ChildOf;
import ricochet.actor.GameMode;
import ricochet.actor.Level;
import ricochet.actor.MatchState;
import ricochet.actor.PlayerState;
import ricochet.actor.RunningLevel;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.internal.util.Digest;
import ricochet.internal.util.Friends;
import ricochet.spatial.internal.Pose;

/** The parts of levels and matches that only the engine uses. */
public interface ActorAccess {
  ActorAccess GET = Friends.load(ActorAccess.class);

  /** Makes an empty level in a world that has space and collision, and no entity yet. */
  RunningLevel install(LevelHost<Level> host, Level recipe, World world);

  /** Runs the level's recipe and begins play. Call it between the guard's enter and leave. */
  void build(RunningLevel level, @Nullable RunningLevel carryFrom);

  /** Builds a level as new, and then gives it a saved game. */
  void resume(RunningLevel level, Resumption saved);

  /** Returns what a world's level held as it opened; null before that, or with no level. */
  @Nullable Origins origins(World world);

  /** Takes away what loading has made a second time, with no death logic. */
  void discard(World world, List<Entity> duplicates);

  SavedMatch match(RunningLevel level);

  /** Puts back the phase, the time, and the standings that the level was resumed with. */
  void setMatch(RunningLevel level, SavedMatch saved);

  /** Gives a player a new pawn, if the mode has a factory for them. */
  void respawnIfAble(RunningLevel level, PlayerState player);

  Map<String, Object> options(Level recipe);

  Level recipe(RunningLevel level);

  /** Makes a mode that rules no level. */
  GameMode newMode(Level recipe);

  /** Runs code whose actors are all placed before any of them begins play. */
  void together(World world, Runnable placement);

  /** Returns the components that the actor's beginPlay attached to it. */
  List<Component> addedByBeginPlay(Actor actor);

  /** Has {@code around} make the call of an unspawned actor's beginPlay. */
  void aroundBeginPlay(Actor actor, Consumer<Runnable> around);

  /** Returns a link that has no parent yet, for a scene to fill. */
  ChildOf newLink();

  /** Returns a link's parent, or null if it has none yet. */
  @Nullable Entity parent(ChildOf link);

  /** Gives a link another parent; refuses a loop. */
  void setParent(ChildOf link, Entity parent);

  /** Returns a child's exact pose within its parent, with 1 or -1 for each scale. */
  Pose local(ChildOf link);

  void setFlipped(ChildOf link, boolean x, boolean y);

  /** Says whether a child is inactive only because its parent is. */
  boolean isDormant(ChildOf link);

  void setDormant(ChildOf link, boolean dormant);

  /** Mixes in the phase, match time, and each player's exact score and lives. */
  void digest(MatchState state, Digest digest);

  /** Makes a copy of an entity's actor, such as a spy, the one that is found, ticks and is told. */
  void takeOver(Entity entity, Actor copy);
}
