package ricochet.audio.internal.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * An open sound file, as stereo frames at the mixer's rate. Any method may throw an {@link
 * IllegalArgumentException} that names the file, what is wrong with it and the fix.
 */
public final class SoundFile implements AutoCloseable {
  /** The mixer's frames a second. */
  public static final int RATE = 44_100;

  private static final int LOWEST_RATE = 1000;
  private static final int HIGHEST_RATE = 384_000;

  private final Path file;
  private final boolean repeating;
  private final @Nullable Resampler resampler;
  private InputStream bytes = InputStream.nullInputStream();
  private Decoder decoder;
  private boolean heard;

  /** Opens a file. One that repeats joins its end to its start before any change of rate. */
  public SoundFile(Path file, boolean repeating) {
    this.file = file;
    this.repeating = repeating;
    decoder = attempt(this::openDecoder);
    resampler = decoder.rate() == RATE ? null : new Resampler(this::decode, decoder.rate(), RATE);
  }

  /** Returns how long a file lasts, without decoding it. */
  public static double seconds(Path file) {
    try (SoundFile sound = new SoundFile(file, /* repeating= */ false)) {
      return (double) sound.attempt(sound.decoder::countFrames) / sound.decoder.rate();
    }
  }

  /** Returns the next frames, left and right in turn with 1 as full scale, or none at the end. */
  public float[] next() {
    return resampler == null ? decode() : resampler.next();
  }

  @Override
  public void close() {
    try {
      bytes.close();
    } catch (IOException nothingIsLost) {
      // The file was only read.
    }
  }

  static void checkFormat(double rate, int channels) throws IOException {
    if (channels < 1 || channels > 2 || !(rate >= LOWEST_RATE && rate <= HIGHEST_RATE)) {
      throw new IOException("it has %d channels at %d Hz".formatted(channels, Math.round(rate)));
    }
  }

  static byte[] peek(InputStream in, int count) throws IOException {
    in.mark(count);
    byte[] head = in.readNBytes(count);
    in.reset();
    return head;
  }

  /** The content decides, since downloaded sounds often carry another format's extension. */
  private Decoder openDecoder() throws IOException {
    close();
    heard = false;
    bytes = new BufferedInputStream(Files.newInputStream(file));
    String magic = new String(peek(bytes, 4), ISO_8859_1);
    if (magic.equals("OggS")) {
      return new OggDecoder(bytes);
    }
    if (magic.startsWith("ID3") || magic.startsWith("\377")) {
      return new Mp3Decoder(bytes);
    }
    return new WavDecoder(bytes, Files.size(file));
  }

  private float[] decode() {
    return attempt(
        () -> {
          float[] samples = decoder.next();
          if (samples.length == 0 && heard && repeating) {
            decoder = openDecoder();
            samples = decoder.next();
          }
          if (samples.length == 0 && !heard) {
            throw new IOException("it holds no sound");
          }
          heard = true;
          return clampedStereo(samples, decoder.channels());
        });
  }

  /** Float files and lossy ones can peak above full scale. */
  private static float[] clampedStereo(float[] samples, int channels) {
    float[] stereo = channels == 2 ? samples : new float[samples.length * 2];
    for (int i = 0; i < stereo.length; i++) {
      float sample = samples[i * channels / 2];
      stereo[i] = Float.isNaN(sample) ? 0 : Math.max(-1, Math.min(1, sample));
    }
    return stereo;
  }

  private <T> T attempt(Callable<T> work) {
    try {
      return work.call();
    } catch (Exception e) {
      close();
      // Ours are plain IOExceptions. The libraries meet damage with many other kinds.
      String why =
          e.getClass() == IOException.class ? e.getMessage() : "it cannot be read (" + e + ")";
      throw new IllegalArgumentException(
          "Cannot play %s: %s. Export it as Ogg Vorbis, MP3 or 16-bit PCM WAV, mono or stereo, at 44100 Hz."
              .formatted(file, why),
          e);
    }
  }
}
