package ricochet.collision;

import java.util.Arrays;

/** A growable list of ints. Hot loops read its fields directly. */
final class Ints {
  int[] items = new int[16];
  int size;

  void add(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, size + size / 2);
    }
    items[size++] = item;
  }

  /** Returns the array with room for so many items, forgetting those that it has. */
  int[] reserve(int capacity) {
    if (items.length < capacity) {
      items = new int[capacity + capacity / 4];
    }
    return items;
  }

  /** Removes every 0 from a list with nothing negative in it. */
  void dropZeros() {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      int item = items[i];
      items[kept] = item;
      kept += Integer.signum(item);
    }
    size = kept;
  }

  int pop() {
    return items[--size];
  }

  void clear() {
    size = 0;
  }
}
