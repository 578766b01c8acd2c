package ricochet.effects;

import org.jspecify.annotations.Nullable;
import ricochet.ecs.internal.EcsAccess;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Check;
import ricochet.render.internal.particles.ParticleField;
import ricochet.spatial.Attachment;
import ricochet.spatial.Transform;
import ricochet.spatial.internal.Pose;
import ricochet.spatial.internal.SpatialAccess;

/**
 * Starts {@link Particles} steadily along its entity's path, while it is enabled and that is
 * active. The recipe's direction and area turn and mirror with the entity, and the area scales with
 * it. Particles that have started stay behind, and outlive the entity.
 */
public final class ParticleStream extends Attachment<ParticleStream> {
  private Particles particles = new Particles();
  private double rate = 30;

  private transient @Nullable Runnable flow;

  /** The part of a particle that is left over from earlier steps. */
  private transient double owed;

  /** Creates one of the default recipe, at 30 a second. {@link Particles#stream} is shorter. */
  public ParticleStream() {}

  /** Returns its recipe. */
  public Particles particles() {
    return particles;
  }

  /** Replaces its recipe, for the particles still to come. */
  public ParticleStream particles(Particles particles) {
    EcsAccess.GET.checkThread(this);
    this.particles = Check.given(particles, "The particles' recipe");
    return this;
  }

  /** Returns how many it starts in a second. */
  public float rate() {
    return (float) rate;
  }

  /** Sets how many it starts in a second. */
  public ParticleStream rate(double perSecond) {
    EcsAccess.GET.checkThread(this);
    rate = Math.min(Check.notNegative(perSecond, "The stream's rate"), Float.MAX_VALUE);
    return this;
  }

  @Override
  public void onAttach() {
    ParticleField field = ParticleField.of(entity().world());
    owed = field.chance(); // So that streams which start together do not keep step.
    flow = () -> emit(field);
    field.streams.add(flow);
  }

  @Override
  public void onDetach() {
    ParticleField.of(entity().world()).streams.remove(flow);
  }

  private void emit(ParticleField field) {
    if (isEnabled() && entity().isActive()) {
      owed += rate * field.dt;
      int count = (int) owed;
      owed %= 1;
      if (count > 0) {
        field.stream(particles.recipe, pose(0), pose(1), count);
      }
    }
  }

  /** Returns where it is, a share of the way through this step. A teleport has no way. */
  private Pose pose(double share) {
    Pose pose = new Pose();
    Transform transform = entity().get(Transform.class);
    if (transform != null) {
      SpatialAccess.GET.readDrawn(transform, share, pose);
    }
    Vec2 shift =
        Vec2.of(offset().exactX() * pose.scaleX, offset().exactY() * pose.scaleY)
            .rotated(pose.rotation);
    pose.x += shift.exactX();
    pose.y += shift.exactY();
    return pose;
  }
}
