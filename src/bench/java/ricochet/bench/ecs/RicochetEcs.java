package ricochet.bench.ecs;

import java.util.Arrays;
import java.util.Map;
import ricochet.Game;
import ricochet.bench.Contender;
import ricochet.ecs.Component;
import ricochet.ecs.Entities;
import ricochet.ecs.Entity;
import ricochet.ecs.Query;
import ricochet.ecs.World;
import ricochet.spatial.Transform;

/** Ricochet's ECS: one system in a whole step of a {@link Game}, and two live queries. */
final class RicochetEcs implements Contender {
  static final class Speed extends Component {
    float x;
    float y;
  }

  static final class Shield extends Component {
    float strength = 1;
  }

  private final Game game = new Game();
  private final World world = game.world();
  private final Entities moving = world.entities(Query.of(Transform.class, Speed.class));
  private final Entities shielded = world.entities(Query.of(Speed.class, Shield.class));
  private final Entity[] slots = new Entity[EcsWork.ENTITIES];
  private int step;

  RicochetEcs(EcsWork work) {
    Arrays.setAll(slots, this::create);
    runOtherLoops();
    World.Update system =
        switch (work) {
          case ITERATE -> dt -> iterate();
          case CREATE -> dt -> replaceBatch();
          case TOGGLE -> dt -> passShields();
        };
    world.addSystem(system);
  }

  @Override
  public void step() {
    step++;
    game.step(1);
  }

  @Override
  public Map<String, Double> counts() {
    EcsWork.Census census = new EcsWork.Census();
    moving.each(
        Transform.class, Speed.class, (entity, at, speed) -> census.moving(at.x(), speed.x));
    shielded.each(Speed.class, (entity, speed) -> census.shielded(speed.x));
    return census.counts();
  }

  private Entity create(int slot) {
    Speed speed = new Speed();
    speed.x = EcsWork.speed(slot, step);
    speed.y = 1;
    return world.create().add(new Transform()).add(speed);
  }

  private void iterate() {
    moving.each(
        Transform.class,
        Speed.class,
        (entity, at, speed) -> at.moveBy(speed.x * EcsWork.DT, speed.y * EcsWork.DT));
  }

  /** A game has many loops, so the JIT must not find the timed lambda alone in {@code each}. */
  private void runOtherLoops() {
    double[] sum = {0};
    for (int round = 0; round < 5; round++) {
      moving.each(Transform.class, Speed.class, (entity, at, speed) -> sum[0] += at.x());
      moving.each(Transform.class, Speed.class, (entity, at, speed) -> sum[0] += speed.y);
      moving.each(Speed.class, Transform.class, (entity, speed, at) -> sum[0] += at.rotation());
      moving.each(Speed.class, Transform.class, (entity, speed, at) -> sum[0] += entity.id());
    }
  }

  private void replaceBatch() {
    int start = EcsWork.batchStart(step);
    for (int slot = start; slot < start + EcsWork.BATCH; slot++) {
      slots[slot].destroy();
      slots[slot] = create(slot);
    }
  }

  private void passShields() {
    int from = (step - 1) % EcsWork.BATCHES;
    int to = step % EcsWork.BATCHES;
    for (int i = 0; i < EcsWork.ENTITIES; i += EcsWork.BATCHES) {
      slots[from + i].remove(Shield.class);
      slots[to + i].add(new Shield());
    }
  }
}
