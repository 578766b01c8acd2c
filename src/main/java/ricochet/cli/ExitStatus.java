package ricochet.cli;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntSupplier;

/** Carries the end of a run in a window from whichever thread meets it first to the main one. */
final class ExitStatus {
  private final CompletableFuture<Integer> status = new CompletableFuture<>();

  int await() {
    return status.join();
  }

  /** Never returns: Processing would draw on, or end the JVM with a status of its own. */
  synchronized void end(IntSupplier report) {
    try {
      status.complete(report.getAsInt());
    } finally {
      status.complete(Main.FAILED); // Counts only if the report itself threw.
    }
    while (true) {
      LockSupport.park();
    }
  }
}
