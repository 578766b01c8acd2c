package ricochet.audio;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Sums the cues and the music that are playing, a block at a time. It belongs to one thread. */
final class Mixer implements AutoCloseable {
  /** Frames in a block: about 6 ms. */
  static final int BLOCK_FRAMES = 256;

  static final int BLOCK_SAMPLES = BLOCK_FRAMES * Clips.CHANNELS;
  static final int MOST_VOICES = 32;

  /** The music that is playing, and those before it that are still fading. */
  private static final int MOST_TRACKS = 4;

  private final List<Voice> voices = new ArrayList<>();
  private final List<Track> tracks = new ArrayList<>();
  private final float[] sum = new float[BLOCK_SAMPLES];
  private double effectsVolume = 1;
  private double musicVolume = 1;
  private boolean muted;

  /** Starts a voice. With every one taken, the oldest that is not a loop gives way. */
  void start(Voice voice) {
    for (Voice twin : voices) {
      // Copies that start together add up in phase: twenty coins would be one deafening coin.
      if (twin.startsWith(voice)) {
        twin.style = louderOnEachSide(twin.style, voice.style);
        return;
      }
    }
    if (voices.size() == MOST_VOICES) {
      voices.remove(voices.stream().filter(v -> !v.looping).findFirst().orElse(voices.get(0)));
    }
    voices.add(voice);
  }

  void restyleLoop(String name, Voice.Style style) {
    for (Voice voice : voices) {
      if (voice.looping && !voice.stopping && voice.name.equals(name)) {
        voice.style = style;
      }
    }
  }

  /** Fades out every voice of that name over the next block. */
  void stop(String name) {
    for (Voice voice : voices) {
      voice.stopping |= voice.name.equals(name);
    }
  }

  /** Fades a file in, and whatever music was playing out. */
  void startMusic(Path file, double fadeSeconds) {
    stopMusic(fadeSeconds);
    if (tracks.size() == MOST_TRACKS) {
      tracks.remove(0).close();
    }
    try {
      tracks.add(new Track(file, fadeSeconds));
    } catch (IllegalArgumentException e) {
      report(e);
    }
  }

  void stopMusic(double fadeSeconds) {
    tracks.forEach(track -> track.fadeOut(fadeSeconds));
  }

  void setVolumes(double effects, double music) {
    effectsVolume = effects;
    musicVolume = music;
  }

  /** Muted voices play on unheard, so they are in time when the sound comes back. */
  void setMuted(boolean muted) {
    this.muted = muted;
  }

  /** Writes the next {@link #BLOCK_SAMPLES} samples. */
  void mix(short[] block) {
    Arrays.fill(sum, 0);
    for (Voice voice : voices) {
      voice.addTo(sum, effectsVolume);
    }
    voices.removeIf(Voice::isOver);
    tracks.removeIf(track -> !play(track));
    for (int i = 0; i < BLOCK_SAMPLES; i++) {
      block[i] = muted ? 0 : (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, sum[i]));
    }
  }

  @Override
  public void close() {
    tracks.forEach(Track::close);
  }

  private boolean play(Track track) {
    try {
      if (track.addTo(sum, musicVolume)) {
        return true;
      }
    } catch (IllegalArgumentException e) {
      report(e);
    }
    track.close();
    return false;
  }

  /** A file that turns out damaged or gone ends its own music, and nothing else. */
  private static void report(IllegalArgumentException e) {
    System.err.println(e.getMessage());
  }

  private static Voice.Style louderOnEachSide(Voice.Style a, Voice.Style b) {
    double left = Math.max(a.gain(0), b.gain(0));
    double right = Math.max(a.gain(1), b.gain(1));
    double volume = Math.max(left, right);
    return new Voice.Style(volume, a.pitch(), volume == 0 ? 0 : (right - left) / volume);
  }
}
