package ricochet.motion;

import org.jspecify.annotations.Nullable;
import ricochet.ecs.Component;
import ricochet.ecs.internal.EcsAccess;
import ricochet.internal.util.Check;
import ricochet.motion.internal.Body;
import ricochet.motion.internal.BodyWorld;

/**
 * Has the engine answer its entity's blocking contacts, with mass, bounce, friction and gravity,
 * and no rotation. It works on the entity's {@link ricochet.spatial.Velocity} and colliders.
 *
 * <p>Two bodies keep their momentum. Anything else that blocks a body is immovable, and lends it
 * the speed of its surface. Handlers hear each hit before it is answered, and may {@linkplain
 * ricochet.collision.Contact#veto veto} the answer.
 */
public final class ArcadeBody extends Component {
  // Within these, no sum or product in the solver overflows.
  private static final double LEAST_MASS = 1e-6f; // as a scene saves it
  private static final double MOST_MASS = 1e6;

  private double mass = 1;
  private double bounce;
  private double friction;
  private double gravity;

  private transient @Nullable Body body;

  /** Creates one of mass 1, with no bounce, friction or gravity. */
  public ArcadeBody() {}

  /** Returns its mass. */
  public float mass() {
    return (float) mass;
  }

  /** Sets its mass, in any unit: only the ratio of two masses counts. */
  public ArcadeBody mass(double mass) {
    EcsAccess.GET.checkThread(this);
    if (!(mass >= LEAST_MASS && mass <= MOST_MASS)) {
      throw new IllegalArgumentException(
          "The mass is "
              + mass
              + ", but must be from 0.000001 to 1,000,000. For a thing that nothing moves, leave out the"
              + " ArcadeBody.");
    }
    this.mass = mass;
    return changed();
  }

  /** Returns its bounce. */
  public float bounce() {
    return (float) bounce;
  }

  /**
   * Sets how much of the speed of impact comes back: 0 for none, 1 for all, more for a bumper. Two
   * bodies use the larger.
   */
  public ArcadeBody bounce(double bounce) {
    EcsAccess.GET.checkThread(this);
    this.bounce = Check.notNegative(bounce, "The bounce");
    return changed();
  }

  /** Returns its friction. */
  public float friction() {
    return (float) friction;
  }

  /**
   * Sets how it grips what it presses on: 0 for ice, and 1 to hold on a slope of 45 degrees. Two
   * bodies use the larger. To slow a thing that is seen from above, use its velocity's drag.
   */
  public ArcadeBody friction(double friction) {
    EcsAccess.GET.checkThread(this);
    this.friction = Check.notNegative(friction, "The friction");
    return changed();
  }

  /** Returns its gravity. */
  public float gravity() {
    return (float) gravity;
  }

  /** Sets its pull down the screen, in pixels a second squared. A negative one pulls up. */
  public ArcadeBody gravity(double gravity) {
    EcsAccess.GET.checkThread(this);
    this.gravity = Check.finite(gravity, "The gravity");
    return changed();
  }

  /**
   * Says whether it has come to rest, with all the bodies that it touches. It then costs almost
   * nothing and raises no hits, until something disturbs it.
   */
  public boolean isResting() {
    return body != null && body.isAsleep();
  }

  @Override
  public void onAttach() {
    body = BodyWorld.of(entity().world(), ArcadeBody.class, CharacterMover.class).add(entity());
    changed();
  }

  @Override
  public void onDetach() {
    if (body != null) {
      body.remove();
      body = null;
    }
  }

  private ArcadeBody changed() {
    if (body != null) {
      body.configure(mass, bounce, friction, gravity);
    }
    return this;
  }
}
