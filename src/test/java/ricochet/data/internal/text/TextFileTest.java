package ricochet.data.internal.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.data.BadFileException;

class TextFileTest {
  @TempDir Path folder;

  private String read(byte[] bytes) throws IOException {
    return TextFile.read(Files.write(folder.resolve("f"), bytes), 1, "a test");
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8,false",
    "UTF-8,true",
    "UTF-16LE,false",
    "UTF-16LE,true",
    "UTF-16BE,false",
    "UTF-16BE,true",
    "windows-1252,false"
  })
  void everyEncodingAndLineEndReadsTheSame(String charset, boolean marked) throws IOException {
    for (String end : List.of("\n", "\r\n", "\r")) {
      String text = (marked ? "\uFEFF" : "") + "épée €" + end + "b" + end;
      assertThat(read(text.getBytes(charset))).isEqualTo("épée €\nb\n");
    }
  }

  @Test
  void mixedEncodingsAreRefusedAtTheirLine() {
    String utf8 = new String("é".getBytes(UTF_8), ISO_8859_1);
    assertThatThrownBy(() -> read((utf8 + "\r\nb\rcafé!").getBytes(ISO_8859_1)))
        .hasMessageContainingAll("line 3", "UTF-8");
  }

  @Test
  void aBinaryFileIsRefused() {
    assertThatThrownBy(() -> read(new byte[64])).hasMessageContaining("not text");
  }

  @Test
  void theSizeLimitIsExact() throws IOException {
    assertThat(read("a".repeat(1 << 20).getBytes(UTF_8))).hasSize(1 << 20);
    assertThatThrownBy(() -> read(new byte[(1 << 20) + 1])).hasMessageContaining("limit of 1 MiB");
  }

  @Test
  void aFolderOrAMissingFileIsRefused() {
    assertThatThrownBy(() -> TextFile.read(folder, 1, "a test")).hasMessageContaining("folder");
    assertThatThrownBy(() -> TextFile.read(folder.resolve("no"), 1, "a test"))
        .isInstanceOf(BadFileException.class)
        .hasMessageContaining("no such file");
  }
}
