package ricochet.collision;

import static ricochet.collision.FatBoxes.MAX_X;
import static ricochet.collision.FatBoxes.MAX_Y;
import static ricochet.collision.FatBoxes.MIN_X;
import static ricochet.collision.FatBoxes.MIN_Y;
import static ricochet.collision.FatBoxes.NEXT;
import static ricochet.collision.FatBoxes.row;

import java.util.List;
import ricochet.internal.util.Ints;

/**
 * Brings into the processor's cache the rows that a large world's pass is about to need. It changes
 * nothing, and what it misses only costs time.
 *
 * <p>A list is read one link after another, and outside the cache each link waits for memory. Here
 * the lists of a whole batch are read abreast, so that their waits overlap.
 */
final class ReadAhead {
  /** The proxies whose neighbours are read at once. */
  static final int BATCH = 64;

  /**
   * With fewer proxies than this on the move, or in a grid, their rows stay in the cache anyway.
   */
  private static final int LARGE = 30_000;

  /** How many links of each list are read. */
  private static final int DEPTH = 5;

  /** The most cells read for one proxy in one grid. */
  private static final int MOST_CELLS = 16;

  private final Proxies proxies;
  private final Pairs pairs;
  private final Ints links = new Ints();
  private final int[] others = new int[BATCH];

  /** The sum of what was read, without which the compiler would drop the reads. */
  long sum;

  ReadAhead(Proxies proxies, Pairs pairs) {
    this.proxies = proxies;
    this.pairs = pairs;
  }

  /** Reads every position in order, if so many pairs are awake that most will be needed. */
  void positions() {
    if (proxies.changed.size >= LARGE && pairs.awake.size * 4 > proxies.end) {
      long read = 0;
      for (int proxy = 1; proxy < proxies.end; proxy += 2) { // two rows to a cache line
        read += Double.doubleToRawLongBits(proxies.x(proxy));
      }
      sum += read;
    }
  }

  /** Reads the boxes near, and the pairs of, the batch of proxies that starts at {@code from}. */
  void neighbours(Ints list, int from) {
    if (proxies.changed.size < LARGE || !proxies.is(list.items[from], Proxies.LIVE)) {
      return;
    }
    int to = Math.min(from + BATCH, list.size);
    // What was made together is mostly on one channel, so the first stands for the batch.
    List<Layer> partners = proxies.profile[list.items[from]].layer.partners;
    for (int p = 0; p < partners.size(); p++) {
      List<Grid> grids = partners.get(p).occupied;
      for (int g = 0; g < grids.size(); g++) {
        if (grids.get(g).count >= LARGE) {
          readBoxes(list.items, from, to, grids.get(g));
        }
      }
    }
    readPairs(list.items, from, to);
  }

  private void readBoxes(int[] batch, int from, int to, Grid grid) {
    links.clear();
    for (int i = from; i < to; i++) {
      addBuckets(batch[i], grid);
    }
    for (int i = 0; i < links.size; i++) {
      links.items[i] = grid.buckets[links.items[i]];
    }
    int[] data = proxies.boxes.data;
    for (int depth = 0; depth < DEPTH; depth++) {
      links.dropZeros();
      for (int i = 0; i < links.size; i++) {
        links.items[i] = data[row(links.items[i]) + NEXT];
      }
    }
  }

  private void addBuckets(int proxy, Grid grid) {
    FatBoxes boxes = proxies.boxes;
    int x = grid.cell(boxes.side(proxy, MIN_X) - grid.largest);
    int y = grid.cell(boxes.side(proxy, MIN_Y) - grid.largest);
    double width = grid.cell(boxes.side(proxy, MAX_X)) + 1.0 - x;
    double height = grid.cell(boxes.side(proxy, MAX_Y)) + 1.0 - y;
    if (width * height <= MOST_CELLS) {
      for (int down = 0; down < (int) height; down++) {
        for (int across = 0; across < (int) width; across++) {
          links.add(grid.bucket(x + across, y + down));
        }
      }
    }
  }

  private void readPairs(int[] batch, int from, int to) {
    long read = 0;
    links.clear();
    for (int i = from; i < to; i++) {
      links.add(pairs.firstEnd(batch[i]));
      read += proxies.order[batch[i]];
    }
    for (int depth = 0; depth < DEPTH; depth++) {
      links.dropZeros();
      for (int i = 0; i < links.size; i++) {
        int at = links.items[i];
        others[i] = pairs.proxyAt[at ^ 1];
        links.items[i] = pairs.next[at];
        read += pairs.state[at / 2];
      }
      for (int i = 0; i < links.size; i++) {
        int other = others[i];
        read += proxies.flags[other] + proxies.order[other] + proxies.boxes.data[row(other)];
      }
    }
    sum += read;
  }
}
