package ricochet.collision.internal.broad;

import static ricochet.collision.internal.broad.FatBoxes.CELL_X;
import static ricochet.collision.internal.broad.FatBoxes.CELL_Y;
import static ricochet.collision.internal.broad.FatBoxes.MAX_X;
import static ricochet.collision.internal.broad.FatBoxes.MAX_Y;
import static ricochet.collision.internal.broad.FatBoxes.MIN_X;
import static ricochet.collision.internal.broad.FatBoxes.MIN_Y;
import static ricochet.collision.internal.broad.FatBoxes.NEXT;
import static ricochet.collision.internal.broad.FatBoxes.row;

import java.util.function.Predicate;
import ricochet.internal.util.Ints;

/**
 * Finds the fat boxes along a ray, or along the path of a box, roughly nearest first.
 *
 * <p>It crosses a grid in strips, along the axis (u) on which the ray moves faster, and looks at
 * the few cells of each strip (v) that can matter. A visit may shorten the range and so end it.
 */
public abstract class GridTraversal {
  /** Covers the rounding of a ray that only grazes a box, in pixels. */
  private static final double GRAZE = 1e-4;

  private final BroadPhase broadPhase;
  private final FatBoxes boxes;
  private final Ints waiting = new Ints();
  protected double originX;
  protected double originY;
  protected double directionX;
  protected double directionY;
  protected double range;

  /** The centre and half size of the moving box; a ray's has no size. */
  private double centreX;

  private double centreY;
  private double halfX;
  private double halfY;

  protected GridTraversal(BroadPhase broadPhase) {
    this.broadPhase = broadPhase;
    boxes = broadPhase.proxies.boxes;
  }

  /** Takes each proxy whose fat box lies on the line, once. */
  protected abstract void visit(int proxy);

  protected final void carry(double minX, double minY, double maxX, double maxY) {
    centreX = (minX + maxX) / 2;
    centreY = (minY + maxY) / 2;
    halfX = (maxX - minX) / 2 + GRAZE;
    halfY = (maxY - minY) / 2 + GRAZE;
  }

  protected final void walkGrids(Predicate<FilterData> wanted) {
    broadPhase.refit();
    for (int i = 0; i < broadPhase.occupied.size(); i++) {
      HashGrid grid = broadPhase.occupied.get(i);
      if (wanted.test(grid.filter)) {
        walk(grid);
      }
    }
  }

  private void walk(HashGrid grid) {
    boolean alongX = Math.abs(directionX) >= Math.abs(directionY);
    double u = alongX ? centreX : centreY;
    double v = alongX ? centreY : centreX;
    double du = alongX ? directionX : directionY;
    double dv = alongX ? directionY : directionX;
    double halfU = alongX ? halfX : halfY;
    double halfV = alongX ? halfY : halfX;
    int firstU = alongX ? grid.firstX : grid.firstY;
    int lastU = alongX ? grid.lastX : grid.lastY;
    int firstV = alongX ? grid.firstY : grid.firstX;
    int lastV = alongX ? grid.lastY : grid.lastX;
    int step = du > 0 ? 1 : -1;
    int strip =
        du > 0
            ? Math.max(firstU, grid.cell(u - halfU - grid.largest))
            : Math.min(lastU, grid.cell(u + halfU));
    double perU = 1 / du;
    long budget = grid.buckets.length;
    for (; strip >= firstU && strip <= lastU; strip += step) {
      double low = (strip * grid.cellSize - halfU - u) * perU;
      double high = ((strip + 1) * grid.cellSize + grid.largest + halfU - u) * perU;
      double enter = du > 0 ? low : high;
      double leave = du > 0 ? high : low;
      if (enter > range) {
        return;
      }
      double v0 = v + dv * (enter > 0 ? enter : 0);
      double v1 = v + dv * (leave < range ? leave : range);
      int from = Math.max(firstV, grid.cell((dv > 0 ? v0 : v1) - halfV - grid.largest));
      int to = Math.min(lastV, grid.cell((dv > 0 ? v1 : v0) + halfV));
      budget -= Math.max(1, (long) to - from + 1);
      if (budget < 0) {
        scanRest(grid, alongX, strip, step);
        return;
      }
      scanStrip(grid, alongX, strip, from, to);
    }
  }

  /**
   * Follows the lists of a strip's cells abreast, so that the processor has one end to guess and
   * not one for each. The cells are no more than the buckets, so no two of them share one.
   */
  private void scanStrip(HashGrid grid, boolean alongX, int strip, int from, int to) {
    int[] data = boxes.data;
    int axis = alongX ? CELL_X : CELL_Y;
    int[] queue = waiting.reserve(grid.count + 1);
    int size = 0;
    for (int cell = from; cell <= to; cell++) {
      int first = grid.buckets[grid.bucket(alongX ? strip : cell, alongX ? cell : strip)];
      queue[size] = first;
      size += Integer.signum(first);
    }
    int kept = 0;
    for (int i = 0; i < size; i++) {
      int p = queue[i];
      int next = data[row(p) + NEXT];
      queue[size] = next;
      size += Integer.signum(next);
      queue[kept] = p;
      kept += data[row(p) + axis] == strip ? onLine(p) : 0;
    }
    for (int i = 0; i < kept; i++) {
      offer(queue[i]);
    }
  }

  /** Past as many cells as there are buckets, it is quicker to look at every box that is left. */
  private void scanRest(HashGrid grid, boolean alongX, int strip, int step) {
    int[] data = boxes.data;
    int axis = alongX ? CELL_X : CELL_Y;
    for (int first : grid.buckets) {
      for (int p = first; p != 0; p = data[row(p) + NEXT]) {
        if (((long) data[row(p) + axis] - strip) * step >= 0 && onLine(p) == 1) {
          offer(p);
        }
      }
    }
  }

  private void offer(int proxy) {
    Slabs slabs = broadPhase.proxies.slabs;
    if (!slabs.areUsed()
        || !slabs.isClearOf(
            proxy,
            centreX - halfX,
            centreY - halfY,
            centreX + halfX,
            centreY + halfY,
            directionX * range,
            directionY * range)) {
      visit(proxy);
    }
  }

  /**
   * Returns 1 if a box lies on the line and 0 if not, with no branch to guess. It compares the
   * box's place with its extent, across the line and along it. All is doubled.
   */
  private int onLine(int proxy) {
    double minX = boxes.side(proxy, MIN_X);
    double minY = boxes.side(proxy, MIN_Y);
    double maxX = boxes.side(proxy, MAX_X);
    double maxY = boxes.side(proxy, MAX_Y);
    double x = minX + maxX - 2 * centreX;
    double y = minY + maxY - 2 * centreY;
    double width = maxX - minX + 2 * halfX;
    double height = maxY - minY + 2 * halfY;
    double across = width * Math.abs(directionY) + height * Math.abs(directionX);
    double along = width * Math.abs(directionX) + height * Math.abs(directionY);
    double ahead = x * directionX + y * directionY;
    return Branchless.isNotNegative(across - Math.abs(x * directionY - y * directionX))
        & Branchless.isNotNegative(ahead + along)
        & Branchless.isNotNegative(2 * range - (ahead - along));
  }
}
