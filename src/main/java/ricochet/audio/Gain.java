package ricochet.audio;

/** A factor on a signal that reaches each new value over one block, since a jump would click. */
final class Gain {
  private float from;
  private float to = Float.NaN;

  /** Begins a block. The first has its value from the start. */
  void glideTo(double value) {
    from = Float.isNaN(to) ? (float) value : to;
    to = (float) value;
  }

  /** Returns the factor for a sample of the block. */
  float at(int sample) {
    return from + (to - from) * sample / Mixer.BLOCK_SAMPLES;
  }
}
