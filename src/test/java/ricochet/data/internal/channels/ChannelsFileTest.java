package ricochet.data.internal.channels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.collision.Response;
import ricochet.collision.internal.Channels;
import ricochet.data.BadFileException;

class ChannelsFileTest {
  @TempDir Path folder;

  private Channels read(String text) throws IOException {
    return ChannelsFile.read(Files.writeString(folder.resolve("channels.yaml"), text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "```yaml\nchannels:\n  ball: {wall: block}\n  wall:\n```\n",
        "channels:\n  ball: {wall: block}\n  wall:\n",
        "version: 1\nChannels:\n  ball:\n    wall: BLOCK  \n  wall: ~",
        "---\nchannels:\n  \"ball \": {' wall': \" Block\"}\n  wall: {}\n...\n",
        "channels:\n\u00A0\u00A0ball:\u00A0{wall:\tblock}\t# tab\n\t\n\t# note\n  wall\u200B:\n",
        "channels:\n  “ball”: {wall: ‘block’,}\n  wall: null\n",
        "{\"channels\": {\"ball\": {\"wall\": \"block\"}, \"wall\": null}}"
      })
  void eachSpellingReadsTheSame(String text) throws IOException {
    Channels channels = read(text);
    assertThat(channels.names()).containsExactly("ball", "wall");
    assertThat(channels.response("ball", "wall")).isEqualTo(Response.BLOCK);
    assertThat(channels.response("wall", "ball")).isEqualTo(Response.IGNORE);
  }

  @Test
  void anyWordNamesAChannel() throws IOException {
    Channels channels =
        read(
            """
            channels:
              on: {no: block, 1: overlap, null: block, e\u0301pe\u0301e: block, default: block}
              no:
              1:
              01:
              null:
              épée:
            """);
    assertThat(channels.names()).containsExactly("on", "no", "1", "01", "null", "épée");
    assertThat(channels.resolve("épée", "on")).isEqualTo(Response.BLOCK);
    assertThat(channels.resolve("01", "on")).isEqualTo(Response.IGNORE);
    assertThat(channels.resolve("default", "on")).isEqualTo(Response.BLOCK);
  }

  @Test
  void aliasesAndMergesShareATable() throws IOException {
    Channels channels =
        read("channels:\n  a: &t {a: block, b: block}\n  b: *t\n  c: {<<: *t, b: overlap}");
    assertThat(channels.response("b", "a")).isEqualTo(Response.BLOCK);
    assertThat(channels.response("c", "a")).isEqualTo(Response.BLOCK);
    assertThat(channels.response("c", "b")).isEqualTo(Response.OVERLAP);
  }

  static Stream<Arguments> faults() {
    String ab = "channels:\n  a:\n  b: ";
    return Stream.of(
        arguments("", 1, "empty. Start with"),
        arguments("# nothing yet\n", 1, "empty"),
        arguments("channels:\n", 1, "names no channel"),
        arguments("channels:\n  a:\n\tb:\n", 3, "Indent with spaces"),
        arguments(ab + "\n  a:\n", 4, "\"a\" is repeated; it is first on line 2"),
        arguments("channels:\n  é:\n  e\u0301:\n", 3, "repeated"),
        arguments(ab + "{a: block, a: ignore}", 3, "repeated"),
        arguments(ab + "{a: bounce}", 3, "\"bounce\" where it needs ignore, overlap or block"),
        arguments(ab + "\n    a:", 4, "nothing where it needs"),
        arguments("channels:\n  wall:\n  b: {wal: block}", 3, "Did you mean \"wall\"?"),
        arguments(ab + "{a: blo", 3, "cut short"),
        arguments(ab + "{a: block,\n", 3, "cut short"),
        arguments(ab + "{a: \"blo", 3, "quote opens here"),
        arguments(ab + "\n  wal", 4, "no colon"),
        arguments(ab + "{a: block\n  c:\n", 3, "closing bracket"),
        arguments(ab + "{a:block}", 3, "lacks a space"),
        arguments(ab + "a: block", 3, "colon is out of place"),
        arguments(ab + "[a]", 3, "a table like"),
        arguments(ab + "\n c:\n", 4, "Indent it like its neighbours"),
        arguments(ab + "\nc:\n", 4, "indent it below"),
        arguments(ab + "\n---\nchannels:\n", 4, "second document"),
        arguments(ab + "*nope", 3, "no anchor"),
        arguments(ab + "&self {a: *self}", 3, "no anchor"),
        arguments(ab + "{a: !block }", 3, "Remove the !"),
        arguments(ab + "\u0007", 3, "U+0007"),
        arguments("channels:\n  - a\n", 1, "Drop the dashes"),
        arguments("layers: 1\nversion: 2\n", 2, "Update Ricochet"),
        arguments("version: one\n", 1, "whole number"),
        arguments(ab + "[".repeat(100_000), 3, "16 levels"),
        arguments(ab + "x".repeat(500_000), 3, "200 characters"),
        arguments(ab + "[&x 1" + ", *x".repeat(1_001) + "]", 3, "1,000 aliases"),
        arguments(
            "a: &a [%s]\nb: &b [%s]\nc: [%s]"
                .formatted("1,".repeat(99), "*a,".repeat(99), "*b,".repeat(99)),
            3,
            "50,000 values"),
        arguments(
            IntStream.rangeClosed(0, 2_000)
                .mapToObj(i -> "  c" + i + ":\n")
                .collect(Collectors.joining("", "channels:\n", "")),
            2_002,
            "2,000 channels"));
  }

  @ParameterizedTest(name = "{index}: {2}")
  @MethodSource("faults")
  void aFaultGivesFileLineCauseAndFix(String text, int line, String words) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(BadFileException.class)
        .hasMessageContainingAll("channels.yaml, line " + line + ": ", words);
  }

  @Test
  void theSampleGamesFileIsValid() {
    assertThat(ChannelsFile.read(Path.of("channels.yaml")).names()).contains("ship", "rock");
  }
}
