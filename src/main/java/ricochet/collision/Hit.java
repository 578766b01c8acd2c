package ricochet.collision;

import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entity;
import ricochet.geometry.Manifold;

/** A blocking pair intersects. It comes in every step until a handler parts them. */
public final class Hit extends ManifoldEvent {
  // Transient, so that a hit which a game keeps in a field hashes as it always has.
  private final transient DoubleSupplier impactSpeed;
  private transient boolean vetoed;

  Hit(
      Entity a,
      ColliderComponent colliderA,
      Entity b,
      ColliderComponent colliderB,
      Supplier<Manifold> how,
      double time,
      @Nullable Tile tile,
      DoubleSupplier impactSpeed) {
    super(a, colliderA, b, colliderB, how, time, tile);
    this.impactSpeed = impactSpeed;
  }

  /**
   * Returns how fast the two were closing along the normal, in pixels a second, before any answer;
   * 0 if they were parting.
   */
  public float impactSpeed() {
    return (float) impactSpeed.getAsDouble();
  }

  /**
   * Tells the engine not to answer this hit for an arcade body, which then goes on through. Other
   * handlers still hear it. It does not free a character mover, which has already been stopped.
   */
  public void veto() {
    vetoed = true;
  }

  /** Says whether a handler has called {@link #veto}. */
  public boolean isVetoed() {
    return vetoed;
  }
}
