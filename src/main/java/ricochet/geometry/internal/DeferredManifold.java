package ricochet.geometry.internal;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ricochet.geometry.Manifold;
import ricochet.geometry.Vec2;

/**
 * The manifold of a contact among many pieces, measured when it is first read. It keeps both shapes
 * as they were, tiles included, so the answer is the same whenever that is.
 */
public final class DeferredManifold implements Supplier<Manifold> {
  private final Placed a;
  private final Placed b;
  private TileHistory.@Nullable Moment tiles;
  private @Nullable Manifold manifold;

  /** Takes two shapes that {@link NarrowPhase#locate} has found in contact. */
  public DeferredManifold(Placed a, Placed b) {
    this.a = a.copy();
    this.b = b.copy();
    TileGrid grid = a.grid != null ? a.grid : b.grid;
    tiles = grid == null ? null : grid.history.now();
  }

  @Override
  public synchronized Manifold get() {
    if (manifold == null) {
      if (tiles != null) {
        (a.grid != null ? a : b).grid = tiles.grid();
      }
      ContactResult touch = new ContactResult();
      new NarrowPhase().touch(a, b, touch);
      manifold = Manifold.of(Vec2.of(touch.nx, touch.ny), touch.depth, Vec2.of(touch.px, touch.py));
      tiles = null;
      a.grid = b.grid = null;
    }
    return manifold;
  }
}
