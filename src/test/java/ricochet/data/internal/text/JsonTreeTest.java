package ricochet.data.internal.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import ricochet.data.BadFileException;

class JsonTreeTest {
  private static final String MAP = "{\n\"name\": \"caf\u00e9\",\n\"data\": [1,\n2,], // two\n}\n";

  private static Node read(byte[] bytes) {
    return JsonTree.read(Path.of("map.json"), bytes, 50);
  }

  private static void refuses(byte[] bytes, String... parts) {
    assertThatThrownBy(() -> read(bytes))
        .isInstanceOf(BadFileException.class)
        .hasMessageContainingAll(parts);
  }

  private static void refuses(String text, String... parts) {
    refuses(text.getBytes(UTF_8), parts);
  }

  @Test
  void valuesKeepTheirLinesInEveryEncodingAndLineEnd() {
    for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
      for (String mark : List.of("", "\uFEFF")) {
        for (String end : List.of("\n", "\r\n", "\r")) {
          byte[] bytes = (mark + MAP.replace("\n", end)).getBytes(Charset.forName(charset));
          Map<String, Node> entries = read(bytes).entries();
          assertThat(entries.get("name").text()).isEqualTo("caf\u00e9");
          assertThat(entries.get("name").line()).isEqualTo(2);
          assertThat(entries.get("data").items()).map(Node::integer).containsExactly(1, 2);
          assertThat(entries.get("data").items()).map(Node::line).containsExactly(3, 4);
        }
      }
    }
  }

  @Test
  void textIsKeptAsWritten() {
    Node root = read("{\"a\": \"e\u0301\u00a0\"}".getBytes(UTF_8));
    assertThat(root.entries().get("a").text()).isEqualTo("e\u0301\u00a0");
  }

  @Test
  void otherEncodingsAreRefusedAndNotGuessed() {
    refuses(MAP.getBytes(ISO_8859_1), "map.json, line 2", "save the file as UTF-8");
    refuses(new byte[] {0, 0, '{', 0}, "not text");
  }

  @Test
  void faultsNameTheLineAndTheCause() {
    refuses("", "is empty");
    refuses("[1]", "must start with {");
    refuses("{\"a\": 1\n\"b\": 2}", "line 2", "comma");
    refuses("{\"a\": [1,", "cut short");
    refuses("{}\n{}", "line 2", "more after");
  }

  @Test
  void limitsAreHeld() {
    assertThat(read(("{\"a\": [" + "0,".repeat(48) + "]}").getBytes(UTF_8)).isMap()).isTrue();
    refuses("{\"a\": [" + "0,".repeat(49) + "]}", "limit of 50 values");
    refuses("{\"a\": " + "[".repeat(40), "limit of 32 levels");
  }
}
