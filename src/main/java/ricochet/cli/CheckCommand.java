package ricochet.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import ricochet.data.internal.ChannelsFile;

/** Validates a file and prints what it holds. */
@Command(name = "check", description = "Check a channels file, and print what it holds.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CheckCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "FILE", description = "The file.")
  Path file;

  @Override
  public Integer call() {
    PrintWriter out = spec.commandLine().getOut();
    ChannelsSummary.lines(ChannelsFile.read(file)).forEach(out::println);
    out.flush();
    return 0;
  }
}
