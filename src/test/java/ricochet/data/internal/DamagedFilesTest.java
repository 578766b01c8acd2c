package ricochet.data.internal;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import ricochet.data.BadFileException;
import ricochet.data.internal.channels.ChannelsFile;
import ricochet.data.internal.replay.ReplayReader;
import ricochet.data.internal.replay.ReplayWriter;
import ricochet.data.internal.scene.SceneFile;
import ricochet.data.internal.scene.SceneHarness;
import ricochet.data.internal.scene.SceneSummary;
import ricochet.ecs.internal.WorldContext;

/** Whatever the damage, a reader gives a value or our own error. -Ddamage.rounds=N runs longer. */
class DamagedFilesTest extends SceneHarness {
  private static final int ROUNDS = Integer.getInteger("damage.rounds", 1_000);
  private static final Pattern TOKEN =
      Pattern.compile("\"[^\"\n]*\"|[-\\w.]+|\\[[^\\[\\]]*]|\\{[^{}]*}");
  private static final List<String> SCRAPS =
      List.of(
          "null",
          "true",
          "0",
          "-1",
          "1e308",
          "-1e308",
          "1e-320",
          "99999999999",
          "\"\"",
          "\" \"",
          "[]",
          "{}",
          "[null]",
          "[[]]",
          "{\"\": null}",
          "\"\\U",
          "\"\\uD800\"",
          "\t",
          "\n",
          ": ",
          "- ",
          "? ",
          "&a ",
          "*a",
          "!",
          "!!",
          "%YAML 9.9\n",
          "---\n",
          "<<",
          "|",
          "'",
          "\u0085",
          "😀",
          "/*");

  @Test
  void aDamagedChannelsFileReadsOrIsRefused() throws IOException {
    damageAndRead("channels-v1.yaml", () -> ChannelsFile.read(file));
  }

  @Test
  void aDamagedReplayReadsOrIsRefused() throws IOException {
    damageAndRead("replay-v1.replay", () -> ReplayWriter.text(ReplayReader.read(file)));
  }

  @Test
  void aDamagedSceneChecksOrIsRefused() throws IOException {
    damageAndRead("scene-v1.json", () -> SceneSummary.lines(file));
  }

  @Test
  void aDamagedSceneLoadsOrLoadsNothing() throws IOException {
    damageAndRead(
        "scene-v1.json",
        () -> {
          after.restart();
          try {
            SceneFile.load(file, after.world(), types);
          } catch (BadFileException refused) {
            assertThat(WorldContext.of(after.world()).lastId()).isZero();
            throw refused;
          }
        });
  }

  private void damageAndRead(String fixture, Runnable read) throws IOException {
    String clean = Files.readString(fixture(fixture));
    List<MatchResult> tokens = TOKEN.matcher(clean).results().toList();
    int refused = 0;
    for (int seed = 0; seed < ROUNDS; seed++) {
      byte[] damaged = damage(clean, tokens, new Random(seed * 0x9E3779B97F4A7C15L));
      Files.write(file, damaged);
      try {
        read.run();
      } catch (BadFileException e) {
        assertThat(e.line()).isPositive();
        assertThat(e.getMessage()).hasLineCount(1).hasSizeLessThan(700);
        refused++;
      } catch (RuntimeException e) {
        fail("Seed " + seed + ":\n" + new String(damaged, UTF_8), e);
      }
    }
    assertThat(refused).as("both outcomes occur").isBetween(ROUNDS / 4, ROUNDS - 10);
  }

  private static byte[] damage(String text, List<MatchResult> tokens, Random random) {
    MatchResult token = tokens.get(random.nextInt(tokens.size()));
    String scrap =
        random.nextInt(3) == 0
            ? tokens.get(random.nextInt(tokens.size())).group()
            : SCRAPS.get(random.nextInt(SCRAPS.size()));
    byte[] bytes = text.getBytes(random.nextInt(4) == 0 ? UTF_16LE : UTF_8);
    int at = random.nextInt(bytes.length);
    byte[] head = Arrays.copyOf(bytes, at);
    int resume = Math.min(bytes.length, at + random.nextInt(12));
    byte[] tail = Arrays.copyOfRange(bytes, resume, bytes.length);
    return switch (random.nextInt(8)) {
      case 0 -> head;
      case 1 -> Bytes.concat(head, tail);
      case 2 -> Bytes.concat(head, new byte[] {(byte) random.nextInt()}, tail);
      case 3 -> Bytes.concat(head, scrap.getBytes(UTF_8), tail);
      default ->
          (text.substring(0, token.start()) + scrap + text.substring(token.end())).getBytes(UTF_8);
    };
  }
}
