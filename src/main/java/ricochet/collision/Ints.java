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

  int pop() {
    return items[--size];
  }

  void clear() {
    size = 0;
  }
}
