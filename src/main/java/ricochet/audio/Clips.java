package ricochet.audio;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Shorts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.sound.sampled.AudioFormat;
import ricochet.audio.internal.decode.SoundFile;
import ricochet.internal.util.AssetFinder;

/** Turns a {@link Sound} into a clip: 16-bit samples at 44.1 kHz, left and right in turn. */
final class Clips {
  static final int RATE = SoundFile.RATE;
  static final int CHANNELS = 2;
  static final AudioFormat FORMAT = new AudioFormat(RATE, 16, CHANNELS, true, false);

  private static final int LONGEST_SECONDS = 600;

  /** New random values in each cycle of noise, which puts its energy near the named pitch. */
  private static final int NOISE_VALUES_PER_CYCLE = 4;

  private Clips() {}

  static short[] render(Sound sound, AssetFinder files) {
    List<short[]> clips = new ArrayList<>();
    int length = 0;
    for (Sound.Part part : sound.parts()) {
      short[] clip =
          part.file() == null
              ? synthesise(requireNonNull(part.tone()))
              : read(files.find(part.file()));
      shape(clip, part);
      clips.add(clip);
      length += clip.length;
      checkLength((double) length / CHANNELS / RATE, "The sequence");
    }
    if (clips.size() == 1) {
      return clips.get(0);
    }
    short[] whole = new short[length];
    int end = 0;
    for (short[] clip : clips) {
      System.arraycopy(clip, 0, whole, end, clip.length);
      end += clip.length;
    }
    return whole;
  }

  static void checkLength(double seconds, String what) {
    if (seconds > LONGEST_SECONDS) {
      throw new IllegalArgumentException(
          "%s lasts %d seconds, but the limit is %d. Shorten it and loop it, or play it as music."
              .formatted(what, (long) Math.ceil(seconds), LONGEST_SECONDS));
    }
  }

  private static short[] read(Path path) {
    double seconds = SoundFile.seconds(path);
    checkLength(seconds, path.toString());
    short[] clip = new short[(int) Math.round(Math.max(0, seconds) * RATE) * CHANNELS];
    int length = 0;
    try (SoundFile file = new SoundFile(path, /* repeating= */ false)) {
      for (float[] chunk = file.next(); chunk.length > 0; chunk = file.next()) {
        if (length + chunk.length > clip.length) {
          // The file understated its length.
          checkLength((double) length / CHANNELS / RATE, path.toString());
          clip = Arrays.copyOf(clip, length + length / 4 + chunk.length);
        }
        for (float sample : chunk) {
          // The inverse of Java Sound's scaling, so that 16-bit files come through unchanged.
          clip[length++] =
              Shorts.saturatedCast(Math.round(sample * (sample > 0 ? 32_767 : 32_768)));
        }
      }
    }
    // A file shorter than half a frame still needs one to loop on.
    return length == clip.length && length > 0
        ? clip
        : Arrays.copyOf(clip, Math.max(length, CHANNELS));
  }

  private static short[] synthesise(Sound.Tone tone) {
    int frames = Math.max(1, (int) Math.round(tone.seconds() * RATE));
    short[] clip = new short[frames * CHANNELS];
    double hertz = tone.fromHertz();
    double glide = hertz == 0 ? 1 : StrictMath.pow(tone.toHertz() / hertz, 1.0 / frames);
    Random random = new Random(1);
    long noiseValues = -1;
    double noise = 0;
    double cycles = 0;
    for (int frame = 0; frame < frames; frame++) {
      if ((long) (cycles * NOISE_VALUES_PER_CYCLE) != noiseValues) {
        noiseValues = (long) (cycles * NOISE_VALUES_PER_CYCLE);
        noise = random.nextDouble(-1, 1);
      }
      double phase = cycles - Math.floor(cycles);
      double level =
          switch (tone.wave()) {
            case SINE -> StrictMath.sin(2 * Math.PI * phase);
            case TRIANGLE -> 1 - 4 * Math.abs(phase - 0.5);
            case SQUARE -> phase < 0.5 ? 1 : -1;
            case SAWTOOTH -> 2 * phase - 1;
            case NOISE -> noise;
          };
      clip[frame * CHANNELS] = (short) (level * Short.MAX_VALUE);
      clip[frame * CHANNELS + 1] = clip[frame * CHANNELS];
      cycles += hertz / RATE;
      hertz *= glide;
    }
    return clip;
  }

  /** Applies a part's volume and envelope in place. */
  private static void shape(short[] clip, Sound.Part part) {
    int frames = clip.length / CHANNELS;
    for (int i = 0; i < clip.length; i++) {
      int frame = i / CHANNELS;
      double gain =
          part.volume() * ramp(frame, part.attack()) * ramp(frames - 1 - frame, part.release());
      clip[i] = (short) (clip[i] * gain);
    }
  }

  private static double ramp(int framesFromEdge, double seconds) {
    return framesFromEdge >= seconds * RATE ? 1 : framesFromEdge / (seconds * RATE);
  }
}
