package ricochet.data.internal.replay;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import processing.event.KeyEvent;
import processing.event.MouseEvent;
import ricochet.data.BadFileException;
import ricochet.input.Keys;

class ReplayFileTest {
  private static final Path FIXTURE = Path.of("src/test/resources/ricochet/data/replay-v1.replay");

  @TempDir Path folder;

  private Replay read(String text) throws IOException {
    return ReplayReader.read(Files.writeString(folder.resolve("a.replay"), text));
  }

  @Test
  void everyLineOfVersionOneReadsAndWritesUnchanged() {
    Replay replay = ReplayReader.read(FIXTURE, "Épée");
    assertThat(replay)
        .isEqualTo(
            new Replay(
                1,
                new Replay.Setup("Épée", -42, Long.MAX_VALUE, 72.5, 640, 360),
                List.of(
                    new Replay.Button(3, Keys.SPACE, true),
                    new Replay.Button(3, Keys.SPACE, false),
                    new Replay.Resize(70, 800, 600),
                    new Replay.Pointer(70, 12.5, -3),
                    new Replay.Wheel(70, -2)),
                List.of(
                    new Replay.Frames(1, 2),
                    new Replay.KeyCue(KeyEvent.PRESS, ' ', 32, 1),
                    new Replay.Frames(0, 1),
                    new Replay.Frames(2, 33),
                    new Replay.MouseCue(MouseEvent.WHEEL, 12, -3, 0, -2, 0),
                    new Replay.WindowCue(800, 600),
                    new Replay.Frames(1, 62)),
                List.of(
                    new Replay.Checkpoint(60, true, new Replay.Hash(0xFF)),
                    new Replay.Checkpoint(120, false, new Replay.Hash(-1))),
                130,
                Optional.of(new Replay.Hash(0x0123456789ABCDEFL))));
    assertThat(FIXTURE).usingCharset("UTF-8").hasContent(ReplayWriter.text(replay));
  }

  @Test
  void everyLineOfVersionTwoReadsAndWritesUnchanged() {
    Path file = FIXTURE.resolveSibling("replay-v2.replay");
    Replay replay = ReplayReader.read(file, "Épée");
    assertThat(replay.inputs()).isEqualTo(ReplayReader.read(FIXTURE).inputs());
    assertThat(replay.cues()).contains(new Replay.MouseCue(MouseEvent.MOVE, 12, -3, 0, 0, 0));
    assertThat(replay.checks().get(0).hash())
        .isEqualTo(new Replay.Hash(0xFF, List.of(1, 2, 3, 4, 5, 6, 0xFFFF)));
    assertThat(file).usingCharset("UTF-8").hasContent(ReplayWriter.text(replay));
  }

  @ParameterizedTest
  @CsvSource({
    "hash gameplay, hash other, gameplay",
    "12@-3, 12@, whole number for y",
    "0006 ffff, 0006, ends before a sub-hash",
    "0006 ffff, 0006 fff, 4 hexadecimal digits"
  })
  void aFaultInVersionTwoGetsItsCause(String from, String to, String cause) throws IOException {
    String text = Files.readString(FIXTURE.resolveSibling("replay-v2.replay")).replace(from, to);
    assertThatThrownBy(() -> read(text)).hasMessageContaining(cause);
  }

  @Test
  void aReplayReadsTheSameHoweverItWasSaved() throws IOException {
    String clean = Files.readString(FIXTURE);
    Replay expected = read(clean);
    assertThat(read("\uFEFF# sent by a player\n\n" + clean.replace("\n", " \r\n\r\n")))
        .isEqualTo(expected);
    assertThat(read("```\n" + clean.replace(" ", "\u00A0\t") + "```\n")).isEqualTo(expected);
    assertThat(read(clean.replace("step", "STEP").replace("SPACE", "space").strip()))
        .isEqualTo(expected);
    Path renamed = Files.writeString(folder.resolve("bug.txt"), clean, UTF_16);
    assertThat(ReplayReader.recognises(renamed)).isTrue();
    assertThat(ReplayReader.read(renamed)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ricochet-replay 1 | channels:         | 1  | not a replay
          ricochet-replay 1 | ricochet-replay 3 | 1  | Update Ricochet
          rate 72.5         | rate NaN          | 4  | from 1 to 10000
          screen 640 360    | screen 640 360 1  | 5  | one word too many
          up SPACE          | up SPCAE          | 6  | the name of a key
          step 70           | step 3            | 7  | at least 4
          wheel -2          | wheel             | 7  | ends before the notches
          2*33              | 2*2000000000      | 10 | over the limit
          end 130           | end 129           | 16 | at least 130
          abcdef            | abc               | 16 | 16 hexadecimal digits
          end 130           | # end 130         | 15 | cut short
          """)
  void aFaultGetsItsLineAndCause(String from, String to, int line, String cause)
      throws IOException {
    String text = Files.readString(FIXTURE).replace(from, to);
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(BadFileException.class)
        .hasMessageContainingAll("line " + line + ":", cause);
  }

  @Test
  void aFileOverALimitIsRefused() throws IOException {
    String clean = Files.readString(FIXTURE);
    assertThatThrownBy(() -> read(clean.replace("frames 0", "frames" + " 0".repeat(400_000))))
        .hasMessageContaining("400,000 entries");
    Path huge = folder.resolve("huge.replay");
    try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
      file.setLength((96 << 20) + 1);
    }
    assertThatThrownBy(() -> ReplayReader.read(huge)).hasMessageContaining("96 MiB");
    assertThatThrownBy(() -> read(clean.replace("72.5", "7".repeat(2000))))
        .hasMessageContaining("1,000 characters");
  }
}
