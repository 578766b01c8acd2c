package ricochet.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import ricochet.data.internal.channels.ChannelsFile;
import ricochet.data.internal.replay.ReplayReader;
import ricochet.data.internal.replay.ReplayWriter;
import ricochet.data.internal.scene.SceneSummary;

/** Validates a file and prints what it holds. */
@Command(
    name = "check",
    description = "Check a channels file, a scene or a replay, and print what it holds.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CheckCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "FILE",
      description = "A replay, a scene if it ends in .json, or else a channels file.")
  Path file;

  @Override
  public Integer call() {
    PrintWriter out = spec.commandLine().getOut();
    summary().forEach(out::println);
    out.flush();
    return 0;
  }

  private List<String> summary() {
    if (ReplayReader.recognises(file)) {
      return ReplayWriter.summary(ReplayReader.read(file));
    }
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".json")
        ? SceneSummary.lines(file)
        : ChannelsSummary.lines(ChannelsFile.read(file));
  }
}
