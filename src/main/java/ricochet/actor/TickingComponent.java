package ricochet.actor;

import ricochet.ecs.Component;
import ricochet.ecs.World;
import ricochet.spatial.Transform;

/**
 * A component with behaviour, for any actor or plain entity. It ticks right after its actor, in the
 * order attached, from the step after it joins the world.
 */
public abstract class TickingComponent extends Component implements Participant {
  transient int tickRow;

  /** Creates one that is on no entity. */
  protected TickingComponent() {}

  /** Called once a step, with the step's length in seconds. */
  public abstract void tick(float dt);

  @Override
  public final World world() {
    return entity().world();
  }

  /** Returns its entity's transform; fails if that has none. */
  public final Transform transform() {
    return entity().require(Transform.class);
  }
}
