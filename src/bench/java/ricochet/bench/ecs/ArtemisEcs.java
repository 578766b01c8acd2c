package ricochet.bench.ecs;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.utils.IntBag;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import ricochet.bench.Contender;

/** artemis-odb with int ids, mappers and an archetype, and two live subscriptions. */
public final class ArtemisEcs implements Contender {
  /** Pixels a second. Public, like the other components, because artemis-odb constructs it. */
  public static final class Speed extends Component {
    float x;
    float y;
  }

  /** What is added and removed. */
  public static final class Shield extends Component {
    float strength = 1;
  }

  private final World world = new World();
  private final ComponentMapper<PeerTransform> transforms = world.getMapper(PeerTransform.class);
  private final ComponentMapper<Speed> speeds = world.getMapper(Speed.class);
  private final ComponentMapper<Shield> shields = world.getMapper(Shield.class);
  private final Archetype mover =
      new ArchetypeBuilder().add(PeerTransform.class).add(Speed.class).build(world);
  private final EntitySubscription moving = subscribe(PeerTransform.class, Speed.class);
  private final EntitySubscription shielded = subscribe(Speed.class, Shield.class);
  private final int[] slots = new int[EcsWork.ENTITIES];
  private final EcsWork work;
  private int step;

  ArtemisEcs(EcsWork work) {
    this.work = work;
    Arrays.setAll(slots, this::create);
    world.process();
  }

  @Override
  public void step() {
    step++;
    switch (work) {
      case ITERATE -> iterate();
      case CREATE -> replaceBatch();
      case TOGGLE -> passShields();
    }
    world.process();
  }

  @Override
  public Map<String, Double> counts() {
    EcsWork.Census census = new EcsWork.Census();
    IntBag ids = moving.getEntities();
    for (int i = 0; i < ids.size(); i++) {
      census.moving(transforms.get(ids.get(i)).x, speeds.get(ids.get(i)).x);
    }
    ids = shielded.getEntities();
    for (int i = 0; i < ids.size(); i++) {
      census.shielded(speeds.get(ids.get(i)).x);
    }
    return census.counts();
  }

  private EntitySubscription subscribe(Class<? extends Component> a, Class<? extends Component> b) {
    return world.getAspectSubscriptionManager().get(Aspect.all(List.of(a, b)));
  }

  private int create(int slot) {
    int id = world.create(mover);
    Speed speed = speeds.get(id);
    speed.x = EcsWork.speed(slot, step);
    speed.y = 1;
    return id;
  }

  /** The loop of an {@code IteratingSystem}, without its virtual call. */
  private void iterate() {
    IntBag entities = moving.getEntities();
    int[] ids = entities.getData();
    for (int i = 0, size = entities.size(); i < size; i++) {
      PeerTransform at = transforms.get(ids[i]);
      Speed speed = speeds.get(ids[i]);
      at.moveBy(speed.x * EcsWork.DT, speed.y * EcsWork.DT);
    }
  }

  private void replaceBatch() {
    int start = EcsWork.batchStart(step);
    for (int slot = start; slot < start + EcsWork.BATCH; slot++) {
      world.delete(slots[slot]);
      slots[slot] = create(slot);
    }
  }

  private void passShields() {
    int from = (step - 1) % EcsWork.BATCHES;
    int to = step % EcsWork.BATCHES;
    for (int i = 0; i < EcsWork.ENTITIES; i += EcsWork.BATCHES) {
      shields.remove(slots[from + i]);
      shields.create(slots[to + i]);
    }
  }
}
