package ricochet.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import ricochet.data.internal.channels.ChannelsFile;
import ricochet.data.internal.replay.ReplayReader;
import ricochet.data.internal.replay.ReplayWriter;
import ricochet.data.internal.scene.SceneSummary;
import ricochet.data.internal.tiled.MapFiles;
import ricochet.internal.host.Screenshot;

/** Validates a file and prints what it holds. */
@Command(
    name = "check",
    description =
        "Check a channels file, a scene, a Tiled map or a replay, and print what it holds.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CheckCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "FILE",
      description = "A replay, a Tiled map, a scene if it ends in .json, or else a channels file.")
  Path file;

  @Option(
      names = "--screenshot",
      paramLabel = "PNG",
      description = "Draw a map's visible tile and image layers into this file.")
  @Nullable Path screenshot;

  @Override
  public Integer call() {
    PrintWriter out = spec.commandLine().getOut();
    summary().forEach(out::println);
    out.flush();
    return 0;
  }

  private List<String> summary() {
    if (MapFiles.recognises(file)) {
      MapCheck map = new MapCheck(file);
      List<String> lines = map.lines();
      if (screenshot != null) {
        new Screenshot(map.picture(/* withObjects= */ false)).save(screenshot);
      }
      return lines;
    }
    if (screenshot != null) {
      throw new ParameterException(
          spec.commandLine(), "--screenshot draws a Tiled map, and " + file + " is none.");
    }
    if (ReplayReader.recognises(file)) {
      return ReplayWriter.summary(ReplayReader.read(file));
    }
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".json")
        ? SceneSummary.lines(file)
        : ChannelsSummary.lines(ChannelsFile.read(file));
  }
}
