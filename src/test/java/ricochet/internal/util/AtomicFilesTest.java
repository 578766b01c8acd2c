package ricochet.internal.util;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
  @TempDir Path folder;

  @Test
  void itMakesFoldersReplacesAndLeavesNoDraft() {
    Path file = folder.resolve("saves/one.json");
    AtomicFiles.write(file, "a long old text");
    AtomicFiles.write(file, "new");
    assertThat(file).hasContent("new");
    assertThat(file.getParent().toFile().list()).containsExactly("one.json");
  }

  @Test
  void anInterruptedWriteLeavesTheOldFileWhole() {
    Path file = folder.resolve("one.json");
    AtomicFiles.write(file, "old");
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> AtomicFiles.write(file, "new"))
          .isInstanceOf(UncheckedIOException.class)
          .hasMessageContaining("one.json");
    } finally {
      Thread.interrupted();
    }
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("one.json");
  }

  @Test
  void aFolderIsNotReplaced() {
    assertThatThrownBy(() -> AtomicFiles.write(folder, "text")).hasMessageContaining("a folder");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linksAndPermissionsSurvive() throws IOException {
    Path file = Files.writeString(folder.resolve("real"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);
    AtomicFiles.write(link, "new");
    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
  }
}
