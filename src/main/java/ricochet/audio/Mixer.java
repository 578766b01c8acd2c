package ricochet.audio;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Sums the clips that are playing, a block at a time. It belongs to one thread. */
final class Mixer {
  /** Frames in a block: about 6 ms. */
  static final int BLOCK_FRAMES = 256;

  static final int BLOCK_SAMPLES = BLOCK_FRAMES * Clips.CHANNELS;
  static final int MOST_VOICES = 32;

  private static final class Voice {
    final String name;
    final short[] clip;
    final boolean looping;
    int position;
    boolean stopping;

    Voice(String name, short[] clip, boolean looping) {
      this.name = name;
      this.clip = clip;
      this.looping = looping;
    }
  }

  private final List<Voice> voices = new ArrayList<>();
  private final float[] sum = new float[BLOCK_SAMPLES];
  private boolean muted;

  /** Starts a clip. With every voice taken, the oldest that is not a loop gives way. */
  void start(String name, short[] clip, boolean looping) {
    for (Voice voice : voices) {
      // Copies that start together add up in phase: twenty coins would be one deafening coin.
      if (!looping
          && !voice.looping
          && !voice.stopping
          && voice.position == 0
          && voice.name.equals(name)) {
        return;
      }
    }
    if (voices.size() == MOST_VOICES) {
      voices.remove(voices.stream().filter(v -> !v.looping).findFirst().orElse(voices.get(0)));
    }
    voices.add(new Voice(name, clip, looping));
  }

  /** Fades out every voice of that name over the next block; a sudden cut would click. */
  void stop(String name) {
    for (Voice voice : voices) {
      voice.stopping |= voice.name.equals(name);
    }
  }

  /** Muted voices play on unheard, so they are in time when the sound comes back. */
  void setMuted(boolean muted) {
    this.muted = muted;
  }

  /** Writes the next {@link #BLOCK_SAMPLES} samples. */
  void mix(short[] block) {
    Arrays.fill(sum, 0);
    for (Voice voice : voices) {
      add(voice);
    }
    voices.removeIf(voice -> voice.stopping || voice.position == voice.clip.length);
    for (int i = 0; i < BLOCK_SAMPLES; i++) {
      block[i] = muted ? 0 : (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, sum[i]));
    }
  }

  private void add(Voice voice) {
    for (int i = 0; i < BLOCK_SAMPLES && voice.position < voice.clip.length; i++) {
      float gain = voice.stopping ? 1 - (float) i / BLOCK_SAMPLES : 1;
      sum[i] += voice.clip[voice.position++] * gain;
      if (voice.looping && voice.position == voice.clip.length) {
        voice.position = 0;
      }
    }
  }
}
