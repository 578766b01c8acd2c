package ricochet.internal.util;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.RETURNS_DEEP_STUBS;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.spi.FileSystemProvider;
import org.junit.jupiter.api.Test;

/** A mock file system stands in for Windows. */
class DeniedMoveTest {
  private final Path file = mock(Path.class, RETURNS_DEEP_STUBS);
  private final FileSystemProvider system = file.getFileSystem().provider();

  @Test
  void aDeniedMoveIsTriedAgain() throws IOException {
    doThrow(new AccessDeniedException("a"))
        .doThrow(new FileSystemException("a", "b", "used by another process"))
        .doNothing()
        .when(system)
        .move(file, file);
    AtomicFiles.move(file, file);
    verify(system, times(3)).move(file, file);
  }

  @Test
  void itGivesUpAfterSixTries() throws IOException {
    doThrow(new AccessDeniedException("a")).when(system).move(file, file);
    assertThatThrownBy(() -> AtomicFiles.move(file, file))
        .isInstanceOf(AccessDeniedException.class);
    verify(system, times(6)).move(file, file);
  }

  @Test
  void anyOtherFaultIsFinal() throws IOException {
    doThrow(new NoSuchFileException("a")).when(system).move(file, file);
    assertThatThrownBy(() -> AtomicFiles.move(file, file)).isInstanceOf(NoSuchFileException.class);
    verify(system).move(file, file);
  }
}
