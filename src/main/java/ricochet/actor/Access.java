package ricochet.actor;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ricochet.actor.internal.ActorAccess;
import ricochet.actor.internal.LevelHost;
import ricochet.actor.internal.Origins;
import ricochet.actor.internal.Resumption;
import ricochet.actor.internal.SavedMatch;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.WorldContext;
import ricochet.internal.util.Digest;
import ricochet.spatial.internal.Pose;

/** Opens this package to the game. */
final class Access implements ActorAccess {
  @Override
  public RunningLevel install(LevelHost<Level> host, Level recipe, World world) {
    return new RunningLevel(host, recipe, world);
  }

  @Override
  public void build(RunningLevel level, @Nullable RunningLevel carryFrom) {
    level.build(carryFrom == null ? List.of() : carryFrom.state().standings());
  }

  @Override
  public void resume(RunningLevel level, Resumption saved) {
    level.build(saved.match().players());
    saved.restore().accept(level);
  }

  @Override
  public @Nullable Origins origins(World world) {
    RunningLevel level = WorldContext.of(world).findService(RunningLevel.class);
    return level == null ? null : level.origins;
  }

  @Override
  public void discard(World world, List<Entity> duplicates) {
    RunningLevel.of(world).actorLifecycle.discard(duplicates);
  }

  @Override
  public SavedMatch match(RunningLevel level) {
    return level.state().saved(WorldContext.of(level.world()).engine().stepsPerSecond);
  }

  @Override
  public void setMatch(RunningLevel level, SavedMatch saved) {
    level.state().restore(saved, WorldContext.of(level.world()).engine().stepsPerSecond);
  }

  @Override
  public void respawnIfAble(RunningLevel level, PlayerState player) {
    if (player.pawns != null) {
      level.mode().respawn(player);
    }
  }

  @Override
  public Map<String, Object> options(Level recipe) {
    return recipe.options;
  }

  @Override
  public Level recipe(RunningLevel level) {
    return level.recipe;
  }

  @Override
  public GameMode newMode(Level recipe) {
    return recipe.modes.get();
  }

  @Override
  public void together(World world, Runnable placement) {
    RunningLevel.of(world).actorLifecycle.placeTogether(placement);
  }

  @Override
  public List<Component> addedByBeginPlay(Actor actor) {
    return actor.beginPlayCall == null ? List.of() : actor.beginPlayCall.added;
  }

  @Override
  public void aroundBeginPlay(Actor actor, Consumer<Runnable> around) {
    BeginPlayCall.of(actor).around = around;
  }

  @Override
  public ChildOf newLink() {
    return new ChildOf();
  }

  @Override
  public @Nullable Entity parent(ChildOf link) {
    return link.parent;
  }

  @Override
  public void setParent(ChildOf link, Entity parent) {
    link.setParent(parent);
  }

  @Override
  public Pose local(ChildOf link) {
    return link.local();
  }

  @Override
  public void setFlipped(ChildOf link, boolean x, boolean y) {
    link.setFlipped(x, y);
  }

  @Override
  public boolean isDormant(ChildOf link) {
    return link.dormant;
  }

  @Override
  public void setDormant(ChildOf link, boolean dormant) {
    link.dormant = dormant;
  }

  @Override
  public void digest(MatchState state, Digest digest) {
    state.digest(digest);
  }

  @Override
  public void takeOver(Entity entity, Actor copy) {
    ActorLifecycle.takeOver(entity, copy);
  }
}
