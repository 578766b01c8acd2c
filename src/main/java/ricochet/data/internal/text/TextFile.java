package ricochet.data.internal.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Utf8;
import java.nio.charset.Charset;
import java.nio.file.Path;
import ricochet.data.BadFileException;

/**
 * Reads text however an editor saved it.
 *
 * <p>Frozen: it serves channels, scene and replay files, and the launcher's sources and key
 * scripts, which were released with it. They are promised unmarked UTF-16, Windows-1252, and the
 * refusal of a mix of that and UTF-8, and no one library call gives all three. A new format gives
 * {@link FileBytes} to its parser, as {@link JsonTree} does.
 */
public final class TextFile {
  private static final int SNIFFED_BYTES = 256;
  private static final char UNDECODED = '\uFFFD';

  private TextFile() {}

  /**
   * Returns a file's text with no byte order mark and with {@code \n} for every line end. It may be
   * UTF-8, UTF-16 of either order with or without a mark, or Windows-1252.
   *
   * @param what the sort of file, for messages: "a scene"
   * @throws BadFileException if it is missing, unreadable, too large or not text
   */
  public static String read(Path file, int maxMebibytes, String what) {
    String text = decode(file, FileBytes.read(file, maxMebibytes, what));
    int zero = text.indexOf('\0');
    if (zero >= 0) {
      throw new BadFileException(
          file,
          lineAt(text, zero),
          "This is not text: it has a zero byte. Save it as plain text in UTF-8.");
    }
    return unixLines(text);
  }

  /** Returns the line, counted from 1, of a position in text that {@link #read} returned. */
  public static int lineAt(String text, int index) {
    return 1 + CharMatcher.is('\n').countIn(text.subSequence(0, Math.min(index, text.length())));
  }

  private static String decode(Path file, byte[] bytes) {
    Charset charset = charset(bytes);
    String text = new String(bytes, charset);
    int broken = text.indexOf(UNDECODED);
    if (broken >= 0 && !(charset.equals(UTF_8) && Utf8.isWellFormed(bytes))) {
      String before = unixLines(text.substring(0, broken));
      throw new BadFileException(
          file,
          lineAt(before, broken),
          "A character here is cut short or in an unknown encoding. Type it again, and save the"
              + " file as UTF-8.");
    }
    return CharMatcher.is('\uFEFF').trimLeadingFrom(text);
  }

  private static Charset charset(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
    if (mark == 0xFEFF || mark == 0xFFFE) {
      return mark == 0xFEFF ? UTF_16BE : UTF_16LE;
    }
    // Our formats are mostly ASCII, and in UTF-16 each such character has one zero byte.
    int sniffed = Math.min(bytes.length, SNIFFED_BYTES);
    int[] zeros = new int[2];
    for (int i = 0; i < sniffed; i++) {
      zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
    }
    if (Math.abs(zeros[0] - zeros[1]) > sniffed / 16) {
      return zeros[0] > zeros[1] ? UTF_16BE : UTF_16LE;
    }
    // One proper sequence makes it damaged UTF-8, which another encoding would silently garble.
    return Utf8.isWellFormed(bytes) || hasUtf8Sequence(bytes)
        ? UTF_8
        : Charset.forName("windows-1252");
  }

  private static boolean hasUtf8Sequence(byte[] bytes) {
    for (int i = 0; i < bytes.length; i++) {
      int length = Integer.numberOfLeadingZeros(~bytes[i] << 24); // the lead byte's high ones
      if (bytes[i] < 0
          && length >= 2
          && i + length <= bytes.length
          && Utf8.isWellFormed(bytes, i, length)) {
        return true;
      }
    }
    return false;
  }

  private static String unixLines(String text) {
    return text.replace("\r\n", "\n").replace('\r', '\n');
  }
}
