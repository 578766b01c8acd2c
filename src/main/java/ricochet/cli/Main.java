package ricochet.cli;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/**
 * The launcher's entry point. Exits with 0 on success, 1 on failure and 2 on a bad command line.
 */
@Command(
    name = "ricochet",
    description =
        "Runs, tests and exports Ricochet games, checks their files and starts new projects.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      RunCommand.class,
      TestCommand.class,
      ExportCommand.class,
      CheckCommand.class,
      NewCommand.class
    })
final class Main {
  static final int FAILED = 1;

  private static final int SHUTDOWN_GRACE_MILLIS = 5000;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private Main() {}

  public static void main(String[] args) {
    exit(forConsole(commandLine()).execute(args));
  }

  static CommandLine forConsole(CommandLine commandLine) {
    // With no locale set, as in most containers, Java would print each accented letter as "?".
    if ("ANSI_X3.4-1968".equals(System.getProperty("native.encoding"))) {
      commandLine.setOut(new PrintWriter(System.out, true, StandardCharsets.UTF_8));
      commandLine.setErr(new PrintWriter(System.err, true, StandardCharsets.UTF_8));
    }
    return commandLine;
  }

  static CommandLine commandLine() {
    return commandLine(new Main());
  }

  static CommandLine commandLine(Object top) {
    return new CommandLine(top)
        .setExpandAtFiles(false)
        .setExecutionExceptionHandler(
            (error, command, parsed) -> {
              // These two carry messages that were written for the user. Anything else is our bug.
              if (error instanceof IllegalArgumentException
                  || error instanceof UncheckedIOException) {
                command.getErr().println(error.getMessage());
                return FAILED;
              }
              throw error;
            });
  }

  /** Ends the JVM, whatever threads a sketch left running and even if a shutdown hook is stuck. */
  static void exit(int status) {
    Thread guard =
        new Thread(
            () -> {
              Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(SHUTDOWN_GRACE_MILLIS));
              Runtime.getRuntime().halt(status);
            });
    guard.setDaemon(true);
    guard.start();
    System.exit(status);
  }
}
