package ricochet.audio;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.jspecify.annotations.Nullable;

/** Reads a WAV file as a clip. It needs no sound device. */
final class WavFile {
  private static final int LOWEST_RATE = 1000;
  private static final int HIGHEST_RATE = 384_000;

  private WavFile() {}

  static short[] read(Path file) {
    try (InputStream bytes = new BufferedInputStream(Files.newInputStream(file));
        AudioInputStream source = AudioSystem.getAudioInputStream(bytes)) {
      AudioFormat format = source.getFormat();
      if (format.getChannels() > Clips.CHANNELS
          || format.getSampleRate() < LOWEST_RATE
          || format.getSampleRate() > HIGHEST_RATE) {
        throw refusal(file, "its format is " + format, null);
      }
      // The size decides, because a recorder that streams leaves a false length in the header.
      long frames = Math.min(source.getFrameLength(), Files.size(file) / format.getFrameSize());
      Clips.checkLength(frames / format.getSampleRate(), file.toString());
      byte[] samples = convert(source, file);
      short[] clip = new short[samples.length / Clips.FORMAT.getFrameSize() * Clips.CHANNELS];
      if (clip.length == 0) {
        throw refusal(file, "it holds no sound", null);
      }
      ByteBuffer.wrap(samples).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(clip);
      return clip;
    } catch (UnsupportedAudioFileException e) {
      throw refusal(file, "it is not an uncompressed WAV file", e);
    } catch (IOException e) {
      throw refusal(file, "it cannot be read (" + e + ")", e);
    }
  }

  private static byte[] convert(AudioInputStream source, Path file) throws IOException {
    try (AudioInputStream converted = AudioSystem.getAudioInputStream(Clips.FORMAT, source)) {
      return converted.readAllBytes();
    } catch (RuntimeException e) {
      // The JDK's converters meet a damaged header with several kinds of exception.
      throw refusal(file, "its format is " + source.getFormat(), e);
    }
  }

  private static IllegalArgumentException refusal(
      Path file, String why, @Nullable Exception cause) {
    return new IllegalArgumentException(
        "Cannot play "
            + file
            + ": "
            + why
            + ". Export it as a 16-bit PCM WAV, mono or stereo, at 44100 Hz.",
        cause);
  }
}
