package ricochet.data.internal.channels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.collision.internal.Channels;
import ricochet.data.BadFileException;
import ricochet.data.internal.text.FileWatcher;
import ricochet.internal.util.AtomicFiles;

class ChannelsWatcherTest {
  private Path file;
  private ChannelsWatcher watcher;
  private long now;

  @BeforeEach
  void watch(@TempDir Path folder) throws IOException {
    file = Files.writeString(folder.resolve("channels.yaml"), "channels: {a: }");
    watcher = new ChannelsWatcher(file);
  }

  private Channels look() {
    now += FileWatcher.INTERVAL_NANOS;
    return watcher.poll(now);
  }

  @Test
  void aSaveThatFirstEmptiesOrRemovesTheFileIsReportedOnce() throws IOException {
    assertThat(look()).isNull();
    Files.writeString(file, "");
    assertThat(look()).isNull();
    Files.delete(file);
    assertThat(look()).isNull();
    Files.writeString(file, "channels: {bb: }");
    assertThat(look()).isNull();
    assertThat(watcher.poll(now + 1)).isNull();
    assertThat(look().names()).containsExactly("bb");
    assertThat(look()).isNull();
  }

  @Test
  void aFileOfTheSameSizeRenamedOverItIsNoticed() throws IOException {
    FileTime before = Files.getLastModifiedTime(file);
    AtomicFiles.write(file, "channels: {b: }");
    Files.setLastModifiedTime(file, FileTime.fromMillis(before.toMillis() - 5_000));
    look();
    assertThat(look().names()).containsExactly("b");
  }

  @Test
  void aBadEditFailsOnceAndItsRepairIsReported() throws IOException {
    Files.writeString(file, "channels: {a: {b: block}}");
    look();
    assertThatThrownBy(this::look).isInstanceOf(BadFileException.class);
    assertThat(look()).isNull();
    Files.writeString(file, "channels: {a: }");
    look();
    assertThat(look().names()).containsExactly("a");
  }
}
