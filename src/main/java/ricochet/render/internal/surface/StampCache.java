package ricochet.render.internal.surface;

import org.jspecify.annotations.Nullable;

/**
 * The stamps of each look, one for each <i>phase</i>: the fraction of a pixel at which it lies. A
 * rasterizer draws the same pixels with a stamp as without, so no picture depends on the cache.
 */
final class StampCache {
  /** About what an entry or a stamp costs besides its array's elements, in bytes. */
  private static final int OVERHEAD = 128;

  /** All that decides a look's pixels, packed as its rasterizer pleases. */
  private static final class Key {
    long first;
    long second;
    long third;
    long fourth;

    Key set(long first, long second, long third, long fourth) {
      this.first = first;
      this.second = second;
      this.third = third;
      this.fourth = fourth;
      return this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key
          && first == key.first
          && second == key.second
          && third == key.third
          && fourth == key.fourth;
    }

    @Override
    public int hashCode() {
      long odd = 0x9E3779B97F4A7C15L;
      return Long.hashCode((((first * odd + second) * odd + third) * odd + fourth) * odd);
    }
  }

  private final BoundedCache<Key, @Nullable Stamp[]> looks;
  private final int phases;
  private final Key sought = new Key();

  StampCache(long mostBytes, int phases) {
    looks = new BoundedCache<>(mostBytes);
    this.phases = phases;
  }

  void nextFrame() {
    looks.nextFrame();
  }

  /** Returns a look's stamps by phase, for the caller to fill in; null if the look is not kept. */
  @Nullable Stamp @Nullable [] find(long first, long second, long third, long fourth) {
    @Nullable Stamp[] stamps = looks.get(sought.set(first, second, third, fourth));
    if (stamps == null && looks.isRecurring(sought) && reserve(phases)) {
      stamps = new Stamp[phases];
      looks.put(new Key().set(first, second, third, fourth), stamps);
    }
    return stamps;
  }

  /** Takes room for a stamp of so many pixels, or returns false if there is none. */
  boolean reserve(int pixels) {
    return looks.reserve(OVERHEAD + 4L * pixels);
  }
}
