package ricochet.data.internal.tiled;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static ricochet.data.internal.text.Wording.count;
import static ricochet.data.internal.text.Wording.quote;

import com.google.common.io.ByteSource;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import ricochet.data.internal.text.Node;

/**
 * The tiles of a layer or chunk, gathered as they are parsed. Every encoding becomes the bytes that
 * base64 would give: little-endian ids, perhaps compressed. They are kept in blocks, so that
 * growing never needs twice the memory.
 */
final class TileData extends OutputStream {
  private static final int BLOCK = 1 << 16;
  private static final long LARGEST_ID = 0xFFFFFFFFL;

  private final Node at;
  private final MapLimits limits;
  private final List<ByteSource> blocks = new ArrayList<>(1);
  private byte[] block = new byte[16];
  private int used;

  /** Text that is not yet a whole number, or a whole group of base64. */
  private final StringBuilder pending = new StringBuilder(0);

  TileData(Node at, MapLimits limits) {
    this.at = at;
    this.limits = limits;
  }

  @Override
  public void write(int value) {
    if (used == BLOCK) {
      endBlock();
    } else if (used == block.length) {
      block = Arrays.copyOf(block, 4 * used);
    }
    block[used++] = (byte) value;
  }

  /** Adds an id, written as an unsigned number on this line. */
  void addId(CharSequence digits, int line) {
    long id = digits.isEmpty() ? -1 : 0;
    for (int i = 0; i < digits.length() && id >= 0; i++) {
      int digit = digits.charAt(i) - '0';
      id = digit < 0 || digit > 9 || id > LARGEST_ID ? -1 : id * 10 + digit;
    }
    if (id < 0 || id > LARGEST_ID) {
      throw new Node(at.file(), line, "", null)
          .fault(
              quote(digits.toString()) + " is no tile's id. Write a whole number, or 0 for none.");
    }
    for (int shift = 0; shift < 32; shift += 8) {
      write((int) (id >> shift));
    }
  }

  /** Adds any stretch of CSV that starts on this line. */
  void addCsv(String text, int firstLine) {
    int line = firstLine;
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next != ',' && next > ' ' && pending.length() < 20) {
        pending.append(next);
      } else if (!pending.isEmpty()) {
        addId(pending, line);
        pending.setLength(0);
      }
      line += next == '\n' ? 1 : 0;
    }
  }

  /** Adds any stretch of base64. */
  void addBase64(String text) {
    text.chars().filter(next -> next > ' ').forEach(pending::appendCodePoint);
    decode(pending.length() / 4 * 4);
  }

  private void decode(int length) {
    byte[] bytes;
    try {
      bytes = Base64.getDecoder().decode(pending.substring(0, length).getBytes(ISO_8859_1));
    } catch (IllegalArgumentException e) {
      throw notBase64();
    }
    pending.delete(0, length);
    for (byte next : bytes) {
      write(next);
    }
  }

  RuntimeException notBase64() {
    return at.fault("These tiles are not base64. Save the map again from Tiled.");
  }

  /** Ends the data, and returns it. */
  TileData finish() {
    decode(pending.length());
    block = Arrays.copyOf(block, used);
    endBlock();
    return this;
  }

  private void endBlock() {
    limits.tileBytes.take(used, at);
    blocks.add(ByteSource.wrap(block));
    block = new byte[used == BLOCK ? BLOCK : 0];
    used = 0;
  }

  /**
   * Unpacks exactly {@code width} by {@code height} ids, and never more, into an array whose rows
   * are {@code stride} apart.
   */
  void unpack(String compression, int width, int height, int[] ids, int start, int stride) {
    String size = "%s tiles (%s by %s)".formatted(count((long) width * height), width, height);
    try (InputStream in = open(compression)) {
      for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column += BLOCK) {
          int wanted = Math.min(BLOCK, width - column);
          byte[] bytes = in.readNBytes(4 * wanted);
          if (bytes.length < 4 * wanted) {
            throw new WrongCount("fewer");
          }
          ByteBuffer.wrap(bytes)
              .order(ByteOrder.LITTLE_ENDIAN)
              .asIntBuffer()
              .get(ids, start + row * stride + column, wanted);
        }
      }
      if (in.read() >= 0) {
        throw new WrongCount("more");
      }
    } catch (WrongCount e) {
      throw at.fault(
          "This holds %s than the %s that its size says. Correct the size, or save the map again from Tiled."
              .formatted(e.getMessage(), size));
    } catch (IOException | RuntimeException e) { // Zstandard's faults are unchecked.
      throw at.fault(
          "These tiles cannot be unpacked as %s. Save the map again from Tiled."
              .formatted(compression));
    }
    blocks.clear();
  }

  private InputStream open(String compression) throws IOException {
    InputStream packed = ByteSource.concat(blocks).openStream();
    return switch (compression) {
      case "gzip" -> new GZIPInputStream(packed);
      case "zlib" -> new InflaterInputStream(packed);
      case "zstd" -> Zstandard.open(packed);
      default -> packed;
    };
  }

  @Override
  public String toString() {
    return "tiles";
  }

  /** A class of its own, so that the library is loaded only for a map that needs it. */
  private static final class Zstandard {
    static InputStream open(InputStream packed) {
      return new ZstdInputStream(packed);
    }
  }

  private static final class WrongCount extends IOException {
    private static final long serialVersionUID = 1;

    WrongCount(String comparison) {
      super(comparison);
    }
  }
}
