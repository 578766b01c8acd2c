package ricochet.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads text as editors save it: UTF-8 with or without a byte order mark, or marked UTF-16. */
final class SavedText {
  private SavedText() {}

  static String read(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    // Either order of UTF-16's mark starts with a byte that UTF-8 never uses.
    boolean wide = bytes.length > 0 && (bytes[0] & 0xFE) == 0xFE;
    String text = new String(bytes, wide ? UTF_16 : UTF_8);
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }
}
