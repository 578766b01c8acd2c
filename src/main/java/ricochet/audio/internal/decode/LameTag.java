package ricochet.audio.internal.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * What LAME and FFmpeg put in an MP3 file's first packet in place of sound. JLayer does not read
 * it.
 *
 * @param packets how many follow the tag's own
 * @param bytes the size of all packets, the tag's too
 * @param delay frames of silence that the encoder put before the sound
 * @param padding frames that it put after the sound, to fill the last packet
 */
record LameTag(long packets, long bytes, int delay, int padding) {
  private static final int ID3_HEADER = 10;
  private static final int PEEKED = 192;

  /** A packet's header and the longest side information, after which the tag starts. */
  private static final int LATEST_START = 38;

  private static final int HAS_COUNTS = 0b11;
  private static final int HAS_SEEK_TABLE = 0b100;
  private static final int HAS_QUALITY = 0b1000;
  private static final int ENCODER_NAME_TO_DELAY = 21;

  /** Skips any ID3v2 tags, and returns the tag of the packet there without consuming it. */
  static @Nullable LameTag peek(InputStream in) throws IOException {
    byte[] head = SoundFile.peek(in, PEEKED);
    while (new String(head, ISO_8859_1).startsWith("ID3") && head.length == PEEKED) {
      // Seven bits in each of four bytes.
      int size = head[6] << 21 | head[7] << 14 | head[8] << 7 | head[9];
      in.skipNBytes(ID3_HEADER + Math.max(0, size));
      head = SoundFile.peek(in, PEEKED);
    }
    String text = new String(head, ISO_8859_1);
    int start =
        Math.max(text.lastIndexOf("Xing", LATEST_START), text.lastIndexOf("Info", LATEST_START));
    if (start < 0 || head.length < PEEKED) {
      return null;
    }
    ByteBuffer tag = ByteBuffer.wrap(head).position(start + 4);
    int flags = tag.getInt();
    long packets = Integer.toUnsignedLong(tag.getInt());
    long bytes = Integer.toUnsignedLong(tag.getInt());
    if ((flags & HAS_COUNTS) != HAS_COUNTS || packets == 0 || bytes == 0) {
      return null;
    }
    int name =
        tag.position()
            + ((flags & HAS_SEEK_TABLE) != 0 ? 100 : 0)
            + ((flags & HAS_QUALITY) != 0 ? 4 : 0);
    // Twelve bits each.
    int both = tag.getInt(name + ENCODER_NAME_TO_DELAY) >>> 8;
    return new LameTag(packets, bytes, both >>> 12, both & 0xFFF);
  }
}
