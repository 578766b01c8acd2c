package ricochet.audio.internal.decode;

import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.io.InputStream;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.JavaLayerException;
import javazoom.jl.decoder.SampleBuffer;
import org.jspecify.annotations.Nullable;

/** Reads an MP3 file through JLayer, without the silence that encoding put at its two ends. */
final class Mp3Decoder implements Decoder {
  /** Frames by which a decoder's filters delay the sound. */
  private static final int DECODER_DELAY = 529;

  /** What LAME, the usual encoder, adds at the start of a file that does not say. */
  private static final int USUAL_ENCODER_DELAY = 576;

  private final javazoom.jl.decoder.Decoder layer = new javazoom.jl.decoder.Decoder();
  private final Bitstream stream;
  private final int rate;
  private final int channels;
  private final int framesInPacket;
  private @Nullable Header packet;
  private int toSkip = USUAL_ENCODER_DELAY + DECODER_DELAY;
  private long toGive = Long.MAX_VALUE;

  Mp3Decoder(InputStream bytes) throws IOException {
    LameTag tag = LameTag.peek(bytes);
    // JLayer drops the last packet if anything follows it, as a title in an ID3v1 tag does.
    stream = new Bitstream(tag == null ? bytes : ByteStreams.limit(bytes, tag.bytes()));
    Header first = nextPacket();
    if (first == null || first.layer() != 3) {
      throw new IOException("it starts like an MP3 file, but holds no MP3 sound");
    }
    rate = first.frequency();
    channels = first.mode() == Header.SINGLE_CHANNEL ? 1 : 2;
    framesInPacket = first.version() == Header.MPEG1 ? 1152 : 576;
    packet = first;
    if (tag != null) {
      packet = nextPacket();
      toSkip = tag.delay() + DECODER_DELAY;
      toGive = tag.packets() * framesInPacket - tag.delay() - tag.padding();
    }
  }

  @Override
  public int rate() {
    return rate;
  }

  @Override
  public int channels() {
    return channels;
  }

  @Override
  public float[] next() throws IOException {
    for (; packet != null && toGive > 0; packet = nextPacket()) {
      SampleBuffer decoded = decode(packet);
      int ready = decoded.getBufferLength() / channels;
      int skipped = Math.min(ready, toSkip);
      int frames = (int) Math.min(ready - skipped, toGive);
      toSkip -= skipped;
      toGive -= frames;
      if (frames > 0) {
        float[] samples = new float[frames * channels];
        for (int i = 0; i < samples.length; i++) {
          samples[i] = decoded.getBuffer()[skipped * channels + i] / (float) Short.MAX_VALUE;
        }
        packet = nextPacket();
        return samples;
      }
    }
    return new float[0];
  }

  @Override
  public long countFrames() throws IOException {
    long frames = -toSkip;
    for (; packet != null; packet = nextPacket()) {
      frames += framesInPacket;
    }
    return Math.min(frames, toGive);
  }

  private SampleBuffer decode(Header header) throws IOException {
    try {
      return (SampleBuffer) layer.decodeFrame(header, stream);
    } catch (JavaLayerException e) {
      throw new IOException("it is damaged", e);
    }
  }

  /** A packet is what MP3 calls a frame; here that word means one sample of each channel. */
  private @Nullable Header nextPacket() throws IOException {
    try {
      stream.closeFrame();
      return stream.readFrame();
    } catch (JavaLayerException e) {
      throw new IOException("it is damaged", e);
    }
  }
}
