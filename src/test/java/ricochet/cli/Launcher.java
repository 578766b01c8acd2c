package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** The launcher in a JVM of its own, as a user starts it. Closing this ends the process. */
public final class Launcher implements AutoCloseable {
  /** Only a hang takes this long, even on a busy machine. */
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private final Path log;
  private final Process process;

  Launcher(ProcessBuilder command) {
    try {
      log = Files.createTempFile("launcher", ".log");
      process = command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the command that runs a main class of this project. */
  static ProcessBuilder java(Class<?> main, List<String> arguments) {
    List<String> command = new ArrayList<>();
    command.add(JAVA);
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(arguments);
    return new ProcessBuilder(command);
  }

  /** Returns all that the process has printed, errors included. */
  public String output() {
    try {
      return new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Waits until the process has printed the text. */
  public void awaitOutput(String text) {
    await("the output \"" + text + "\"", () -> output().contains(text));
  }

  /** Asks the process to end, as Ctrl-C does. */
  void interrupt() {
    process.destroy();
  }

  /** Holds the process still while something is done, as a busy machine might. */
  void whileStopped(Runnable action) {
    signal("STOP");
    try {
      action.run();
    } finally {
      signal("CONT");
    }
  }

  private void signal(String name) {
    try (Launcher kill =
        new Launcher(new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()))) {
      assertThat(kill.awaitExit()).as(kill::output).isZero();
    }
  }

  /** Waits for the process to end, and returns its exit status. */
  public int awaitExit() {
    await("the process to end", () -> !process.isAlive());
    return process.exitValue();
  }

  /** Polls a condition. Fails, showing the output, if the process ends or hangs first. */
  public void await(String what, BooleanSupplier condition) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    for (boolean alive = true; !condition.getAsBoolean(); alive = process.isAlive()) {
      if (!alive || System.nanoTime() - deadline > 0) {
        fail(
            "Waited in vain for %s. The process %s, and printed:%n%s",
            what, alive ? "is running" : "has ended", output());
      }
      LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
    }
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
    log.toFile().delete();
  }
}
