package ricochet.internal.util;

import java.util.Arrays;

/** A growable list of ints. Hot loops read its fields directly. */
public final class Ints {
  public int[] items = new int[16];
  public int size;

  /** Appends an item. */
  public void add(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, size + size / 2);
    }
    items[size++] = item;
  }

  /** Returns the array with room for so many items, forgetting those that it has. */
  public int[] reserve(int capacity) {
    if (items.length < capacity) {
      items = new int[capacity + capacity / 4];
    }
    return items;
  }

  /** Removes every 0 from a list with nothing negative in it. */
  public void dropZeros() {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      int item = items[i];
      items[kept] = item;
      kept += Integer.signum(item);
    }
    size = kept;
  }

  /** Removes the last item and returns it. */
  public int pop() {
    return items[--size];
  }

  /** Empties it, keeping its room. */
  public void clear() {
    size = 0;
  }
}
