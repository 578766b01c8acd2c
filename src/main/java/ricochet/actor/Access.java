package ricochet.actor;

import org.jspecify.annotations.Nullable;
import ricochet.actor.internal.ActorAccess;
import ricochet.actor.internal.Director;
import ricochet.ecs.World;
import ricochet.internal.util.Digest;
import ricochet.actor.internal.Director;
/** Opens this package to the game. */
final class Access implements ActorAccess {
  @Override
  public RunningLevel install(Director director, Level recipe, World world) {
    return new RunningLevel(director, recipe, world);
  }

  @Override
  public void build(RunningLevel level, @Nullable RunningLevel carryFrom) {
    level.build(carryFrom);
  }

  @Override
  public void placeTogether(RunningLevel level, Runnable placement) {
    level.cast.placeTogether(placement);
  }

  @Override
  public void digest(MatchState state, Digest digest) {
    state.digest(digest);
  }
}
