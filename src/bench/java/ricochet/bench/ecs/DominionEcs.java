package ricochet.bench.ecs;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import java.util.Arrays;
import java.util.Map;
import ricochet.bench.Contender;

/** Dominion with prepared compositions and modifiers, iterating components without entities. */
final class DominionEcs implements Contender {
  static final class Speed {
    float x;
    float y;
  }

  static final class Shield {
    float strength = 1;
  }

  private final Dominion world = Dominion.create();
  private final Composition.Of2<PeerTransform, Speed> mover =
      world.composition().of(PeerTransform.class, Speed.class);
  private final Composition.ByAdding1AndRemoving<Shield> addShield =
      world.composition().byAdding1AndRemoving(Shield.class);
  private final Composition.ByRemoving removeShield = world.composition().byRemoving(Shield.class);
  private final Entity[] slots = new Entity[EcsWork.ENTITIES];
  private final EcsWork work;
  private int step;

  DominionEcs(EcsWork work) {
    this.work = work;
    Arrays.setAll(slots, this::create);
  }

  @Override
  public void step() {
    step++;
    switch (work) {
      case ITERATE -> iterate();
      case CREATE -> replaceBatch();
      case TOGGLE -> passShields();
    }
  }

  @Override
  public Map<String, Double> counts() {
    EcsWork.Census census = new EcsWork.Census();
    for (var found : world.findCompositionsWith(PeerTransform.class, Speed.class)) {
      census.moving(found.comp1().x, found.comp2().x);
    }
    for (var found : world.findCompositionsWith(Speed.class, Shield.class)) {
      census.shielded(found.comp1().x);
    }
    return census.counts();
  }

  private Entity create(int slot) {
    Speed speed = new Speed();
    speed.x = EcsWork.speed(slot, step);
    speed.y = 1;
    return world.createPreparedEntity(mover.withValue(new PeerTransform(), speed));
  }

  private void iterate() {
    for (var found : world.findCompositionsWith(PeerTransform.class, Speed.class)) {
      PeerTransform at = found.comp1();
      Speed speed = found.comp2();
      at.moveBy(speed.x * EcsWork.DT, speed.y * EcsWork.DT);
    }
  }

  private void replaceBatch() {
    int start = EcsWork.batchStart(step);
    for (int slot = start; slot < start + EcsWork.BATCH; slot++) {
      world.deleteEntity(slots[slot]);
      slots[slot] = create(slot);
    }
  }

  private void passShields() {
    int from = (step - 1) % EcsWork.BATCHES;
    int to = step % EcsWork.BATCHES;
    for (int i = 0; i < EcsWork.ENTITIES; i += EcsWork.BATCHES) {
      if (step > 1) {
        world.modifyEntity(removeShield.withValue(slots[from + i]));
      }
      world.modifyEntity(addShield.withValue(slots[to + i], new Shield()));
    }
  }
}
