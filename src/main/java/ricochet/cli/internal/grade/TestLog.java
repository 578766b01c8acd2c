package ricochet.cli.internal.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The file in which a test process says how far it has come. Each line is written at once, so the
 * results up to a loop or an exit are kept, and nothing that a sketch prints gets among them.
 */
final class TestLog {
  private static final int LONGEST_DETAIL = 4000;

  /** The last two are about the process, and name no test. */
  enum Kind {
    PLANNED,
    STARTED,
    PASSED,
    FAILED,
    SKIPPED,
    EXITED,
    FINISHED
  }

  record Entry(Kind kind, String test, String detail) {}

  private final Path file;

  TestLog(Path file) {
    this.file = file;
  }

  synchronized void add(Kind kind, String test, String detail) {
    String line =
        String.join(
            "\t",
            kind.name(),
            URLEncoder.encode(test, UTF_8),
            URLEncoder.encode(Ascii.truncate(detail, LONGEST_DETAIL, "..."), UTF_8),
            "\n");
    // Not a channel, which a test that leaves its thread interrupted would close.
    try (OutputStream out = new FileOutputStream(file.toFile(), /* append= */ true)) {
      out.write(line.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the whole lines. One that was cut short lacks its last tab. */
  List<Entry> read() throws IOException {
    return Files.readAllLines(file).stream()
        .map(Splitter.on('\t')::splitToList)
        .filter(cells -> cells.size() == 4)
        .map(
            cells ->
                new Entry(
                    Kind.valueOf(cells.get(0)),
                    URLDecoder.decode(cells.get(1), UTF_8),
                    URLDecoder.decode(cells.get(2), UTF_8)))
        .toList();
  }
}
