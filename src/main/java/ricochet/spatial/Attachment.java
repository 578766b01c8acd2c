package ricochet.spatial;

import ricochet.ecs.Component;
import ricochet.ecs.internal.EcsAccess;
import ricochet.geometry.Vec2;

/**
 * A component that sits at an offset from its entity's transform and can be switched off: a
 * collider or a drawable. An entity may have any number of them.
 *
 * @param <S> the subclass, so that calls chain
 */
public abstract class Attachment<S extends Attachment<S>> extends Component {
  private Vec2 offset = Vec2.ZERO;
  private boolean enabled = true;

  /** Creates one that is enabled and has no offset. */
  protected Attachment() {}

  /** Returns its offset. */
  public final Vec2 offset() {
    return offset;
  }

  /** Sets its offset in the entity's own coordinates, so it scales, mirrors and turns with it. */
  public final S offset(double x, double y) {
    EcsAccess.GET.checkThread(this);
    offset = Vec2.of(x, y);
    onChanged();
    return self();
  }

  /** Says whether it is switched on. */
  public final boolean isEnabled() {
    return enabled;
  }

  /** Switches it on or off. */
  public final S setEnabled(boolean enabled) {
    if (enabled != this.enabled) {
      EcsAccess.GET.checkThread(this);
      this.enabled = enabled;
      onChanged();
    }
    return self();
  }

  /** Called after its offset or enabled flag has changed. */
  protected void onChanged() {}

  /** Returns this, typed as the subclass. */
  @SuppressWarnings("unchecked") // S is the subclass by the contract of this class.
  protected final S self() {
    return (S) this;
  }

  @Override
  protected final boolean allowsSeveral() {
    return true;
  }
}
