package ricochet.ecs;

import java.util.ArrayList;
import java.util.List;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.Engine;

/** A bare world at 60 steps a second, and a log for the order in which things happen. */
public abstract class WorldFixture {
  protected final Engine engine = new Engine(1, 60);
  protected final World world = EcsAccess.GET.newWorld(engine);
  protected final List<String> log = new ArrayList<>();

  protected final void step() {
    EcsAccess.GET.step(world);
  }

  protected final void step(int count) {
    for (int i = 0; i < count; i++) {
      step();
    }
  }

  protected final void close() {
    EcsAccess.GET.close(world);
  }

  /** Runs {@code action} inside the next step, where the actors tick, and then ends that step. */
  protected final void stepWith(Runnable action) {
    EntitySystem once = world.addSystem(dt -> action.run()).setPriority(Integer.MAX_VALUE);
    try {
      step();
    } finally {
      world.removeSystem(once);
    }
  }
}
