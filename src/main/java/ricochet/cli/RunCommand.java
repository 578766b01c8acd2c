package ricochet.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import ricochet.cli.internal.compile.CompiledSketch;
import ricochet.cli.internal.compile.Playable;
import ricochet.cli.internal.compile.SketchCompiler;
import ricochet.cli.internal.compile.SketchSources;
import ricochet.internal.host.Launch;

/** {@code run}: compiles a sketch and plays it. */
@Command(name = "run", description = "Compiles and runs a sketch.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class RunCommand implements Callable<Integer> {
  @Parameters(paramLabel = "SKETCH", description = "A sketch's folder, or its .pde or .java file.")
  Path sketch;

  @Mixin PlayOptions options;

  @Option(
      names = "--from",
      paramLabel = "STEP",
      description = "Open the replay at this step, frozen, with the timeline.")
  @Nullable Long from;

  @Option(
      names = "--watch",
      description = "When a source or data file is saved, reload and come back to the same step.")
  boolean watch;

  @Override
  public Integer call() {
    KeyScript script = options.check();
    checkLiveFlags();
    CompiledSketch code = SketchCompiler.compile(SketchSources.of(sketch));
    Playable compiled = code.playable();
    Launch launch = new Launch();
    if (from != null && options.replay != null) {
      checkFrom(from, launch.prepareReplay(code.constructor().getDeclaringClass(), options.replay));
    }
    if (!options.headless && !Display.works()) {
      if (watch || from != null) {
        throw new IllegalArgumentException(
            liveFlag() + " needs a window, but there is no display.");
      }
      options.fallBackToHeadless(compiled);
    }
    if (!options.isInRealTime()) {
      return options.play(compiled, launch, script);
    }
    options.prepare(compiled, launch, script);
    return new LiveRun(options.spec.commandLine(), options.report(compiled, launch))
        .play(sketch, code, launch, watch, from);
  }

  private void checkLiveFlags() {
    if (from != null && options.replay == null) {
      throw badFlags("--from needs a replay to play. Add --replay FILE.");
    }
    if ((watch || from != null) && !options.isInRealTime()) {
      throw badFlags(
          liveFlag()
              + " is for playing in a window. Leave out --headless, --steps, --screenshot and --keys.");
    }
  }

  private void checkFrom(long step, long last) {
    if (step < 0 || step > last) {
      throw badFlags(
          "--from is %s, but must be from 0 to %s, the replay's end.".formatted(step, last));
    }
  }

  private String liveFlag() {
    return watch ? "--watch" : "--from";
  }

  private ParameterException badFlags(String message) {
    return new ParameterException(options.spec.commandLine(), message);
  }
}
