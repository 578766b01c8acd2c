package ricochet.collision.internal.pass;

import java.util.Arrays;
import ricochet.internal.util.Ints;

/** Sorts ints by two keys each, stably and without allocating once it has grown. */
public final class KeySorter {
  private static final int WIDTH = 3; // first key, second key, item

  private long[] rows = new long[16 * WIDTH];
  private long[] spare = new long[0];
  private int size;

  public void add(int item, long firstKey, long secondKey) {
    if (size == rows.length) {
      rows = Arrays.copyOf(rows, size * 2);
    }
    rows[size] = firstKey;
    rows[size + 1] = secondKey;
    rows[size + 2] = item;
    size += WIDTH;
  }

  /** Replaces the contents of {@code out} with the items added, in order, and forgets them. */
  public void drainTo(Ints out) {
    if (spare.length < size) {
      spare = new long[rows.length];
    }
    for (int run = WIDTH; run < size; run *= 2) {
      for (int start = 0; start < size; start += 2 * run) {
        merge(start, Math.min(start + run, size), Math.min(start + 2 * run, size));
      }
      long[] sorted = spare;
      spare = rows;
      rows = sorted;
    }
    out.clear();
    for (int i = 0; i < size; i += WIDTH) {
      out.add((int) rows[i + 2]);
    }
    size = 0;
  }

  private void merge(int start, int middle, int end) {
    long[] from = rows;
    long[] to = spare;
    int left = start;
    int right = middle;
    int at = start;
    for (; left < middle && right < end; at += WIDTH) {
      boolean rightFirst =
          from[right] < from[left]
              || (from[right] == from[left] && from[right + 1] < from[left + 1]);
      int taken = rightFirst ? right : left;
      to[at] = from[taken];
      to[at + 1] = from[taken + 1];
      to[at + 2] = from[taken + 2];
      right += rightFirst ? WIDTH : 0;
      left += rightFirst ? 0 : WIDTH;
    }
    for (int rest = left < middle ? left : right; at < end; at++) {
      to[at] = from[rest++];
    }
  }
}
