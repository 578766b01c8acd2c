package ricochet.collision.internal.broad;

import static ricochet.collision.internal.broad.FatBoxes.CELL_X;
import static ricochet.collision.internal.broad.FatBoxes.CELL_Y;
import static ricochet.collision.internal.broad.FatBoxes.MIN_X;
import static ricochet.collision.internal.broad.FatBoxes.MIN_Y;
import static ricochet.collision.internal.broad.FatBoxes.NEXT;
import static ricochet.collision.internal.broad.FatBoxes.PREVIOUS;
import static ricochet.collision.internal.broad.FatBoxes.row;

import ricochet.internal.util.Ints;

/**
 * The fat boxes of one filter and size class, over the whole unbounded plane.
 *
 * <p>A box is no larger than a cell and is filed once, under the cell of its top-left corner; a
 * search looks {@link #largest} further up and left to make up for that. Cells share a table of
 * buckets whose size follows the number of boxes, with a row's cells side by side.
 */
final class HashGrid {
  private static final int FEWEST_BUCKETS = 4;

  final FilterData filter;
  final int level;
  final boolean ofMovers;
  final double cellSize;
  private final double cellsPerPixel;
  private final FatBoxes boxes;
  int[] buckets = new int[FEWEST_BUCKETS];
  private int rowStride = 3;
  int count;

  /** The longest side, and the cells used, since it was last empty. */
  double largest;

  int firstX;
  int firstY;
  int lastX;
  int lastY;

  HashGrid(FilterData filter, int level, boolean ofMovers, FatBoxes boxes) {
    this.filter = filter;
    this.level = level;
    this.ofMovers = ofMovers;
    this.boxes = boxes;
    cellSize = Math.scalb(1.0, level);
    cellsPerPixel = 1 / cellSize;
  }

  int cell(double coordinate) {
    return (int) Math.floor(coordinate * cellsPerPixel);
  }

  int bucket(int cellX, int cellY) {
    return (cellX + cellY * rowStride) & (buckets.length - 1);
  }

  void add(int proxy) {
    int x = cell(boxes.side(proxy, MIN_X));
    int y = cell(boxes.side(proxy, MIN_Y));
    if (count++ == 0) {
      largest = 0;
      firstX = lastX = x;
      firstY = lastY = y;
    }
    largest = Math.max(largest, boxes.size(proxy));
    firstX = Math.min(firstX, x);
    firstY = Math.min(firstY, y);
    lastX = Math.max(lastX, x);
    lastY = Math.max(lastY, y);
    boxes.data[row(proxy) + CELL_X] = x;
    boxes.data[row(proxy) + CELL_Y] = y;
    link(proxy);
    if (count * 2 > buckets.length) {
      rehash(buckets.length * 2);
    }
  }

  void remove(int proxy) {
    int[] data = boxes.data;
    int at = row(proxy);
    int next = data[at + NEXT];
    int previous = data[at + PREVIOUS];
    data[row(next) + PREVIOUS] = previous; // Proxy 0 is nobody, and takes the stray write.
    if (previous == 0) {
      buckets[bucket(data[at + CELL_X], data[at + CELL_Y])] = next;
    } else {
      data[row(previous) + NEXT] = next;
    }
    if (--count * 16 < buckets.length && buckets.length > FEWEST_BUCKETS) {
      rehash(buckets.length / 2);
    }
  }

  /** Appends the proxies whose fat boxes meet this box. */
  @SuppressWarnings("ShortCircuitBoolean") // One branch predicts better than three.
  void search(double left, double top, double right, double bottom, Ints out) {
    // What lies beyond the floats is filed at the last of them.
    double minX = left < Float.MAX_VALUE ? left : Float.MAX_VALUE;
    double minY = top < Float.MAX_VALUE ? top : Float.MAX_VALUE;
    double maxX = right > -Float.MAX_VALUE ? right : -Float.MAX_VALUE;
    double maxY = bottom > -Float.MAX_VALUE ? bottom : -Float.MAX_VALUE;
    int x0 = Math.max(firstX, cell(minX - largest));
    int y0 = Math.max(firstY, cell(minY - largest));
    int x1 = Math.min(lastX, cell(maxX));
    int y1 = Math.min(lastY, cell(maxY));
    if (x0 > x1 || y0 > y1) {
      return;
    }
    int[] data = boxes.data;
    if ((x1 - x0 + 1L) * (y1 - y0 + 1L) > buckets.length) {
      for (int first : buckets) {
        for (int proxy = first; proxy != 0; proxy = data[row(proxy) + NEXT]) {
          if (boxes.meets(proxy, minX, minY, maxX, maxY)) {
            out.add(proxy);
          }
        }
      }
      return;
    }
    for (int y = y0; y <= y1; y++) {
      for (int x = x0; x <= x1; x++) {
        for (int proxy = buckets[bucket(x, y)]; proxy != 0; proxy = data[row(proxy) + NEXT]) {
          // Two cells of one search can share a bucket, so the row tells whose box it is.
          if (boxes.meets(proxy, minX, minY, maxX, maxY)
              & data[row(proxy) + CELL_Y] == y
              & data[row(proxy) + CELL_X] == x) {
            out.add(proxy);
          }
        }
      }
    }
  }

  private void link(int proxy) {
    int[] data = boxes.data;
    int at = row(proxy);
    int bucket = bucket(data[at + CELL_X], data[at + CELL_Y]);
    int next = buckets[bucket];
    data[at + NEXT] = next;
    data[at + PREVIOUS] = 0;
    data[row(next) + PREVIOUS] = proxy;
    buckets[bucket] = proxy;
  }

  private void rehash(int size) {
    int[] old = buckets;
    buckets = new int[size];
    // An odd stride lets a level that is one column tall use every bucket, as one row does.
    rowStride = (int) (Math.sqrt(size) * 1.13) | 1;
    for (int first : old) {
      for (int proxy = first; proxy != 0; ) {
        int next = boxes.data[row(proxy) + NEXT];
        link(proxy);
        proxy = next;
      }
    }
  }
}
