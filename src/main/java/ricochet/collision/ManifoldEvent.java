package ricochet.collision;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entity;
import ricochet.geometry.Manifold;

/** A collision event that measures where the two meet: a {@link Hit} or {@link OverlapBegin}. */
public abstract class ManifoldEvent extends CollisionEvent {
  private final Supplier<Manifold> manifold;
  private final float time;
  private final @Nullable Tile tile;

  ManifoldEvent(
      Entity a,
      ColliderComponent colliderA,
      Entity b,
      ColliderComponent colliderB,
      Supplier<Manifold> manifold,
      double time,
      @Nullable Tile tile) {
    super(a, colliderA, b, colliderB);
    this.manifold = manifold;
    this.time = (float) time;
    this.tile = tile;
  }

  /**
   * Returns how they met. The normal points from a to b. Among many tiles it is worked out only
   * when it is first asked for, from the world as it was.
   */
  public Manifold manifold() {
    return manifold.get();
  }

  /** Returns how far through the step a swept pair met, from 0 to 1; 1 for any other pair. */
  public float time() {
    return time;
  }

  /** Returns the tile that was met if one side is a tile layer, or else null. */
  public @Nullable Tile tile() {
    return tile;
  }
}
