package ricochet.audio.internal.decode;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Reads uncompressed files through Java Sound, as floats at their own rate. */
final class WavDecoder implements Decoder {
  private static final int CHUNK_FRAMES = 1024;

  private final AudioFormat format;
  private final AudioInputStream floats;
  private final long frames;

  WavDecoder(InputStream bytes, long size) throws IOException {
    AudioInputStream source;
    try {
      source = AudioSystem.getAudioInputStream(bytes);
    } catch (UnsupportedAudioFileException e) {
      throw new IOException("it is not an uncompressed WAV file, nor Ogg Vorbis or MP3", e);
    }
    float rate = source.getFormat().getSampleRate();
    int channels = source.getFormat().getChannels();
    SoundFile.checkFormat(rate, channels);
    // The size decides, because a recorder that streams leaves a false length in the header.
    frames = Math.min(source.getFrameLength(), size / source.getFormat().getFrameSize());
    format =
        new AudioFormat(
            AudioFormat.Encoding.PCM_FLOAT,
            rate,
            32,
            channels,
            Float.BYTES * channels,
            rate,
            false);
    if (!AudioSystem.isConversionSupported(format, source.getFormat())) {
      // A-law and mu-law convert only to whole numbers.
      source = AudioSystem.getAudioInputStream(AudioFormat.Encoding.PCM_SIGNED, source);
    }
    floats = AudioSystem.getAudioInputStream(format, source);
  }

  @Override
  public int rate() {
    return Math.round(format.getSampleRate());
  }

  @Override
  public int channels() {
    return format.getChannels();
  }

  @Override
  public float[] next() throws IOException {
    byte[] bytes = floats.readNBytes(CHUNK_FRAMES * format.getFrameSize());
    float[] samples = new float[bytes.length / format.getFrameSize() * channels()];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(samples);
    return samples;
  }

  @Override
  public long countFrames() {
    return frames;
  }
}
