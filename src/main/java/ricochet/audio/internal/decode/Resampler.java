package ricochet.audio.internal.decode;

import java.util.Arrays;
import java.util.function.Supplier;

/**
 * Changes the rate of stereo frames with a windowed sinc, and adds no time at either end. Past its
 * ends the sound is continued by its point reflection, which keeps level and slope, so a sound that
 * loops cleanly still does.
 */
final class Resampler {
  /** Of the sinc, on each side. */
  private static final int ZERO_CROSSINGS = 16;

  private static final int STEPS_PER_CROSSING = 2048;
  private static final int CHUNK_FRAMES = 512;

  /** More than the filter's width plus the longest chunk of any decoder. A power of two. */
  private static final int KEPT_FRAMES = 16_384;

  private final Supplier<float[]> source;
  private final float[] kernel = new float[ZERO_CROSSINGS * STEPS_PER_CROSSING + 1];
  private final float[] ring = new float[KEPT_FRAMES * 2];

  /** Source frames for each frame given. */
  private final double step;

  /** Source frames between zero crossings: over 1 when going down, to cut what would alias. */
  private final double stretch;

  private long read;
  private long given;
  private boolean ended;

  Resampler(Supplier<float[]> source, int fromRate, int toRate) {
    this.source = source;
    step = (double) fromRate / toRate;
    stretch = Math.max(1, step);
    kernel[0] = 1;
    for (int i = 1; i < kernel.length; i++) {
      double x = Math.PI * i / STEPS_PER_CROSSING;
      double hann = 0.5 + 0.5 * Math.cos(x / ZERO_CROSSINGS);
      kernel[i] = (float) (Math.sin(x) / x * hann);
    }
  }

  /** Returns the next frames, or none at the end. */
  float[] next() {
    float[] chunk = new float[CHUNK_FRAMES * 2];
    double reach = ZERO_CROSSINGS * stretch;
    for (int frame = 0; frame < CHUNK_FRAMES; frame++, given++) {
      double at = given * step;
      long last = (long) (at + reach);
      readThrough(last);
      if (ended && given >= Math.round(read / step)) {
        return Arrays.copyOf(chunk, frame * 2);
      }
      float left = 0;
      float right = 0;
      float weights = 0;
      for (long i = (long) Math.ceil(at - reach); i <= last; i++) {
        float weight = kernel[(int) (Math.abs(i - at) / stretch * STEPS_PER_CROSSING + 0.5)];
        left += weight * sample(i, 0);
        right += weight * sample(i, 1);
        weights += weight;
      }
      chunk[frame * 2] = left / weights;
      chunk[frame * 2 + 1] = right / weights;
    }
    return chunk;
  }

  private void readThrough(long frame) {
    while (!ended && read <= frame) {
      float[] chunk = source.get();
      ended = chunk.length == 0;
      for (int i = 0; i < chunk.length; i += 2, read++) {
        ring[index(read)] = chunk[i];
        ring[index(read) + 1] = chunk[i + 1];
      }
    }
  }

  private float sample(long frame, int channel) {
    if (frame >= 0 && frame < read) {
      return ring[index(frame) + channel];
    }
    long edge = frame < 0 ? 0 : read - 1;
    long mirrored = Math.max(0, Math.min(read - 1, 2 * edge - frame));
    return 2 * ring[index(edge) + channel] - ring[index(mirrored) + channel];
  }

  private static int index(long frame) {
    return (int) (frame & (KEPT_FRAMES - 1)) * 2;
  }
}
