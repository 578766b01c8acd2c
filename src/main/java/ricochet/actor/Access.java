package ricochet.actor;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ricochet.actor.internal.ActorAccess;
import ricochet.actor.internal.LevelHost;
import ricochet.ecs.Component;
import ricochet.ecs.World;
import ricochet.internal.util.Digest;

/** Opens this package to the game. */
final class Access implements ActorAccess {
  @Override
  public RunningLevel install(LevelHost<Level> host, Level recipe, World world) {
    return new RunningLevel(host, recipe, world);
  }

  @Override
  public void build(RunningLevel level, @Nullable RunningLevel carryFrom) {
    level.build(carryFrom);
  }

  @Override
  public void together(World world, Runnable placement) {
    RunningLevel.of(world).cast.placeTogether(placement);
  }

  @Override
  public List<Component> addedByBeginPlay(Actor actor) {
    return actor.debut == null ? List.of() : actor.debut.added;
  }

  @Override
  public void aroundBeginPlay(Actor actor, Consumer<Runnable> around) {
    Debut.of(actor).around = around;
  }

  @Override
  public void digest(MatchState state, Digest digest) {
    state.digest(digest);
  }
}
