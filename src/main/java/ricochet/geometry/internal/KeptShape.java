package ricochet.geometry.internal;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A shape as it once lay around a point, tiles included. It serves wherever that point goes. */
public final class KeptShape {
  /** The rounding, in pixels, of an offset that was added to a position and taken off again. */
  private static final double ROUNDING = 1e-7;

  private final Placed shape;
  private final TileHistory.@Nullable Moment tiles;

  public KeptShape(Placed placed, double x, double y) {
    shape = placed.copy();
    shape.moveTo(placed.x - x, placed.y - y);
    tiles = placed.grid == null ? null : placed.grid.history.now();
  }

  /** Says whether a shape lies around (x, y) as this one did around its point. */
  public boolean matches(Placed other, double x, double y) {
    return shape.kind == other.kind
        && Objects.equals(shape.outline, other.outline)
        && Objects.equals(tiles, other.grid == null ? null : other.grid.history.now())
        && shape.cos == other.cos
        && shape.sin == other.sin
        && shape.sizeX == other.sizeX
        && shape.sizeY == other.sizeY
        && shape.radius == other.radius
        && shape.oneWay == other.oneWay
        && Math.abs(other.x - x - shape.x) + Math.abs(other.y - y - shape.y) < ROUNDING;
  }

  /** Returns it around (x, y). Tiles that have changed since are copied, which takes time. */
  public Placed at(double x, double y) {
    Placed placed = shape.copy();
    placed.moveTo(x + shape.x, y + shape.y);
    if (tiles != null) {
      placed.grid = tiles.grid();
    }
    return placed;
  }
}
