package ricochet.audio.internal.decode;

import com.jcraft.jogg.Packet;
import com.jcraft.jogg.Page;
import com.jcraft.jogg.StreamState;
import com.jcraft.jogg.SyncState;
import com.jcraft.jorbis.Block;
import com.jcraft.jorbis.Comment;
import com.jcraft.jorbis.DspState;
import com.jcraft.jorbis.Info;
import java.io.IOException;
import java.io.InputStream;

/** Reads the first stream of an Ogg Vorbis file through JOrbis. */
final class OggDecoder implements Decoder {
  private static final int READ_BYTES = 8192;
  private static final int HEADER_PACKETS = 3;

  private final InputStream bytes;
  private final SyncState pages = new SyncState();
  private final Page page = new Page();
  private final StreamState packets = new StreamState();
  private final Packet packet = new Packet();
  private final Info info = new Info();
  private final DspState dsp = new DspState();
  private final Block block;
  private final int serial;
  private long given;

  /** Known once the last page is in. JOrbis leaves the padding on a file of one page. */
  private long length = Long.MAX_VALUE;

  OggDecoder(InputStream bytes) throws IOException {
    this.bytes = bytes;
    pages.init();
    if (!nextPage()) {
      throw new IOException("it is damaged at its start");
    }
    serial = page.serialno();
    packets.init(serial);
    packets.pagein(page);
    Comment comment = new Comment();
    info.init();
    comment.init();
    for (int header = 0; header < HEADER_PACKETS; header++) {
      if (!nextPacket() || info.synthesis_headerin(comment, packet) < 0) {
        throw new IOException(
            header == 0
                ? "it is an Ogg file with something other than Vorbis in it, such as Opus"
                : "it is damaged at its start");
      }
    }
    SoundFile.checkFormat(info.rate, info.channels);
    dsp.synthesis_init(info);
    block = new Block(dsp);
  }

  @Override
  public int rate() {
    return info.rate;
  }

  @Override
  public int channels() {
    return info.channels;
  }

  @Override
  public float[] next() throws IOException {
    float[][][] byChannel = new float[1][][];
    int[] starts = new int[info.channels];
    int ready;
    while ((ready = dsp.synthesis_pcmout(byChannel, starts)) <= 0) {
      if (!nextPacket()) {
        return new float[0];
      }
      if (block.synthesis(packet) == 0) {
        dsp.synthesis_blockin(block);
      }
    }
    int frames = (int) Math.max(0, Math.min(ready, length - given));
    float[] samples = new float[frames * info.channels];
    for (int channel = 0; channel < info.channels; channel++) {
      for (int frame = 0; frame < frames; frame++) {
        samples[frame * info.channels + channel] = byChannel[0][channel][starts[channel] + frame];
      }
    }
    dsp.synthesis_read(ready);
    given += frames;
    return samples;
  }

  @Override
  public long countFrames() throws IOException {
    long frames = 0;
    while (nextPage()) {
      if (page.serialno() == serial) {
        frames = Math.max(frames, page.granulepos());
      }
    }
    return frames;
  }

  private boolean nextPacket() throws IOException {
    // A negative result marks a lost page; the packets after it are still good.
    for (int found; (found = packets.packetout(packet)) != 1; ) {
      if (found == 0) {
        if (!nextPage()) {
          return false;
        }
        if (packets.pagein(page) == 0 && page.eos() != 0) {
          length = page.granulepos();
        }
      }
    }
    return true;
  }

  private boolean nextPage() throws IOException {
    for (int found; (found = pages.pageout(page)) != 1; ) {
      if (found == 0) {
        int at = pages.buffer(READ_BYTES);
        int read = bytes.readNBytes(pages.data, at, READ_BYTES);
        if (read == 0) {
          return false;
        }
        pages.wrote(read);
      }
    }
    return true;
  }
}
