package ricochet.cli.internal.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.cli.internal.compile.SketchSources;
import ricochet.cli.internal.live.SavedFiles.Change;

class SavedFilesTest {
  @TempDir Path folder;
  private SavedFiles files;
  private long clock;

  @BeforeEach
  void watchASketch() throws IOException {
    save("Game/Game.pde", "void setup() {}");
    save("Game/data/level.txt", "1");
    files = new SavedFiles(SketchSources.of(folder.resolve("Game"))::watchedFiles);
  }

  @Test
  void aSaveInStagesIsOneChange() throws IOException {
    save("Game/Game.pde", "");
    assertThat(files.poll()).isEqualTo(Change.NONE);
    save("Game/Game.pde", "void setup() { }");
    save("Game/data/level.txt", "2");
    assertThat(settled()).isEqualTo(Change.SOURCE);
    assertThat(settled()).isEqualTo(Change.NONE);
  }

  @Test
  void newAndDeletedFilesCount() throws IOException {
    save("Game/Tab.pde", "int x;");
    assertThat(settled()).isEqualTo(Change.SOURCE);
    Files.delete(folder.resolve("Game/data/level.txt"));
    assertThat(settled()).isEqualTo(Change.DATA);
  }

  @Test
  void outputTestsBackupsAndTheSameContentsDoNot() throws IOException {
    save("Game/screen-001.png", "picture");
    save("Game/test/BallTest.java", "class BallTest {}");
    save("Game/data/.level.txt.swp", "1");
    save("Game/data/level.txt~", "1");
    save("Game/data/level.txt", "1");
    files.expect(folder.resolve("Game/data/scene.json"));
    save("Game/data/scene.json", "{}");
    assertThat(settled()).isEqualTo(Change.NONE);
  }

  @Test
  void aFileThatTheGameReadElsewhereIsWatchedFromThenOn() throws IOException {
    save("channels.yaml", "a");
    files.alsoWatch(folder.resolve("channels.yaml"));
    assertThat(settled()).isEqualTo(Change.NONE);
    save("channels.yaml", "b");
    assertThat(settled()).isEqualTo(Change.DATA);
  }

  private Change settled() {
    assertThat(files.poll()).isEqualTo(Change.NONE);
    return files.poll();
  }

  private void save(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.setLastModifiedTime(Files.writeString(file, text), FileTime.fromMillis(clock += 2000));
  }
}
