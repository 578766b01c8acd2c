package ricochet.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A version 1 replay of movers, sweeps and tiles. Release 1.0.0 recorded it, once and for all. */
class FrozenReplayTest {
  private static final Path FOLDER = Path.of("src/test/resources/ricochet/release/quarry");
  private static final Path REPLAY = FOLDER.resolve("quarry.replay");

  @Test
  void playsToItsRecordedHashes(@TempDir Path scratch) throws Exception {
    OldGame.play("quarry", FOLDER, "Quarry", REPLAY, scratch);
  }

  @Test
  void neitherTheGameNorTheReplayHasChanged() throws IOException {
    String both = Files.readString(FOLDER.resolve("Quarry.java")) + Files.readString(REPLAY);

    assertThat(Hashing.sha256().hashString(both.replace("\r", ""), UTF_8).toString())
        .as("Restore them. If a mended result moved the replay, list it in .ci/unchecked-replays")
        .isEqualTo("a92d900cb7808f51f2e50cc1586f57edec6f8b3e1dc440d83f0dbbe71ad671cc");
  }
}
