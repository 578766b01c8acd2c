package ricochet.collision.internal.broad;

import java.util.Arrays;

/**
 * Each proxy's fat box and its place in a grid, 32 bytes a proxy, so that a search reads one cache
 * line for each. The sides are floats, rounded outwards and stored as their bits.
 */
public final class FatBoxes {
  public static final int MIN_X = 0;
  public static final int MIN_Y = 1;
  public static final int MAX_X = 2;
  public static final int MAX_Y = 3;
  static final int CELL_X = 4;
  static final int CELL_Y = 5;
  static final int NEXT = 6; // in its bucket; 0 ends the list
  static final int PREVIOUS = 7;

  int[] data = {};

  /**
   * Returns where a proxy's fields start. A large array begins on a cache line with a header of 16
   * bytes, so without 16 more every other row would straddle two lines.
   */
  static int row(int proxy) {
    return proxy * 8 + 4;
  }

  void grow(int capacity) {
    data = Arrays.copyOf(data, row(capacity));
  }

  float side(int proxy, int side) {
    return Float.intBitsToFloat(data[row(proxy) + side]);
  }

  void set(int proxy, double minX, double minY, double maxX, double maxY) {
    int at = row(proxy);
    data[at + MIN_X] = Float.floatToRawIntBits(below(minX));
    data[at + MIN_Y] = Float.floatToRawIntBits(below(minY));
    data[at + MAX_X] = Float.floatToRawIntBits(-below(-maxX));
    data[at + MAX_Y] = Float.floatToRawIntBits(-below(-maxY));
  }

  /** Returns the longer side. */
  double size(int proxy) {
    return Math.max(
        (double) side(proxy, MAX_X) - side(proxy, MIN_X),
        (double) side(proxy, MAX_Y) - side(proxy, MIN_Y));
  }

  @SuppressWarnings("ShortCircuitBoolean") // One branch predicts better than four.
  boolean meets(int proxy, double minX, double minY, double maxX, double maxY) {
    return side(proxy, MIN_X) <= maxX
        & side(proxy, MAX_X) >= minX
        & side(proxy, MIN_Y) <= maxY
        & side(proxy, MAX_Y) >= minY;
  }

  @SuppressWarnings("ShortCircuitBoolean") // One branch predicts better than four.
  boolean holds(int proxy, double minX, double minY, double maxX, double maxY) {
    return side(proxy, MIN_X) <= minX
        & side(proxy, MAX_X) >= maxX
        & side(proxy, MIN_Y) <= minY
        & side(proxy, MAX_Y) >= maxY;
  }

  /**
   * Returns a finite float under the value. So every box, even a point's or one beyond the floats,
   * is at least a float's step wide, and the number of its cell is far from overflowing.
   */
  static float below(double value) {
    float rounded = Math.nextDown(value < Float.MAX_VALUE ? (float) value : Float.MAX_VALUE);
    return rounded > -Float.MAX_VALUE ? rounded : -Float.MAX_VALUE;
  }
}
