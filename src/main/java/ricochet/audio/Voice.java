package ricochet.audio;

/** One copy of a cue that is playing. */
final class Voice {
  /**
   * How a cue is played.
   *
   * @param volume 0 to 1
   * @param pitch the factor on its speed
   * @param pan -1 for the left alone, to 1 for the right
   */
  record Style(double volume, double pitch, double pan) {
    static final Style PLAIN = new Style(1, 1, 0);

    /** The near side keeps its level, so that the middle is the cue as it was defined. */
    float gain(int channel) {
      return (float) (volume * Math.min(1, channel == 0 ? 1 - pan : 1 + pan));
    }
  }

  final String name;
  final boolean looping;
  Style style;
  boolean stopping;

  private final short[] clip;
  private final int frames;
  private final Gain[] gains = {new Gain(), new Gain()};

  /** In frames. */
  private double position;

  private boolean started;

  Voice(String name, short[] clip, boolean looping, Style style) {
    this.name = name;
    this.clip = clip;
    this.looping = looping;
    this.style = style;
    frames = clip.length / Clips.CHANNELS;
  }

  /** Returns whether the two would play in phase from their first frame. */
  boolean startsWith(Voice other) {
    return !(looping || other.looping || stopping || started)
        && name.equals(other.name)
        && style.pitch() == other.style.pitch();
  }

  boolean isOver() {
    return stopping || position >= frames;
  }

  /** Adds the next block. A voice that is stopping fades over it, since a cut would click. */
  void addTo(float[] sum, double volume) {
    for (int channel = 0; channel < Clips.CHANNELS; channel++) {
      gains[channel].glideTo(style.gain(channel) * volume);
    }
    started = true;
    for (int i = 0; i < Mixer.BLOCK_SAMPLES && position < frames; ) {
      for (int channel = 0; channel < Clips.CHANNELS; channel++, i++) {
        float fade = stopping ? 1 - (float) i / Mixer.BLOCK_SAMPLES : 1;
        sum[i] += interpolate(channel) * gains[channel].at(i) * fade;
      }
      position += style.pitch();
      if (looping && position >= frames) {
        position %= frames;
      }
    }
  }

  /** A Catmull-Rom spline, which passes through the samples themselves. */
  private float interpolate(int channel) {
    int frame = (int) position;
    float t = (float) (position - frame);
    float b = sample(frame, channel);
    if (t == 0) {
      return b;
    }
    float a = sample(frame - 1, channel);
    float c = sample(frame + 1, channel);
    float d = sample(frame + 2, channel);
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
  }

  private float sample(int frame, int channel) {
    int within = looping ? Math.floorMod(frame, frames) : Math.max(0, Math.min(frames - 1, frame));
    return clip[within * Clips.CHANNELS + channel];
  }
}
