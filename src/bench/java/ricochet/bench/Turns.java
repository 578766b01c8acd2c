package ricochet.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;

/**
 * Lets the JVMs of a scene's contenders play one at a time, round and round. A shared machine's
 * speed drifts within seconds, and this way every contender meets the same drift.
 *
 * <p>The turn is an empty file named after the contender that has it.
 */
final class Turns {
  /** A waiting JVM looks this seldom, so that it takes nothing from the one that plays. */
  private static final int WAIT_MILLIS = 20;

  private final List<String> contenders;

  /** Taken at the start, since an orphan gets a new parent. */
  private final Optional<ProcessHandle> parent = ProcessHandle.current().parent();

  Turns(Scene scene) {
    contenders = List.copyOf(scene.contenders().keySet());
  }

  /** Gives the first contender the turn. Call it before any JVM starts. */
  void begin() throws IOException {
    for (String contender : contenders) {
      Files.deleteIfExists(file(contender));
    }
    Files.createFile(file(contenders.get(0)));
  }

  void await(String contender) throws InterruptedException {
    while (!Files.exists(file(contender))) {
      if (parent.filter(ProcessHandle::isAlive).isEmpty()) {
        throw new IllegalStateException("The benchmark ended while " + contender + " waited.");
      }
      Thread.sleep(WAIT_MILLIS);
    }
  }

  void pass(String contender) throws IOException {
    String next = contenders.get((contenders.indexOf(contender) + 1) % contenders.size());
    Files.move(file(contender), file(next), StandardCopyOption.ATOMIC_MOVE);
  }

  private static Path file(String contender) {
    return Counts.FOLDER.resolve(contender + ".turn");
  }
}
