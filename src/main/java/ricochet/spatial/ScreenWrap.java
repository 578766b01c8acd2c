package ricochet.spatial;

import org.jspecify.annotations.Nullable;
import ricochet.ecs.Component;
import ricochet.ecs.internal.EcsAccess;
import ricochet.internal.util.Check;

/**
 * Makes an entity that leaves the level's bounds come back on the opposite side. A child wraps when
 * and as its parent does.
 */
public final class ScreenWrap extends Component {
  double margin;
  private boolean seamless;
  private boolean waitsForShape;

  /** Set while it is in a world. */
  transient @Nullable Wrapping wrapping;

  /** Wraps as soon as the entity's position is outside. */
  public ScreenWrap() {}

  /** Wraps once it is {@code margin} pixels outside. Its radius lets it slide out of sight. */
  public ScreenWrap(double margin) {
    this.margin = Check.notNegative(margin, "The wrap margin");
  }

  /** Returns the margin, in pixels. */
  public float margin() {
    return (float) margin;
  }

  /** Says whether it is drawn and collides across the edge. */
  public boolean isSeamless() {
    return seamless;
  }

  /**
   * Makes the part that is over one edge show at the opposite one, where it also collides and is
   * found by queries. The margin and {@link #setWaitsForShape} then have no effect.
   */
  public ScreenWrap setSeamless(boolean seamless) {
    EcsAccess.GET.checkThread(this);
    if (seamless != this.seamless) {
      this.seamless = seamless;
      if (wrapping != null) {
        wrapping.seamsChanged(entity());
      }
    }
    return this;
  }

  /** Says whether it waits until its whole shape has left. */
  public boolean waitsForShape() {
    return waitsForShape;
  }

  /**
   * Makes it wait until all its colliders, and its children's, are outside by the margin, and come
   * back from wholly outside. Drawables do not count: looks never change a game.
   */
  public ScreenWrap setWaitsForShape(boolean waits) {
    EcsAccess.GET.checkThread(this);
    waitsForShape = waits;
    return this;
  }
}
