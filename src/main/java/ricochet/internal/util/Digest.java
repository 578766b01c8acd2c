package ricochet.internal.util;

/** A running 64-bit hash that is the same on every JVM. It allocates nothing. */
public final class Digest {
  private long state = 0x243F6A8885A308D3L;

  /** Mixes in a whole number; the order of calls matters. */
  public Digest add(long value) {
    long mixed = (state ^ value) * 0x9E3779B97F4A7C15L;
    state = mixed ^ (mixed >>> 29);
    return this;
  }

  /** Mixes in a real number. Both zeros count as one. */
  public Digest addReal(double value) {
    return add(Double.doubleToLongBits(value + 0.0));
  }

  /** Mixes in text. {@link String#hashCode} is fixed by the language. */
  public Digest addText(String text) {
    return add(text.hashCode());
  }

  /** Returns the hash of everything so far. */
  public long value() {
    return state;
  }
}
